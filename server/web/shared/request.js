// A request for a picture, and its spelling as a URL.

/**
 * @typedef {object} Request
 * @property {string} route such as "strip"
 * @property {string} name of a species or a scene
 * @property {string} format the file's extension
 * @property {Record<string, string>} values of its parameters, decoded
 */

/** @typedef {Record<string, string | undefined>} Changes where undefined removes a parameter */

/** The rev that an atlas puts in its image's name. */
const PINNED_REV = /\.[0-9a-f]{12}$/i;

/**
 * The result holds no quote or bracket, so it is safe within any snippet's string.
 * @param {string} text
 */
function encode(text) {
  return encodeURIComponent(text)
    .replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
    .replaceAll("%2C", ",")
    .replaceAll("%3A", ":");
}

/** @param {string} text */
function decode(text) {
  try {
    return decodeURIComponent(text).trim();
  } catch {
    throw new Error(`“${text}” is not properly percent-encoded. Write a percent sign as %25.`);
  }
}

/**
 * In path form, relative to the daemon's root.
 * @param {Request} request
 */
export function pathOf({ route, name, format, values }) {
  const pairs = Object.entries(values).map(([key, value]) => `${encode(key)}=${encode(value)}`);
  return ["v1", route, ...pairs, `${encode(name)}.${format}`].join("/");
}

/** @param {string[]} pairs */
function readPairs(pairs) {
  const values = new Map();
  for (const pair of pairs.filter(Boolean)) {
    const [typed, ...rest] = pair.split("=");
    const key = decode(typed);
    if (values.has(key)) throw new Error(`The URL gives “${key}” twice.`);
    values.set(key, decode(rest.join("=")));
  }
  return Object.fromEntries(values);
}

/**
 * Reads a URL in path or query form, from any host and under any prefix. Spelling is left as it is,
 * since a signature covers it.
 * @param {string} url
 * @returns {Request}
 */
export function parseRequest(url) {
  const parts = /^(?:[^?]*\/)?v1\/(\w+)\/([^?]*\/)?([^/?]+)\.(\w+)(?:\?(.*))?$/i.exec(url.trim());
  if (!parts) throw new Error("That is not a picture’s URL, such as /v1/sprite/seed=7/oak.png.");

  const [, route, folders = "", file, format, query = ""] = parts;
  return {
    route: route.toLowerCase(),
    name: decode(file).replace(PINNED_REV, ""),
    format: format.toLowerCase(),
    values: readPairs([...folders.split("/"), ...query.replaceAll("+", " ").split("&")]),
  };
}

/**
 * Another request, which the old one's signature no longer covers.
 * @param {Request} request
 * @param {Changes} changes
 * @param {Partial<Request>} [target] another route, name or format
 * @returns {Request}
 */
export function amend(request, changes, target = {}) {
  /** @type {Request["values"]} */
  const values = {};
  for (const [key, value] of Object.entries({ ...request.values, ...changes })) {
    if (value !== undefined && key !== "sig") values[key] = value;
  }
  return { ...request, ...target, values };
}

/** @param {Request} request */
export const isScene = (request) => request.route === "scene";

/** @param {Request} request */
export const isLoop = (request) => request.route === "strip" || request.format === "apng";
