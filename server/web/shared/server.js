// Fetches from the daemon that served this page, under whatever path a proxy gives it.

export const ROOT = new URL("../..", import.meta.url);

/** The daemon's answer to a request that it would not serve. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} detail
   */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

/**
 * Throws an error whose message is fit to show, unless the reply is a success.
 * @param {string} url relative to the daemon's root, or whole
 * @param {RequestInit} [options]
 */
export async function get(url, options) {
  const reply = await fetch(new URL(url, ROOT), options).catch((cause) => {
    throw new Error("The server cannot be reached.", { cause });
  });
  if (reply.ok) return reply;

  // A proxy's errors are not problem documents.
  const problem = await reply.json().catch(() => null);
  throw new Refusal(reply.status, problem?.detail ?? `The server answered ${reply.status}.`);
}

/**
 * @param {string} url
 * @param {RequestInit} [options]
 */
export const getJson = async (url, options) => (await get(url, options)).json();

/**
 * Colours are left as the file has them.
 * @param {Blob} file
 */
export const decodeImage = (file) => createImageBitmap(file, { colorSpaceConversion: "none" });
