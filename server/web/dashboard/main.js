// Polls the daemon's figures, asking for its token if it wants one.
import { find, make, messageOf, onSubmit } from "../shared/dom.js";
import { get, Refusal } from "../shared/server.js";
import { formatBytes, formatCount, formatUptime } from "../shared/units.js";
import { PANELS } from "./panels.js";
import { Plot, WINDOW_SECONDS } from "./plot.js";
import { Sample } from "./samples.js";
import { startTop } from "./top.js";

/** @import { Reading, Stats } from "./samples.js" */

const POLL_MS = 1000;
const PATIENCE_MS = 10_000;
const UNAUTHORIZED = 401;

let token = "";

/** @param {string} url */
function getAsAdmin(url) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  return get(url, { headers, signal: AbortSignal.timeout(PATIENCE_MS) });
}

/**
 * @param {string} text
 * @param {boolean} isWell
 */
function showStatus(text, isWell) {
  const status = find("status", HTMLElement);
  // A screen reader would announce even the same text again.
  if (status.textContent !== text) status.textContent = text;
  status.classList.toggle("well", isWell);
  find("figures", HTMLElement).classList.toggle("stale", !isWell);
}

/** @param {Stats} stats */
function showDaemon({ version, rev, daemon }) {
  const facts = {
    Up: formatUptime(daemon.uptime_seconds),
    Connections: formatCount(daemon.connections),
    Resident: formatBytes(daemon.resident_bytes),
    Version: version,
    Rev: rev,
  };
  const list = find("daemon", HTMLElement);
  Object.entries(facts).forEach(([name, value], index) => {
    if (!list.children[index]) list.append(make("div", {}, make("dt", {}, name), make("dd")));
    const shown = list.querySelectorAll("dd")[index];
    if (shown.textContent !== value) shown.textContent = value;
  });
  showStatus(daemon.ready ? "Live" : "Stopping", daemon.ready === 1);
}

/** Resolves once a token has been typed. */
function askForToken() {
  const form = find("sign-in", HTMLFormElement);
  const input = find("token", HTMLInputElement);
  showStatus("Locked", false);
  find("sign-in-problem", HTMLElement).textContent = token ? "That is not the token." : "";
  form.hidden = false;
  input.focus();

  return new Promise((resolve) => {
    onSubmit(form, () => {
      token = input.value.trim();
      form.reset();
      resolve(undefined);
    });
  });
}

function startPlots() {
  const plots = PANELS.map((panel) => new Plot(panel));
  find("plots", HTMLElement).append(...plots.map(({ element }) => element));

  /** @type {Sample[]} */
  let samples = [];
  /** @type {Reading | undefined} */
  let last;

  return (/** @type {Reading} */ reading) => {
    const sample = last && new Sample(last, reading);
    last = reading;
    if (!sample || sample.spansRestart) return;
    samples = [...samples, sample].filter(
      ({ seconds }) => reading.seconds - seconds <= WINDOW_SECONDS,
    );
    for (const plot of plots) plot.show(samples);
  };
}

const showPlots = startPlots();
const showTop = startTop(getAsAdmin);

async function poll() {
  /** @type {Stats} */
  const stats = await (await getAsAdmin("v1/stats.json")).json();
  find("sign-in", HTMLElement).hidden = true;
  find("figures", HTMLElement).hidden = false;
  showDaemon(stats);
  showPlots({ seconds: performance.now() / 1000, stats });
  showTop(stats.top);
}

for (;;) {
  try {
    await poll();
  } catch (error) {
    if (error instanceof Refusal && error.status === UNAUTHORIZED) {
      await askForToken();
      continue;
    }
    showStatus(`${messageOf(error)} Trying again.`, false);
  }
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}
