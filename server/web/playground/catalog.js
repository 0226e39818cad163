// Everything that can be drawn, and how to go from one such subject to another.
import { titleOf } from "../shared/dom.js";
import { amend, isLoop, isScene } from "../shared/request.js";

/** @import { Request } from "../shared/request.js" */

/**
 * @typedef {object} Subject a species, or a scene
 * @property {string} id
 * @property {string} name
 * @property {string} latin
 * @property {string} group
 * @property {string} habit
 */

export const SCENES = "scene";

/** Trees first. Groups that are not named follow, by the alphabet. */
const GROUP_ORDER = ["broadleaf", "conifer", "palm", SCENES, "shrub", "flower", "grass", "fungus"];

/** @param {string} group */
function rankOf(group) {
  return GROUP_ORDER.includes(group) ? GROUP_ORDER.indexOf(group) : GROUP_ORDER.length;
}

/**
 * @param {Subject[]} species
 * @param {string[]} scenes
 * @returns {Subject[]}
 */
export function listSubjects(species, scenes) {
  const landscapes = scenes.map((id) => ({
    id,
    name: titleOf(id),
    latin: "",
    group: SCENES,
    habit: "landscape",
  }));
  return [...species, ...landscapes].sort(
    (a, b) => rankOf(a.group) - rankOf(b.group) || a.group.localeCompare(b.group),
  );
}

/**
 * @param {Subject[]} subjects
 * @param {Request} request
 */
export function subjectOf(subjects, request) {
  return subjects.find(
    ({ id, group }) => id === request.name && (group === SCENES) === isScene(request),
  );
}

/**
 * The same request of another subject, less what suited only the old one.
 * @param {Request} request
 * @param {Pick<Subject, "id" | "group">} subject
 */
export function switchTo(request, { id, group }) {
  const own = Object.keys(request.values).filter((key) => /^(tune\.|species$|bloom$)/.test(key));
  const dropped = Object.fromEntries(own.map((key) => [key, undefined]));
  if ((group === SCENES) === isScene(request)) return amend(request, dropped, { name: id });

  const moves = isLoop(request);
  const output =
    group === SCENES
      ? { route: "scene", format: moves ? "apng" : "png" }
      : { route: moves ? "strip" : "sprite", format: "png" };
  return amend(request, dropped, { name: id, ...output });
}
