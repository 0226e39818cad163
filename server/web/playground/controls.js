// A control for each parameter that the OpenAPI document gives the present output.
import { find, make } from "../shared/dom.js";
import { makeField } from "./fields.js";
import { completed, previewOf, showPreview } from "./previews.js";
import { getDefinition } from "./species.js";
import { oneAtATime } from "./timing.js";

/** @import { App } from "./main.js" */
/** @import { Members } from "./species.js" */
/** @import { Parameter } from "./spec.js" */

/** Only a matter of layout: a parameter that is in no group goes under OTHERS. */
const GROUPS = {
  Landscape: ["species", "width", "height", "density", "band"],
  Plant: ["seed", "size", "bloom", "age"],
  Season: ["season", "turn", "snow"],
  Wind: ["wind", "wind_from", "leaves", "phase", "frames"],
  "Wear and tear": ["decay", "damage", "overgrowth"],
  "Light and view": ["view", "light", "outline", "shadow"],
  Colour: ["palette", "inks", "haze", "sky"],
  Image: ["scale", "trim", "canvas", "columns", "padding", "layer", "map"],
};
const OTHERS = "More";

/** These are the page's to set, or have a panel of their own. */
const UNLISTED = /^(rev|sig|tune)\b/;

const PREVIEW_SIZE = 36;

/** @param {Parameter[]} parameters */
function arrange(parameters) {
  const grouped = Object.values(GROUPS).flat();
  const others = parameters.filter(({ name }) => !grouped.includes(name) && !UNLISTED.test(name));
  const groups = Object.entries(GROUPS).map(([title, names]) => ({
    title,
    members: names.flatMap((name) => parameters.filter((one) => one.name === name)),
  }));
  return [...groups, { title: OTHERS, members: others }].filter(({ members }) => members.length);
}

/**
 * Offers only the colours that the species has, and nothing if it has no choice of them.
 * @param {HTMLElement} field
 * @param {Members} definition
 */
function narrowBlooms(field, { blooms = {} }) {
  const [, ...colours] = field.querySelectorAll("label");
  for (const label of colours) label.hidden = !Object.keys(blooms).includes(label.textContent);
  field.hidden = colours.filter((label) => !label.hidden).length < 2;
}

/** @param {App} app */
export function startControls({ state, spec, client, stage }) {
  const opened = new Set(["Landscape", "Plant", "Season", "Wind"]);

  /** @type {Map<string, ReturnType<typeof makeField>>} */
  const fields = new Map();
  let builtFor = "";

  /** @type {Members} of the last species drawn */
  let definition = {};

  /** @param {Parameter} parameter */
  function addField(parameter) {
    const field = makeField(parameter, (value) =>
      state.change(completed(state.request, { [parameter.name]: value })),
    );
    fields.set(parameter.name, field);
    if (parameter.name === "bloom") narrowBlooms(field.element, definition);
    return field.element;
  }

  /** @param {{ title: string, members: Parameter[] }} group */
  function makeGroup({ title, members }) {
    const group = make(
      "details",
      { className: "group", open: opened.has(title) },
      make("summary", {}, title),
      ...members.map(addField),
    );
    group.ontoggle = () => (group.open ? opened.add(title) : opened.delete(title));
    return group;
  }

  state.watch("change", () => {
    const { route, format, values } = state.request;
    if (builtFor !== `${route}.${format}`) {
      builtFor = `${route}.${format}`;
      fields.clear();
      const groups = arrange(spec.parametersOf(state.request)).map(makeGroup);
      find("controls", HTMLElement).replaceChildren(...groups);
    }
    for (const [name, field] of fields) field.show(values[name]);
  });

  stage.addEventListener("settle", () => {
    for (const [name, field] of fields) {
      for (const [value, image] of field.previews) {
        showPreview(image, client, previewOf(state.request, name, value, PREVIEW_SIZE));
      }
    }
  });

  const showBlooms = oneAtATime(async () => {
    const field = fields.get("bloom")?.element;
    const { name } = state.request;
    if (!field) return;
    if (definition.id !== name) definition = await getDefinition(name).catch(() => ({}));
    narrowBlooms(field, definition);
  });
  stage.addEventListener("settle", showBlooms);

  find("reset", HTMLButtonElement).onclick = () => state.open({ ...state.request, values: {} });
}
