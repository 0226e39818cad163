// Rows of the present plant's other seeds, seasons, ages and states of decay.
import { find, make } from "../shared/dom.js";
import { offer } from "./choices.js";
import { valuesOf } from "./fields.js";
import { makePreview, previewOf, showPreview } from "./previews.js";

/** @import { App } from "./main.js" */
/** @import { Parameter } from "./spec.js" */

const ROWS = { seed: "Seeds", season: "Seasons", age: "Ages", decay: "Decay" };
const SEEDS_SHOWN = 6;
const PREVIEW_SIZE = 64;

/**
 * The page of numbers that `seed` is on, so that picking one leaves the row as it is.
 * @param {string} seed
 */
function seedsAround(seed) {
  const number = /^\d{1,9}$/.test(seed) ? Number(seed) : 0;
  const first = number - (number % SEEDS_SHOWN);
  return Array.from({ length: SEEDS_SHOWN }, (_, index) => String(first + index));
}

/**
 * @param {App} app
 * @param {string} name
 * @param {string} title
 */
function makeRow({ state, spec, client }, name, title) {
  const group = make("div", { className: "tiles" });
  const element = make("div", { className: "row" }, make("h2", {}, title), group);

  /** @type {Map<string, HTMLImageElement>} */
  let previews = new Map();
  /** @type {(value: string) => void} */
  let mark;

  /** @param {Parameter} parameter */
  function show({ schema }) {
    const present = state.request.values[name] ?? String(schema.default);
    const values = name === "seed" ? seedsAround(present) : valuesOf(schema);
    if (values.join() !== [...previews.keys()].join()) {
      previews = new Map(values.map((value) => [value, makePreview()]));
      const choices = [...previews].map(([value, image]) => ({
        value,
        content: [image, make("span", {}, value)],
      }));
      group.dataset.count = String(values.length);
      mark = offer(group, title, choices, (value) => state.change({ [name]: value }));
    }
    mark(present);
  }

  state.watch("change", () => {
    const parameter = spec.parametersOf(state.request).find((one) => one.name === name);
    element.hidden = !parameter;
    if (parameter) show(parameter);
  });

  function draw() {
    if (element.hidden) return;
    const size = Math.min(Number(state.request.values.size ?? PREVIEW_SIZE), PREVIEW_SIZE);
    const height = state.request.route === "scene" ? PREVIEW_SIZE : size;
    for (const [value, image] of previews) {
      showPreview(image, client, previewOf(state.request, name, value, height));
    }
  }
  return { element, draw };
}

/** @param {App} app */
export function startRows(app) {
  for (const [name, title] of Object.entries(ROWS)) {
    const { element, draw } = makeRow(app, name, title);
    find("rows", HTMLElement).append(element);
    app.stage.addEventListener("settle", draw);
  }
}
