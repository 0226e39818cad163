// What the daemon takes, as its OpenAPI document tells it.
import { amend } from "../shared/request.js";

/** @import { Request } from "../shared/request.js" */

/**
 * @typedef {object} Schema
 * @property {string} [type]
 * @property {string} [format]
 * @property {string[]} [enum]
 * @property {string[]} [examples]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {string | number} [default]
 */

/** @typedef {{ name: string, in: string, description: string, schema: Schema }} Parameter */

/**
 * @typedef {object} OpenApi
 * @property {Record<string, { get: { parameters: { $ref: string }[] } }>} paths
 * @property {{ parameters: Record<string, Parameter> }} components
 */

/**
 * The daemon's one spelling of a name or a keyword.
 * @param {string} word
 */
const fold = (word) => word.toLowerCase().replace(/[ _]/g, "-");

export class Spec {
  /** @type {Map<string, Parameter[]>} by route and format, as in "strip.png" */
  #operations = new Map();
  #everyParameter;

  /** @param {OpenApi} document */
  constructor({ paths, components }) {
    this.#everyParameter = Object.values(components.parameters).filter((one) => one.in === "query");
    for (const [path, { get }] of Object.entries(paths)) {
      const [, route, format] = /^\/v1\/(\w+)\/\{\w+\}\.(\w+)$/.exec(path) ?? [];
      const parameters = get.parameters.map(
        ({ $ref }) => components.parameters[$ref.slice($ref.lastIndexOf("/") + 1)],
      );
      if (route) this.#operations.set(`${route}.${format}`, parameters);
    }
  }

  /**
   * Those of its route and format, in the table's order.
   * @param {Pick<Request, "route" | "format">} request
   */
  parametersOf({ route, format }) {
    return this.#operations.get(`${route}.${format}`)?.filter((one) => one.in === "query") ?? [];
  }

  get scenes() {
    return this.#operations.get("scene.png")?.find((one) => one.in === "path")?.schema.enum ?? [];
  }

  /**
   * Respells what a person typed, so that the controls recognise it.
   * @param {Request} request
   * @returns {Request}
   */
  respell(request) {
    if (request.values.sig) return request;

    /** @type {Request["values"]} */
    const values = {};
    for (const [typed, value] of Object.entries(request.values)) {
      const known = this.#everyParameter.find(({ name }) => fold(name) === fold(typed));
      const key = known?.name ?? fold(typed).replaceAll("-", "_");
      if (Object.hasOwn(values, key)) throw new Error(`The URL gives “${key}” twice.`);
      values[key] = known?.schema.enum?.find((word) => word === fold(value)) ?? value;
    }
    return { ...request, name: fold(request.name), values };
  }

  /**
   * The request to send: in the table's order, without defaults or the parameters of other routes.
   * Unknown ones stay, for the daemon to explain.
   * @param {Request} request
   * @returns {Request}
   */
  fit(request) {
    const own = this.parametersOf(request);
    const isForeign = (/** @type {string} */ key) =>
      this.#everyParameter.some(({ name }) => name === key) &&
      !own.some(({ name }) => name === key);
    const foreign = Object.keys(request.values).filter(isForeign);
    if (request.values.sig && foreign.length === 0) return request;

    /** @type {import("../shared/request.js").Changes} */
    const values = Object.fromEntries(own.map(({ name }) => [name, undefined]));
    Object.assign(values, request.values);
    for (const key of foreign) values[key] = undefined;
    for (const { name, schema } of own) {
      if ("default" in schema && values[name] === String(schema.default)) values[name] = undefined;
    }
    return amend({ ...request, values: {} }, values);
  }
}
