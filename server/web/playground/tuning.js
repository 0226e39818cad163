// A slider for each number that shapes the present species, and saving the result as a file.
import { find, make, messageOf, onSubmit, titleOf } from "../shared/dom.js";
import { isScene } from "../shared/request.js";
import { getJson } from "../shared/server.js";
import { save } from "./downloads.js";
import { makeField } from "./fields.js";
import { getDefinition, numbersOf, speciesFile, TUNE } from "./species.js";
import { oneAtATime } from "./timing.js";

/** @import { App } from "./main.js" */
/** @import { SpeciesNumber, SpeciesSchema } from "./species.js" */

/** @param {string} path */
const sectionOf = (path) => path.slice(0, Math.max(0, path.indexOf("."))) || "whole plant";

/** @param {App} app */
export function startTuning({ state }) {
  const panel = find("tuning", HTMLDetailsElement);
  const id = find("species-id", HTMLInputElement);
  const problem = find("tuning-problem", HTMLElement);

  /** @type {SpeciesSchema | undefined} */
  let schema;

  /** @type {Map<string, ReturnType<typeof makeField>>} by the parameter's name */
  const fields = new Map();
  let builtFor = "";

  /** @param {SpeciesNumber} number */
  function addSlider({ path, description, schema }) {
    const name = TUNE + path;
    const parameter = { name, in: "query", description: `${description}.`, schema };
    const label = titleOf(path.slice(path.indexOf(".") + 1));
    const field = makeField(
      parameter,
      (value) => {
        state.change({ [name]: Number(value) === schema.default ? undefined : value });
      },
      label,
    );
    fields.set(name, field);
    return field.element;
  }

  /** @param {string} species */
  async function build(species) {
    schema ??= /** @type {SpeciesSchema} */ (await getJson("v1/species.schema.json"));
    const definition = await getDefinition(species);
    const numbers = numbersOf(schema, definition);

    fields.clear();
    const sections = [...new Set(numbers.map(({ path }) => sectionOf(path)))].map(
      (section, index) => {
        const sliders = numbers.filter(({ path }) => sectionOf(path) === section).map(addSlider);
        const summary = make("summary", {}, titleOf(section));
        return make("details", { className: "group", open: index === 0 }, summary, ...sliders);
      },
    );
    find("sliders", HTMLElement).replaceChildren(...sections);
    id.value = `my-${species}`;
    builtFor = species;
  }

  const update = oneAtATime(async () => {
    const { request } = state;
    panel.hidden = isScene(request);
    if (panel.hidden || !panel.open) return;

    problem.textContent = "";
    try {
      if (builtFor !== request.name) await build(request.name);
    } catch (error) {
      problem.textContent = messageOf(error);
    }
    for (const [name, field] of fields) field.show(request.values[name]);
  });

  panel.open = Object.keys(state.request.values).some((name) => name.startsWith(TUNE));
  panel.ontoggle = update;
  state.watch("change", update);

  onSubmit(find("save-species", HTMLFormElement), async () => {
    try {
      const text = await speciesFile(id.value, state.request);
      save(`${id.value}.json`, new Blob([text], { type: "application/json" }));
      problem.textContent = "";
    } catch (error) {
      problem.textContent = messageOf(error);
    }
  });
}
