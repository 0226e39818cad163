// The wood at the top of the page. It follows the season, and its trees can be picked.
import { find, make, titleOf } from "../shared/dom.js";
import { amend } from "../shared/request.js";
import { switchTo } from "./catalog.js";
import { oneAtATime } from "./timing.js";

/** @import { App } from "./main.js" */
/** @import { Request } from "../shared/request.js" */

/**
 * @typedef {object} Planting
 * @property {{ species: string, seed: string, size: number, age: string }} parameters
 * @property {string} band
 * @property {number} x
 * @property {number} y
 */

const SEASONS = ["spring", "summer", "autumn", "winter"];
const HEIGHT = 150;
const ZOOM = 2;
const FRAMES = "12";

/** The wood tiles, and a few set widths share the cache between screens. */
const WIDTHS = [320, 720, 960];

/** A plant under this height is too small to aim at. */
const PICKABLE_SIZE = 44;

/** The box round a tree, as a share of its height. */
const TREE_BREADTH = 0.6;

/**
 * @param {HTMLElement} hero whose season and sky it takes
 * @returns {Request}
 */
function woodOf(hero) {
  const { season = "" } = hero.dataset;
  const width = WIDTHS.find((one) => one * ZOOM >= screen.width) ?? Math.max(...WIDTHS);
  const sky = getComputedStyle(hero).getPropertyValue("--sky-low");
  const size = { width: String(width), height: String(HEIGHT) };
  const values = { seed: "3", season, sky: sky.trim().slice(1), ...size };
  return { route: "scene", name: "temperate-wood", format: "png", values };
}

/**
 * The gallery offers the same by keyboard, so these stay out of the tab order.
 * @param {App} app
 * @param {Planting} planting
 */
function makeTree({ state }, { parameters: { species, seed, size, age }, x, y }) {
  const tree = make("button", { tabIndex: -1 }, make("span", {}, titleOf(species)));
  tree.style.left = `${(x - (size * TREE_BREADTH) / 2) * ZOOM}px`;
  tree.style.top = `${(y - size) * ZOOM}px`;
  tree.style.width = `${size * TREE_BREADTH * ZOOM}px`;
  tree.style.height = `${size * ZOOM}px`;
  tree.onclick = () => {
    const plant = switchTo(state.request, { id: species, group: "" });
    state.open(
      amend(plant, {
        seed,
        age,
        size: String(size),
        season: find("hero", HTMLElement).dataset.season,
      }),
    );
    find("bench", HTMLElement).scrollIntoView();
  };
  return tree;
}

/** @param {App} app */
export function startHero(app) {
  const { state, client, stage } = app;
  const hero = find("hero", HTMLElement);
  const wood = find("wood", HTMLElement);
  let shown = "";

  /** @param {Request} still */
  async function plant(still) {
    const moving = amend(still, { leaves: "1", frames: FRAMES }, { format: "apng" });
    const url = await client.urlOf(stage.player.isPlaying ? moving : still);
    if (url === shown) return;

    const atlas = await (await client.get({ ...still, format: "json" })).json();
    await make("img", { src: url }).decode();
    wood.style.backgroundImage = `url("${url}")`;
    shown = url;

    /** @type {Planting[]} */
    const plants = atlas.meta.coppice.plants;
    const trees = plants.filter(
      (one) => one.band !== "far" && one.parameters.size >= PICKABLE_SIZE,
    );
    wood.replaceChildren(...trees.map((tree) => makeTree(app, tree)));
  }

  const update = oneAtATime(async () => {
    hero.classList.toggle("paused", !stage.player.isPlaying);

    // The wood is an ornament. If a low --max-pixels refuses it, the page goes without.
    if (!client.isLocked) await plant(woodOf(hero)).catch(() => {});
    hero.classList.toggle("bare", !shown);
  });

  state.watch("change", () => {
    // It keeps the page's first season until someone chooses another.
    const { season } = state.request.values;
    if (SEASONS.includes(season)) hero.dataset.season = season;
    update();
  });
  stage.player.addEventListener("toggle", update);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", update);
}
