// Starts the playground. Each part watches the state, and none calls another.
import { find, messageOf, titleOf } from "../shared/dom.js";
import { getJson } from "../shared/server.js";
import { listSubjects } from "./catalog.js";
import { offer } from "./choices.js";
import { Client } from "./client.js";
import { startCode } from "./code.js";
import { startControls } from "./controls.js";
import { startDownloads } from "./downloads.js";
import { startGallery } from "./gallery.js";
import { startHero } from "./hero.js";
import { startLink } from "./link.js";
import { startRows } from "./rows.js";
import { Spec } from "./spec.js";
import { Stage } from "./stage.js";
import { State } from "./state.js";
import { startTuning } from "./tuning.js";
import { startUnlock } from "./unlock.js";

/**
 * @typedef {object} App
 * @property {Spec} spec
 * @property {Client} client
 * @property {State} state
 * @property {Stage} stage
 * @property {import("./catalog.js").Subject[]} subjects
 */

/** A narrow screen shows one of these at a time, under the picture. */
const PANELS = ["plants", "adjust", "compare", "code"];

/** @param {HTMLElement} bench */
function startPanels(bench) {
  const choices = PANELS.map((value) => ({ value, content: [titleOf(value)] }));
  const mark = offer(find("panels", HTMLElement), "Panel", choices, (panel) => {
    bench.dataset.showing = panel;
    if (bench.getBoundingClientRect().top < 0) bench.scrollIntoView({ behavior: "instant" });
  });
  mark(bench.dataset.showing);
}

async function start() {
  const [openApi, catalog, site] = await Promise.all(
    ["openapi", "species", "site"].map((name) => getJson(`v1/${name}.json`)),
  );
  const spec = new Spec(openApi);
  const client = new Client(spec, site.signing);
  const state = new State(spec);
  const subjects = listSubjects(catalog.species, spec.scenes);
  const app = { spec, client, state, subjects, stage: new Stage(state, client, subjects) };

  const bench = find("bench", HTMLElement);
  startPanels(bench);
  startHero(app);
  startUnlock(app);
  startLink(app);
  startGallery(app);
  startControls(app);
  startTuning(app);
  startDownloads(app);
  startCode(app);
  startRows(app);

  bench.hidden = false;
  if (location.hash && !client.isLocked) bench.scrollIntoView({ behavior: "instant" });
}

start().catch((error) => {
  const failure = find("failure", HTMLElement);
  failure.textContent = `The playground could not start. ${messageOf(error)}`;
  failure.hidden = false;
});
