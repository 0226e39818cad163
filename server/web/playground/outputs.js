// The forms in which a plant or a scene can be had.
import { amend, isScene } from "../shared/request.js";

/** @import { Request } from "../shared/request.js" */
/** @typedef {{ label: string, hint: string, route: string, format: string }} Output */

/** @type {Output[]} */
const OF_PLANTS = [
  { label: "PNG", route: "sprite", format: "png", hint: "One still frame" },
  { label: "Strip", route: "strip", format: "png", hint: "The wind loop, frames side by side" },
  { label: "APNG", route: "strip", format: "apng", hint: "The wind loop as an animated PNG" },
  { label: "Atlas", route: "strip", format: "json", hint: "The strip, for PixiJS and Phaser" },
  { label: "Tiled", route: "strip", format: "tsj", hint: "The strip as an animated tileset" },
  { label: "Rig", route: "rig", format: "json", hint: "Parts, for your game’s own wind" },
];

/** @type {Output[]} */
const OF_SCENES = [
  { label: "PNG", route: "scene", format: "png", hint: "One still frame, which tiles" },
  { label: "APNG", route: "scene", format: "apng", hint: "The wind loop as an animated PNG" },
  { label: "Atlas", route: "scene", format: "json", hint: "The still, and where each plant is" },
];

/** @param {Request} request */
export const outputsOf = (request) => (isScene(request) ? OF_SCENES : OF_PLANTS);

/**
 * Undefined for a route that the playground cannot show.
 * @param {Request} request
 */
export function outputOf(request) {
  const ofRoute = outputsOf(request).filter(({ route }) => route === request.route);
  return ofRoute.find(({ format }) => format === request.format) ?? ofRoute[0];
}

/**
 * A signature serves every format of its own route, and no other route.
 * @param {Request} request
 * @param {Pick<Request, "route" | "format">} output
 * @returns {Request}
 */
export function convert(request, { route, format }) {
  return route === request.route ? { ...request, format } : amend(request, {}, { route, format });
}

/**
 * The still PNG of the same plant or scene.
 * @param {Request} request
 */
export const stillOf = (request) => convert(request, outputsOf(request)[0]);

/**
 * Without rows or gaps. A request that has none keeps its signature.
 * @param {Request} request
 */
export function inOneRow(request) {
  const { columns, padding } = request.values;
  return columns || padding ? amend(request, { columns: undefined, padding: undefined }) : request;
}
