// Reads the numbers of a species from its schema and definition, and writes a tuned one as a file.
import { titleOf } from "../shared/dom.js";
import { pathOf } from "../shared/request.js";
import { getJson } from "../shared/server.js";

/** @import { Request } from "../shared/request.js" */
/** @import { Schema } from "./spec.js" */

/**
 * @typedef {object} SpeciesSchemaParts
 * @property {string} [description]
 * @property {string} [$ref]
 * @property {Record<string, SpeciesSchema>} [properties]
 * @property {Record<string, SpeciesSchema>} [definitions]
 */

/** @typedef {Schema & SpeciesSchemaParts & { "x-methods"?: string[] }} SpeciesSchema */
/** @typedef {{ path: string, description: string, schema: Schema }} SpeciesNumber */
/** @typedef {{ [member: string]: Members | string | number | undefined }} Members */

export const TUNE = "tune.";

const FORMAT = 1;

/**
 * @param {string} species
 * @returns {Promise<Members>}
 */
export const getDefinition = (species) => getJson(`v1/species/${encodeURIComponent(species)}.json`);

/**
 * The numbers that its growth method reads, each with the species' own value as its default. Those
 * of single ages are left out, since most are derived and the definition does not give them.
 * @param {SpeciesSchema} root
 * @param {Members} definition
 */
export function numbersOf(root, definition) {
  const method = String(definition.method ?? root.properties?.method.default);

  /**
   * @param {SpeciesSchema} node
   * @param {Members[string]} value
   * @param {string[]} path
   * @returns {SpeciesNumber[]}
   */
  function collect(node, value, path) {
    if (node["x-methods"]?.includes(method)) {
      const schema = { ...node, default: typeof value === "number" ? value : node.default };
      return [{ path: path.join("."), description: node.description ?? "", schema }];
    }
    const { properties = {} } = node.$ref?.endsWith("/season")
      ? (root.definitions?.season ?? {})
      : node;
    const members = typeof value === "object" ? value : {};
    return Object.entries(properties).flatMap(([key, child]) =>
      collect(child, members[key], [...path, key]),
    );
  }
  return collect(root, definition, []);
}

/**
 * A file that extends the request's species, and draws as the request does.
 * @param {string} id
 * @param {Request} request
 */
export async function speciesFile(id, { name, values }) {
  if (id === name) throw new Error(`Give it an id other than “${name}”, which it extends.`);

  // The daemon refuses a field or a value that would keep the file from loading.
  const tuned = Object.entries(values).filter(([key]) => key.startsWith(TUNE));
  await getJson(
    pathOf({ route: "species", name, format: "json", values: Object.fromEntries(tuned) }),
  );

  /** @type {Members} */
  const file = { format: FORMAT, id, name: titleOf(id), extends: name };
  for (const [key, value] of tuned) {
    const path = key.slice(TUNE.length).split(".");
    let parent = file;
    for (const member of path.slice(0, -1)) parent = /** @type {Members} */ (parent[member] ??= {});
    parent[path[path.length - 1]] = Number(value);
  }
  return `${JSON.stringify(file, null, 2)}\n`;
}
