// Every species and scene, by group, with a search.
import { find, make, titleOf } from "../shared/dom.js";
import { SCENES, subjectOf, switchTo } from "./catalog.js";
import { offer } from "./choices.js";
import { makePreview, showPreview } from "./previews.js";

/** @import { Subject } from "./catalog.js" */
/** @import { App } from "./main.js" */
/** @import { Request } from "../shared/request.js" */

/**
 * @param {Subject} subject
 * @returns {Request}
 */
function thumbnailOf({ id, group }) {
  const file = { name: id, format: "png" };
  if (group === SCENES) return { ...file, route: "scene", values: { width: "160", height: "64" } };
  return { ...file, route: "sprite", values: { seed: "1", size: "48", trim: "1" } };
}

/**
 * Without case, accents or punctuation.
 * @param {string} text
 */
function plain(text) {
  const bare = text.normalize("NFD").replace(/[\p{Mark}'’]/gu, "");
  return bare.toLowerCase().replace(/[-_]/g, " ");
}

/**
 * The id, which is what URLs take, with the name's spelling where the two are the same words.
 * @param {string} id
 * @param {string} name
 */
const labelOf = (id, name) => (plain(id) === plain(name) ? name : titleOf(id));

/**
 * @param {Subject} subject
 * @param {string} search
 */
function matches({ id, name, latin, group, habit }, search) {
  const known = plain([id, name, latin, group, habit].join(" "));
  return plain(search)
    .split(/\s+/)
    .every((word) => known.includes(word));
}

/** @param {App} app */
export function startGallery({ state, client, subjects }) {
  const gallery = find("gallery", HTMLElement);
  const search = find("search", HTMLInputElement);
  const images = subjects.map(makePreview);
  const choices = subjects.map(({ id, name, latin }, index) => ({
    value: String(index),
    content: [images[index], make("span", {}, labelOf(id, name))],
    hint: latin ? `${name} (${latin})` : name,
  }));

  /** @param {Subject} subject */
  const pick = (subject) => state.open(switchTo(state.request, subject));
  const mark = offer(gallery, "Plants", choices, (index) => pick(subjects[Number(index)]));
  const tiles = [...gallery.querySelectorAll("label")];

  const sections = [...new Set(subjects.map(({ group }) => group))].map((group) => {
    const members = tiles.filter((_, index) => subjects[index].group === group);
    const grid = make("div", { className: "tiles" }, ...members);
    grid.classList.toggle("of-scene", group === SCENES);
    return make("section", {}, make("h3", {}, titleOf(group)), grid);
  });
  gallery.replaceChildren(...sections);

  search.placeholder = `Search ${subjects.filter(({ group }) => group !== SCENES).length} plants`;
  search.oninput = () => {
    tiles.forEach((tile, index) => (tile.hidden = !matches(subjects[index], search.value)));
    for (const section of sections) section.hidden = !section.querySelector("label:not([hidden])");

    const count = tiles.filter((tile) => !tile.hidden).length;
    const found = count > 0 ? `${count} found` : `Nothing here is called “${search.value}”.`;
    find("found", HTMLElement).textContent = search.value ? found : "";
    markPresent();
  };
  search.onkeydown = ({ key }) => {
    const found = subjects.filter((subject) => matches(subject, search.value));
    const best = found.find(({ id }) => plain(id) === plain(search.value).trim()) ?? found[0];
    if (key === "Enter" && best) pick(best);
  };

  // Tab enters a radio group at its picked button, so a hidden one must not stay picked.
  function markPresent() {
    const present = subjectOf(subjects, state.request);
    const index = present ? subjects.indexOf(present) : -1;
    mark(tiles[index]?.hidden ? undefined : String(index));
  }

  state.watch("change", () => {
    markPresent();
    images.forEach((image, index) => {
      if (!image.src) showPreview(image, client, thumbnailOf(subjects[index]));
    });
  });
}
