// Keeps a dragged slider from flooding the server.

/**
 * Calls `work` once the calls have stopped for a while.
 * @param {number} milliseconds
 * @param {() => void} work
 */
export function whenSettled(milliseconds, work) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = window.setTimeout(work, milliseconds);
  };
}

/**
 * Runs `work` one call at a time. Calls that come during a run become one more run after it.
 * @param {() => Promise<void>} work
 */
export function oneAtATime(work) {
  let isRunning = false;
  let isWanted = false;
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isWanted) {
        isWanted = false;
        await work();
      }
    } finally {
      isRunning = false;
    }
  };
}
