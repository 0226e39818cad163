// The most requested pictures.
import { find, make } from "../shared/dom.js";
import { parseRequest, pathOf } from "../shared/request.js";
import { decodeImage } from "../shared/server.js";
import { formatCount } from "../shared/units.js";

/** @import { Request } from "../shared/request.js" */
/** @import { Stats } from "./samples.js" */
/** @typedef {(url: string) => Promise<Response>} Getter */

const BOX = { width: 148, height: 112 };
const ZOOM_MAX = 4;

/**
 * Draws on a canvas, since an img element cannot send the token. A strip gives its first frame.
 * @param {HTMLCanvasElement} canvas
 * @param {Request} request
 * @param {Getter} get
 */
async function draw(canvas, request, get) {
  const reply = await get(pathOf(request));
  const image = await decodeImage(await reply.blob());

  const frames = request.format === "png" ? Number(reply.headers.get("Sprite-Frames") ?? 1) : 1;
  const columns = Math.min(Number(request.values.columns ?? frames), frames);
  const width = Math.floor(image.width / columns);
  const height = Math.floor(image.height / Math.ceil(frames / columns));

  const fit = Math.min(BOX.width / width, BOX.height / height, ZOOM_MAX);
  const zoom = fit >= 1 ? Math.floor(fit) : fit;
  canvas.width = Math.ceil(width * zoom);
  canvas.height = Math.ceil(height * zoom);

  const context = canvas.getContext("2d");
  if (context) context.imageSmoothingEnabled = zoom < 1;
  context?.drawImage(image, 0, 0, width, height, 0, 0, canvas.width, canvas.height);
  image.close();
}

/**
 * @param {string} path
 * @param {Getter} get
 */
function makeCard(path, get) {
  const request = parseRequest(path);
  const canvas = make("canvas", { width: 0, height: 0, role: "img", ariaLabel: path });
  const count = make("b");
  const bar = make("span", { className: "bar" });
  const pairs = Object.entries(request.values).map((pair) => pair.join("="));
  const element = make(
    "li",
    { title: path },
    make("div", { className: "picture" }, canvas),
    bar,
    make("p", { className: "name" }, make("span", {}, request.name), count),
    make("p", { className: "hint" }, [request.route, ...pairs].join(" ")),
  );

  const card = { element, count, bar, hasFailed: false };
  draw(canvas, request, get).catch(() => (card.hasFailed = true));
  return card;
}

/**
 * @param {Getter} get
 * @returns {(top: Stats["top"]) => void}
 */
export function startTop(get) {
  /** @type {Map<string, ReturnType<typeof makeCard>>} by path */
  let cards = new Map();

  return (top) => {
    const kept = new Map([...cards].filter(([, card]) => !card.hasFailed));
    cards = new Map();
    for (const { path, requests } of top) {
      const card = kept.get(path) ?? makeCard(path, get);
      card.count.textContent = formatCount(requests);
      card.bar.style.width = `${(100 * requests) / top[0].requests}%`;
      cards.set(path, card);
    }

    // Moving a card would drop a selection in it, so an unchanged order is left alone.
    const list = find("top", HTMLElement);
    const elements = [...cards.values()].map(({ element }) => element);
    const isSame = elements.every((element, index) => element === list.children[index]);
    if (!isSame || elements.length !== list.children.length) list.replaceChildren(...elements);
    find("top-empty", HTMLElement).hidden = top.length > 0;
  };
}
