// The control that suits a parameter's schema.
import { make, titleOf } from "../shared/dom.js";
import { offer } from "./choices.js";
import { makePreview } from "./previews.js";

/** @import { Parameter, Schema } from "./spec.js" */
/** @typedef {(value: string | undefined) => void} Setter where undefined is the default */

/**
 * @typedef {object} Widget
 * @property {HTMLElement[]} parts
 * @property {Setter} show
 * @property {Map<string | undefined, HTMLImageElement>} [previews] by value
 */

/** Whole numbers with no more values than this are picked by their pictures. */
const TILES_MAX = 6;

/** Keywords that have a natural order, which the daemon's own is not. */
const NATURAL_ORDER = ["sapling", "young", "mature", "old"];

/**
 * Every value of a parameter that has few; otherwise none.
 * @param {Schema} schema
 */
export function valuesOf({ type, enum: words, minimum = 0, maximum = Infinity }) {
  if (words) return [...words].sort((a, b) => NATURAL_ORDER.indexOf(a) - NATURAL_ORDER.indexOf(b));
  const length = maximum - minimum + 1;
  if (type !== "integer" || length > TILES_MAX) return [];
  return Array.from({ length }, (_, index) => String(minimum + index));
}

/**
 * @param {string} label
 * @param {(string | undefined)[]} values
 * @param {Setter} set
 * @returns {Widget}
 */
function tiles(label, values, set) {
  const previews = new Map(values.map((value) => [value, makePreview()]));
  const choices = [...previews].map(([value, image]) => ({
    value: value ?? "",
    content: [image, make("span", {}, value ?? "none")],
  }));
  const group = make("div", { className: "tiles" });
  group.dataset.count = String(values.length);
  const mark = offer(group, label, choices, (value) => set(value || undefined));
  return { parts: [group], show: (value) => mark(value ?? ""), previews };
}

/**
 * @param {string} label
 * @param {Setter} set
 * @returns {Widget}
 */
function toggle(label, set) {
  const input = make("input", { type: "checkbox", role: "switch", ariaLabel: label });
  input.onchange = () => set(input.checked ? "1" : "0");
  return { parts: [input], show: (value) => (input.checked = Number(value) === 1) };
}

/**
 * A hundred steps or so, each a round number.
 * @param {number} span
 */
const stepFor = (span) => Number(`1e${Math.round(Math.log10(span / 200))}`);

/**
 * @param {string} label
 * @param {Schema} schema
 * @param {Setter} set
 * @returns {Widget}
 */
function slider(label, { type, minimum = 0, maximum = 1 }, set) {
  const step = String(type === "integer" ? 1 : stepFor(maximum - minimum));
  const limits = { min: String(minimum), max: String(maximum) };
  const range = make("input", { type: "range", ariaLabel: label, ...limits, step });
  const box = make("input", { type: "number", ariaLabel: label, placeholder: "auto", ...limits });
  box.step = type === "integer" ? step : "any";

  range.oninput = () => set(range.value);
  box.onchange = () => set(box.value || undefined);
  return {
    parts: [range, box],
    show(value) {
      range.value = value ?? limits.min;
      range.classList.toggle("idle", value === undefined);
      box.value = Number.isFinite(Number(value)) ? String(value) : "";
    },
  };
}

/**
 * @param {string} label
 * @param {Setter} set
 * @returns {Widget}
 */
function colour(label, set) {
  const input = make("input", { type: "color", ariaLabel: label });
  input.oninput = () => set(input.value.slice(1));
  return {
    parts: [input],
    show(value = "") {
      const digits = value.replace("#", "").replace(/^(.)(.)(.)$/, "$1$1$2$2$3$3");
      if (/^[0-9a-f]{6}$/i.test(digits)) input.value = `#${digits}`;
    },
  };
}

/**
 * @param {string} label
 * @param {string} description whose example, if it has one, becomes the placeholder
 * @param {Setter} set
 * @returns {Widget}
 */
function text(label, description, set) {
  const [, placeholder = ""] = /(?:as in|such as) (\S+?)[,.]?(?:\s|$)/.exec(description) ?? [];
  const input = make("input", { ariaLabel: label, placeholder, spellcheck: false });
  input.autocapitalize = "off";
  input.onchange = () => set(input.value.trim() || undefined);
  return { parts: [input], show: (value) => (input.value = value ?? "") };
}

/**
 * @param {string} label
 * @param {Parameter} parameter
 * @param {Setter} set
 * @returns {Widget}
 */
function widgetFor(label, { schema, description }, set) {
  const values = valuesOf(schema);
  if (schema.type === "integer" && values.join() === "0,1") return toggle(label, set);
  if (values.length > 0) return tiles(label, values, set);
  if (schema.type === "integer" || schema.type === "number") return slider(label, schema, set);
  if (schema.format === "color") return colour(label, set);

  const typed = text(label, description, set);
  if (!schema.examples) return typed;
  const picked = tiles(label, [undefined, ...schema.examples], set);
  return {
    parts: [...typed.parts, ...picked.parts],
    previews: picked.previews,
    show(value) {
      typed.show(value);
      picked.show(value);
    },
  };
}

/**
 * A labelled control, with a button that undoes it.
 * @param {Parameter} parameter
 * @param {Setter} set
 * @param {string} [label]
 */
export function makeField(parameter, set, label = titleOf(parameter.name)) {
  const usual = parameter.schema.default?.toString();
  const widget = widgetFor(label, parameter, set);
  const reset = make("button", { type: "button", className: "reset" }, "↺");
  reset.ariaLabel = reset.title = `Reset ${label.toLowerCase()}`;

  const [summary] = parameter.description.split("\n");
  const element = make(
    "div",
    { className: "field" },
    make("span", { className: "name", title: parameter.description }, label),
    ...widget.parts,
    reset,
    make("p", { className: "hint" }, summary),
  );
  element.dataset.name = parameter.name;

  reset.onclick = () => {
    set(undefined);
    // The button has just vanished, and would take the keyboard's place with it.
    /** @type {HTMLElement | null} */ (
      element.querySelector("input:checked, input:not([type=radio])")
    )?.focus();
  };

  /** @type {string | undefined | null} */
  let shown = null;
  return {
    element,
    previews: widget.previews ?? new Map(),
    /** @type {Setter} */
    show(value = usual) {
      // Redrawing an unchanged value would wipe what is being typed.
      if (value !== shown) widget.show(value);
      shown = value;
      element.classList.toggle("changed", value !== usual);
    },
  };
}
