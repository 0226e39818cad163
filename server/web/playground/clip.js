// Fetches the frames that a request stands for, whatever its format.
import { amend, isLoop, isScene } from "../shared/request.js";
import { decodeImage } from "../shared/server.js";
import { convert, inOneRow, stillOf } from "./outputs.js";

/** @import { Client } from "./client.js" */
/** @import { Request } from "../shared/request.js" */
/** @typedef {{ x: number, y: number, w: number, h: number }} Box */

/**
 * @typedef {object} Clip
 * @property {{ image: ImageBitmap, box: Box }[]} frames all of one size
 * @property {number} milliseconds that the loop takes
 * @property {number} bytes of the image that the request gives
 * @property {{ x: number, y: number }} [anchor]
 */

/** @param {Blob} file */
async function wholeFrame(file) {
  const image = await decodeImage(file);
  return { image, box: { x: 0, y: 0, w: image.width, h: image.height } };
}

/**
 * @param {Client} client
 * @param {Request} request
 * @returns {Promise<Clip>}
 */
async function loadStill(client, request) {
  const reply = await client.get(request);
  const file = await reply.blob();
  const [x, y] = reply.headers.get("Sprite-Anchor")?.split(",").map(Number) ?? [];
  const anchor = request.route === "sprite" ? { x, y } : undefined;
  return { frames: [await wholeFrame(file)], milliseconds: 0, bytes: file.size, anchor };
}

/**
 * @param {Client} client
 * @param {Request} request
 * @returns {Promise<Clip>}
 */
async function loadStrip(client, request) {
  const atlas = await client.getWithImage(convert(request, { route: "strip", format: "json" }));
  const file = await atlas.image.blob();
  const image = await decodeImage(file);

  /** @type {{ frame: Box, duration: number }[]} */
  const frames = Object.values(atlas.json.frames);
  return {
    frames: frames.map(({ frame }) => ({ image, box: frame })),
    milliseconds: frames.reduce((sum, { duration }) => sum + duration, 0),
    bytes: file.size,
    anchor: atlas.json.meta.coppice.anchor,
  };
}

/**
 * Browsers play an APNG but do not hand over its frames, so those are fetched in another form.
 * @param {Client} client
 * @param {Request} request
 * @returns {Promise<Clip>}
 */
async function loadAnimation(client, request) {
  const reply = await client.get(request);
  const file = await reply.blob();
  if (!isScene(request)) {
    return { ...(await loadStrip(client, inOneRow(request))), bytes: file.size };
  }
  if (client.isLocked) return loadStill(client, request);

  const length = Number(reply.headers.get("Sprite-Frames"));
  const poses = Array.from({ length }, async (_, index) => {
    const pose = stillOf(amend(request, { phase: String(index / length) }));
    return wholeFrame(await (await client.get(pose)).blob());
  });
  const milliseconds = Number(reply.headers.get("Sprite-Duration"));
  return { frames: await Promise.all(poses), milliseconds, bytes: file.size };
}

/**
 * @param {Client} client
 * @param {Request} request
 */
export function loadClip(client, request) {
  if (request.format === "apng") return loadAnimation(client, request);
  if (isLoop(request)) return loadStrip(client, request);
  return loadStill(client, { ...request, format: "png" });
}
