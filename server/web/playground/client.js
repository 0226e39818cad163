// Turns requests into URLs that the daemon will accept, signing them if it asks for that.
import { amend, pathOf } from "../shared/request.js";
import { get, ROOT } from "../shared/server.js";
import { importKey, sign } from "./signing.js";

/** @import { Request } from "../shared/request.js" */
/** @import { Spec } from "./spec.js" */

export class Client {
  #spec;
  #wantsSignatures;

  /** @type {CryptoKey | undefined} */
  #key;

  /**
   * @param {Spec} spec
   * @param {boolean} wantsSignatures
   */
  constructor(spec, wantsSignatures) {
    this.#spec = spec;
    this.#wantsSignatures = wantsSignatures;
  }

  /** Whether only a request that brings its own signature can be fetched. */
  get isLocked() {
    return this.#wantsSignatures && !this.#key;
  }

  /** @param {Request} request */
  canFetch(request) {
    return !this.isLocked || "sig" in this.#spec.fit(request).values;
  }

  /**
   * Keeps the key only if the daemon accepts its signature on `probe`.
   * @param {string} secret
   * @param {Request} probe
   */
  async unlock(secret, probe) {
    const key = await importKey(secret);
    await get(await this.#urlOf(probe, key), { method: "HEAD", cache: "no-store" });
    this.#key = key;
  }

  /** @param {Request} request */
  urlOf(request) {
    return this.#urlOf(request, this.#key);
  }

  /**
   * @param {Request} request
   * @param {RequestInit} [options]
   */
  async get(request, options) {
    if (!this.canFetch(request)) throw new Error("This needs the signing key, or a signed URL.");
    return get(await this.urlOf(request), options);
  }

  /**
   * An atlas or a tileset, with the very image that it names.
   * @param {Request} request
   */
  async getWithImage(request) {
    const reply = await this.get(request);
    const text = await reply.text();
    const json = JSON.parse(text);

    /** @type {string} */
    const imageName = json.meta?.image ?? json.image;
    const image = await get(new URL(imageName, reply.url).href);
    return { text, json, imageName, image };
  }

  /**
   * @param {Request} request
   * @param {CryptoKey | undefined} key
   */
  async #urlOf(request, key) {
    const sent = this.#spec.fit(key ? amend(request, {}) : request);
    if (key) sent.values.sig = await sign(key, sent);
    return new URL(pathOf(sent), ROOT).href;
  }
}
