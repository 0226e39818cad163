// Signs a request as docs/signing.md describes.

/** @import { Request } from "../shared/request.js" */

const UNSIGNED = ["sig", "rev", "v", "_"];

const utf8 = new TextEncoder();

/**
 * The result can sign, but not even this page can read the secret back from it.
 * @param {string} secret
 */
export function importKey(secret) {
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  return crypto.subtle.importKey("raw", utf8.encode(secret), algorithm, false, ["sign"]);
}

/**
 * @param {CryptoKey} key
 * @param {Request} request
 */
export async function sign(key, { route, name, values }) {
  const names = Object.keys(values).filter((one) => !UNSIGNED.includes(one));
  const lines = [route, name, ...names.sort().map((one) => `${one}=${values[one]}`)];
  const mac = await crypto.subtle.sign("HMAC", key, utf8.encode(lines.join("\n")));
  return Array.from(new Uint8Array(mac), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
