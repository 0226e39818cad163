// Small pictures of what a choice would give. Each is fetched only once it is in sight.
import { make, prefersStillness } from "../shared/dom.js";
import { amend, isScene } from "../shared/request.js";
import { convert, stillOf } from "./outputs.js";

/** @import { Client } from "./client.js" */
/** @import { Changes, Request } from "../shared/request.js" */

/** A scene fills its tile: it is wider than any, and uses the room that a plant leaves. */
const SCENE_BREADTH = 4;
const SCENE_HEADROOM = 16;

/** @type {Changes} These would crop, enlarge or refuse a preview, and change nothing else in it. */
const UNFRAMED = { canvas: undefined, scale: undefined, frames: undefined, phase: undefined };

/** @type {Record<string, (request: Request) => Changes>} What a parameter needs, to be seen. */
const COMPANIONS = {
  bloom: () => ({ decay: undefined, damage: undefined }),
  wind_from: () => ({ wind: "strong" }),
};

export const makePreview = () => make("img", { alt: "", loading: "lazy", className: "preview" });

/**
 * `changes`, with what the daemon would refuse them without.
 * @param {Request} request
 * @param {Changes} changes
 * @returns {Changes}
 */
export function completed(request, changes) {
  const { layer, shadow = "none" } = { ...request.values, ...changes };
  if (layer !== "shadow" || shadow !== "none") return changes;
  return "shadow" in changes ? { ...changes, layer: undefined } : { ...changes, shadow: "under" };
}

/**
 * The request, with one value changed, drawn about `size` pixels tall.
 * @param {Request} request
 * @param {string} name
 * @param {string | undefined} value
 * @param {number} size
 */
export function previewOf(request, name, value, size) {
  const small = isScene(request)
    ? { width: String(size * SCENE_BREADTH), height: String(size + SCENE_HEADROOM) }
    : { size: String(size), trim: "1" };
  const changes = { ...UNFRAMED, ...small, ...COMPANIONS[name]?.(request), [name]: value };
  const still = stillOf(amend(request, completed(request, changes)));

  const moves = name.startsWith("wind") && !prefersStillness();
  if (!moves) return still;
  return convert(still, { route: isScene(request) ? "scene" : "strip", format: "apng" });
}

/**
 * @param {HTMLImageElement} image
 * @param {Client} client
 * @param {Request} request
 */
export async function showPreview(image, client, request) {
  if (!client.canFetch(request)) return;
  const url = await client.urlOf(request);
  if (image.src !== url) image.src = url;
}
