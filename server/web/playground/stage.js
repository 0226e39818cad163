// Shows the present request, or why the daemon refuses it.
import { find, messageOf, titleOf } from "../shared/dom.js";
import { isScene } from "../shared/request.js";
import { formatBytes } from "../shared/units.js";
import { subjectOf } from "./catalog.js";
import { loadClip } from "./clip.js";
import { Player } from "./player.js";
import { oneAtATime, whenSettled } from "./timing.js";
import { Viewport } from "./viewport.js";

/** @import { Subject } from "./catalog.js" */
/** @import { Client } from "./client.js" */
/** @import { Clip } from "./clip.js" */
/** @import { Request } from "../shared/request.js" */
/** @import { State } from "./state.js" */

const SETTLE_MS = 120;
const SHUFFLED_SEEDS = 10_000;

/** @param {Clip} clip */
function describe({ frames, anchor, milliseconds, bytes }) {
  const seconds = Number((milliseconds / 1000).toFixed(1));
  const lines = [
    [`${frames[0].box.w}×${frames[0].box.h}`, formatBytes(bytes)],
    [anchor && `anchor ${anchor.x}, ${anchor.y}`, frames.length > 1 && `${seconds} s`],
  ];
  return lines
    .map((facts) => facts.filter(Boolean).join(" · "))
    .join("\n")
    .trim();
}

/**
 * Fires "settle" when the daemon has drawn the present request and it has stopped changing. Previews
 * wait for that, so that they neither delay the picture nor repeat its error.
 */
export class Stage extends EventTarget {
  #element = find("stage", HTMLElement);
  #state;
  #client;
  #viewport;

  /** @type {Request | undefined} the last that was drawn */
  #shown;

  player = new Player();

  /**
   * @param {State} state
   * @param {Client} client
   * @param {Subject[]} subjects
   */
  constructor(state, client, subjects) {
    super();
    this.#state = state;
    this.#client = client;
    this.#viewport = new Viewport(state, this.player);

    find("shuffle", HTMLButtonElement).onclick = () =>
      state.change({ seed: String(Math.floor(Math.random() * SHUFFLED_SEEDS)) });
    find("undo", HTMLButtonElement).onclick = () => {
      state.set(this.#shown ?? state.firstRequest);
      find("ground", HTMLElement).focus();
    };

    state.watch("change", () => {
      const subject = subjectOf(subjects, state.request);
      const name = subject?.name ?? titleOf(state.request.name);
      document.title = `${name} · Coppice`;
      find("title", HTMLElement).textContent = find("canvas", HTMLElement).ariaLabel = name;
      find("latin", HTMLElement).textContent = subject?.latin ?? "";
      this.#element.dataset.season = state.request.values.season ?? "summer";
      this.#element.ariaBusy = "true";
      this.#load();
    });
  }

  #load = oneAtATime(async () => {
    const { request } = this.#state;
    try {
      const clip = await loadClip(this.#client, request);
      this.#viewport.show(clip, isScene(request));
      find("facts", HTMLElement).textContent = describe(clip);
      this.#shown = request;
      this.#explain("");
      this.#settle();
    } catch (error) {
      find("facts", HTMLElement).textContent = "";
      this.#explain(messageOf(error));
    }
    this.#element.ariaBusy = String(request !== this.#state.request);
  });

  #settle = whenSettled(SETTLE_MS, () => {
    if (this.#shown === this.#state.request) this.dispatchEvent(new Event("settle"));
  });

  /** @param {string} problem empty if there is none */
  #explain(problem) {
    find("refusal", HTMLElement).hidden = !problem;
    find("refusal-detail", HTMLElement).textContent = problem;
    const undo = find("undo", HTMLElement);
    undo.hidden = this.#client.isLocked && !this.#shown;
    undo.textContent = this.#shown ? "Go back to what worked" : "Start again";
  }
}
