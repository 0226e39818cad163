// The ground behind the picture, and its zoom.
import { find, make, titleOf } from "../shared/dom.js";
import { offer } from "./choices.js";

/** @import { Box, Clip } from "./clip.js" */
/** @import { Player } from "./player.js" */
/** @import { State } from "./state.js" */

const GROUNDS = ["meadow", "light", "dark", "checkered"];
const ZOOMS = [1, 2, 3, 4, 6, 8, 12];
const FIT_MAX = 8;

/** The meadow's horizon lies this share of the frame's height behind the plant's foot. */
const HORIZON_DEPTH = 0.16;

export class Viewport {
  #ground = find("ground", HTMLElement);
  #canvas = find("canvas", HTMLCanvasElement);
  #menu = find("zoom", HTMLSelectElement);

  #player;

  /** @type {Clip | undefined} */
  #clip;
  #isScene = false;

  /**
   * @param {State} state
   * @param {Player} player
   */
  constructor(state, player) {
    this.#player = player;
    const choices = GROUNDS.map((value) => {
      const swatch = make("span", { className: "ground" });
      swatch.dataset.ground = value;
      const name = make("span", { className: "unseen" }, titleOf(value));
      return { value, content: [swatch, name], hint: `${titleOf(value)} ground` };
    });
    const mark = offer(find("grounds", HTMLElement), "Ground", choices, (ground) =>
      state.changeView({ ground }),
    );

    this.#menu.append(new Option("Fit", "fit"));
    this.#menu.append(...ZOOMS.map((zoom) => new Option(`${zoom}×`, String(zoom))));
    this.#menu.onchange = () => state.changeView({ zoom: this.#menu.value });

    state.watch("view", () => {
      const { ground, zoom } = state.view;
      this.#ground.dataset.ground = GROUNDS.includes(ground) ? ground : GROUNDS[0];
      mark(this.#ground.dataset.ground);
      this.#menu.value = ZOOMS.map(String).includes(zoom) ? zoom : "fit";
      this.#arrange();
    });
    new ResizeObserver(() => this.#arrange()).observe(this.#ground, { box: "border-box" });
  }

  /**
   * @param {Clip} clip
   * @param {boolean} isScene
   */
  show(clip, isScene) {
    this.#clip = clip;
    this.#isScene = isScene;
    this.#player.show(clip);
    this.#arrange();
  }

  /**
   * In CSS pixels. Each pixel of the art covers a whole number of the screen's, so it is crisp.
   * @param {Box} frame
   */
  #zoomFor({ w, h }) {
    // The client sizes would depend on scroll bars that the last zoom caused.
    const { offsetWidth, offsetHeight, clientLeft: border } = this.#ground;
    const fitting = Math.min((offsetWidth - 2 * border) / w, (offsetHeight - border) / h, FIT_MAX);
    const wanted = this.#menu.value === "fit" ? fitting : Number(this.#menu.value);
    return Math.max(1, Math.floor(wanted * devicePixelRatio)) / devicePixelRatio;
  }

  #arrange() {
    if (!this.#clip) return;
    const { box } = this.#clip.frames[0];
    const zoom = this.#zoomFor(box);

    // Under the meadow's sky, a scene repeats from edge to edge as it would in a game.
    const across = Math.ceil(this.#ground.clientWidth / zoom);
    const isBackdrop = this.#isScene && this.#ground.dataset.ground === "meadow";
    const width = isBackdrop ? Math.max(across, box.w) : box.w;
    this.#ground.classList.toggle("backdrop", isBackdrop);
    this.#ground.classList.toggle("repeating", width > box.w);

    this.#player.resize(width, box.h);
    this.#canvas.style.width = `${width * zoom}px`;
    this.#canvas.style.height = `${box.h * zoom}px`;

    // What hangs, or has no anchor, is shown against the sky alone.
    const foot = this.#clip.anchor?.y ?? 0;
    const row = foot - Math.round(box.h * HORIZON_DEPTH);
    const horizon = foot > box.h / 2 ? `${this.#canvas.offsetTop + row * zoom}px` : "100%";
    this.#ground.style.setProperty("--horizon", horizon);
    this.#ground.style.setProperty("--zoom", `${zoom}px`);
  }
}
