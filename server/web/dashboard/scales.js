// The vertical axis of a plot.

/**
 * @typedef {object} Scale
 * @property {number[]} ticks from the bottom to the top, evenly spaced on the page
 * @property {(value: number) => number} place from 0 at the bottom to 1 at the top
 */

/** Each has a round half. */
const ROUND_TOPS = [1, 2, 4, 6, 10];

const LEAST_COUNT = 2;
const LEAST_BYTES = 1024;
const LEAST_DECADE = -6;

/**
 * @param {number} top
 * @returns {Scale}
 */
const linear = (top) => ({ ticks: [0, top / 2, top], place: (value) => value / top });

/** By a panel's `scale`. Each takes the greatest value that it must hold. */
export const SCALES = {
  /** @param {number} most */
  count(most) {
    const needed = Math.max(most, LEAST_COUNT);
    const decade = 10 ** Math.floor(Math.log10(needed));
    return linear(decade * Math.min(...ROUND_TOPS.filter((top) => top * decade >= needed)));
  },

  /** @param {number} most */
  bytes: (most) => linear(2 ** Math.ceil(Math.log2(Math.max(most, LEAST_BYTES)))),

  /**
   * Hits take microseconds and renders milliseconds, and both should be legible.
   * @param {number} most
   * @returns {Scale}
   */
  logarithmic(most) {
    const half = Math.max(2, Math.ceil((Math.log10(most) - LEAST_DECADE) / 2));
    return {
      ticks: [0, half, 2 * half].map((decades) => 10 ** (LEAST_DECADE + decades)),
      place: (value) => Math.max(0, Math.log10(value) - LEAST_DECADE) / (2 * half),
    };
  },
};
