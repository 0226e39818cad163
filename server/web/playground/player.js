// Plays a clip on the canvas, with a button and a scrubber.
import { find, prefersStillness } from "../shared/dom.js";

/** @import { Clip } from "./clip.js" */

/** Enough to give every phase that lies halfway between two of the daemon's steps exactly. */
const PHASE_DECIMALS = 6;

/** Fires "toggle" when it is played or paused. */
export class Player extends EventTarget {
  #canvas = find("canvas", HTMLCanvasElement);
  #button = find("play", HTMLButtonElement);
  #scrubber = find("scrub", HTMLInputElement);

  /** @type {Clip | undefined} */
  #clip;
  #index = 0;

  /** In loops, so that a new clip takes up where the last one was. */
  #phase = 0;
  #lastTick = 0;

  isPlaying = true;

  constructor() {
    super();
    this.#button.onclick = () => this.#play(!this.isPlaying);
    this.#scrubber.onfocus = () => this.#play(false);
    this.#scrubber.oninput = () => {
      this.#play(false);
      this.#phase = (this.#scrubber.valueAsNumber + 0.5) / this.#length;
      this.#draw();
    };
    this.#play(!prefersStillness());
    requestAnimationFrame((now) => this.#tick(now));
  }

  /** The `phase` of the frame that a loop is paused on; otherwise undefined. */
  get pausedPhase() {
    if (this.isPlaying || this.#length === 1) return undefined;
    return String(Number((this.#index / this.#length).toFixed(PHASE_DECIMALS)));
  }

  /**
   * It is drawn at the next resize().
   * @param {Clip} clip
   */
  show(clip) {
    for (const { image } of this.#clip?.frames ?? []) image.close();
    this.#clip = clip;

    this.#scrubber.max = String(this.#length - 1);
    this.#button.disabled = this.#scrubber.disabled = this.#length === 1;
  }

  /**
   * Frames repeat across a canvas that is wider than they are.
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    this.#canvas.width = width;
    this.#canvas.height = height;
    this.#draw();
  }

  get #length() {
    return this.#clip?.frames.length ?? 1;
  }

  /** @param {boolean} isPlaying */
  #play(isPlaying) {
    this.isPlaying = isPlaying;
    this.#button.ariaLabel = isPlaying ? "Pause" : "Play";
    find("play-icon", SVGUseElement).href.baseVal = isPlaying ? "#icon-pause" : "#icon-play";
    this.dispatchEvent(new Event("toggle"));
  }

  /** @param {number} now */
  #tick(now) {
    if (this.isPlaying && this.#clip?.milliseconds) {
      this.#phase = (this.#phase + (now - this.#lastTick) / this.#clip.milliseconds) % 1;
      if (Math.floor(this.#phase * this.#length) !== this.#index) this.#draw();
    }
    this.#lastTick = now;
    requestAnimationFrame((later) => this.#tick(later));
  }

  #draw() {
    const context = this.#canvas.getContext("2d");
    if (!this.#clip || !context) return;

    this.#index = Math.floor(this.#phase * this.#length);
    const { image, box } = this.#clip.frames[this.#index];
    context.clearRect(0, 0, this.#canvas.width, box.h);
    for (let left = 0; left < this.#canvas.width; left += box.w) {
      context.drawImage(image, box.x, box.y, box.w, box.h, left, 0, box.w, box.h);
    }
    this.#scrubber.valueAsNumber = this.#index;
    find("frame", HTMLElement).textContent = `${this.#index + 1}/${this.#length}`;
  }
}
