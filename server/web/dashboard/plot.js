// One panel: a headline, the last minutes as lines, and a legend that follows the pointer.
import { make, makeSvg } from "../shared/dom.js";
import { orDash } from "./panels.js";
import { sum } from "./samples.js";
import { SCALES } from "./scales.js";

/** @import { Panel } from "./panels.js" */
/** @import { Sample } from "./samples.js" */
/** @typedef {[x: number, y: number]} Point with x in seconds before now, and y from 0 to 1 */

export const WINDOW_SECONDS = 120;

/** The line breaks where readings are further apart than this. */
const GAP_SECONDS = 5;

/**
 * @param {Point[]} points
 * @returns {Point[][]}
 */
function unbrokenRuns(points) {
  /** @type {Point[][]} */
  const runs = [];
  let lastX = -Infinity;
  for (const [x, y] of points) {
    const hasValue = !Number.isNaN(y);
    if (hasValue && x - lastX > GAP_SECONDS) runs.push([]);
    if (hasValue) runs[runs.length - 1].push([x, y]);
    lastX = hasValue ? x : -Infinity;
  }
  return runs;
}

/** @param {Point[]} run */
const join = (run) => run.map(([x, y]) => `${x.toFixed(2)} ${(1 - y).toFixed(4)}`).join("L");

export class Plot {
  #panel;
  #figure = make("strong");
  #note = make("span");
  #ticks = make("div", { className: "ticks" });
  #svg = makeSvg("svg", { viewBox: `${-WINDOW_SECONDS} 0 ${WINDOW_SECONDS} 1` });
  #cursor = makeSvg("path", { class: "cursor" });
  #when = make("span");
  #series;

  /** @type {Sample[]} */
  #samples = [];

  /** @type {number | undefined} the pointer's place, in seconds before now */
  #pointer;

  /** @param {Panel} panel */
  constructor(panel) {
    this.#panel = panel;
    this.#series = panel.series.map(({ label, colour }) => {
      const value = make("b");
      return {
        value,
        key: make("li", { className: colour }, `${label} `, value),
        area: makeSvg("path", { class: `area ${colour}` }),
        line: makeSvg("path", { class: `line ${colour}` }),
      };
    });

    // The first series goes on top, where an empty one above it cannot hide it.
    const lines = this.#series.map(({ line }) => line).reverse();
    this.#svg.append(...this.#series.map(({ area }) => area), ...lines, this.#cursor);
    this.#svg.setAttribute("preserveAspectRatio", "none");
    this.#svg.ariaHidden = "true";
    this.#svg.onpointermove = ({ clientX }) => {
      const { right, width } = this.#svg.getBoundingClientRect();
      this.#point(((clientX - right) / width) * WINDOW_SECONDS);
    };
    this.#svg.onpointerleave = () => this.#point(undefined);

    const span = make("span", {}, `${WINDOW_SECONDS / 60} min ago`);
    this.element = make(
      "section",
      { className: "plot", ariaLabel: panel.title },
      make("h2", {}, panel.title),
      make("p", { className: "headline" }, this.#figure, " ", this.#note),
      this.#ticks,
      this.#svg,
      make("p", { className: "times" }, span, this.#when),
      make("ul", { className: "legend" }, ...this.#series.map(({ key }) => key)),
    );
  }

  /** @param {Sample[]} samples oldest first, and at least one */
  show(samples) {
    this.#samples = samples;
    const { series, scale, format } = this.#panel;
    const isStacked = scale !== "logarithmic";
    const heights = samples.map((sample) => {
      const values = series.map(({ read }) => read(sample));
      return isStacked ? values.map((_, index) => sum(values.slice(0, index + 1))) : values;
    });
    const { ticks, place } = SCALES[scale](Math.max(0, ...heights.flat().filter(Number.isFinite)));
    this.#ticks.replaceChildren(...ticks.map((tick) => make("span", {}, format(tick))));

    /** @param {number} index of a series, or -1 for the floor */
    const runsOf = (index) =>
      unbrokenRuns(samples.map((one, at) => [this.#ageOf(one), place(heights[at][index] ?? 0)]));

    this.#series.forEach(({ line, area }, index) => {
      const runs = runsOf(index);
      // A lone point is drawn as the second that it stands for.
      line.setAttribute(
        "d",
        runs.map((run) => `M${join(run)}${run.length === 1 ? "h-1" : ""}`).join(""),
      );
      if (!isStacked) return;
      const floors = runsOf(index - 1);
      area.setAttribute(
        "d",
        runs.map((run, at) => `M${join([...run, ...floors[at].reverse()])}Z`).join(""),
      );
    });
    this.#point(this.#pointer);
  }

  /** @param {Sample} sample */
  #ageOf(sample) {
    return sample.seconds - this.#samples[this.#samples.length - 1].seconds;
  }

  /** @param {number | undefined} pointer */
  #point(pointer) {
    this.#pointer = pointer;
    const sample = this.#samples.find((one) => this.#ageOf(one) >= Math.min(pointer ?? 0, 0));
    if (!sample) return;

    const { series, format, headline } = this.#panel;
    const age = this.#ageOf(sample);
    [this.#figure.textContent, this.#note.textContent] = headline(sample);
    this.#when.textContent = age < 0 ? `${Math.round(-age)} s ago` : "now";
    this.#cursor.setAttribute("d", pointer === undefined ? "" : `M${age} 0v1`);
    this.#series.forEach(({ value }, index) => {
      value.textContent = orDash(series[index].read(sample), format);
    });
  }
}
