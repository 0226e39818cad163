// Saves the present picture as a file.
import { find, make, messageOf } from "../shared/dom.js";
import { zip } from "./zip.js";

/** @import { Client } from "./client.js" */
/** @import { App } from "./main.js" */
/** @import { Request } from "../shared/request.js" */

/** Long enough for a browser to ask where the file should go. */
const KEEP_MS = 60_000;

/**
 * @param {string} name
 * @param {Blob} file
 */
export function save(name, file) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/**
 * An atlas goes in an archive with its image. A browser would rename a loose image whose name was
 * taken, and leave the atlas pointing at some earlier download.
 * @param {Client} client
 * @param {Request} request
 */
async function download(client, request) {
  const { route, name, format } = request;
  if (format.endsWith("png")) {
    const stem = route === "strip" && format === "png" ? `${name}-strip` : name;
    return save(`${stem}.${format}`, await (await client.get(request)).blob());
  }
  const { text, imageName, image } = await client.getWithImage(request);
  const files = { [`${name}.${format}`]: new Blob([text]), [imageName]: await image.blob() };
  save(`${name}-${format === "json" ? route : "tileset"}.zip`, await zip(files));
}

/** @param {App} app */
export function startDownloads({ state, client }) {
  const button = find("download", HTMLButtonElement);
  const problem = find("url-problem", HTMLElement);
  button.onclick = () => {
    problem.textContent = "";
    download(client, state.request).catch((error) => (problem.textContent = messageOf(error)));
  };
}
