// Moves Coppice's rigs in one wind that blows across a whole level. It needs no library.
// Lengths are in pixels of the world, and times are in seconds.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {w: number, h: number}} Box
 * @typedef {"fixed" | "bend" | "flutter" | "swing" | "wave" | "flap"} Motion
 * @typedef {{frame: string, place: Box, pivot: Point, motion: Motion, weight: number,
 *   delay: number}} Part
 * @typedef {Record<"size" | "bend" | "flutter" | "swing" | "wave" | "still_row" | "top_row" |
 *   "lag" | "timing", number>} Springs
 * @typedef {{anchor: Point, scale: number, springs: Springs, parts: Part[]}} Rig
 * @typedef {{frames: Record<string, {frame: Box}>, meta: {image: string, coppice: Rig}}} Atlas
 * @typedef {Point & {source: Box}} Slice A box of the rig's image, and its place in the world.
 */

/**
 * @typedef {object} Gust A patch of moving air.
 * @property {number} x Of its centre.
 * @property {number} y
 * @property {number} speed To the right; negative blows to the left.
 * @property {number} length From its centre to its edge, along the wind.
 * @property {number} breadth The same across the wind. Infinity covers the level.
 * @property {number} strength 1 is a strong wind.
 * @property {number} seconds How long it lasts.
 */

const POSE_SECONDS = 0.1;
const CATCH_UP_SECONDS = 1; // Any more of a pause is dropped.
const TURN = 2 * Math.PI;

const STIR_SPREAD = 2; // Leaves stir this many times as far from a gust as it pushes.
const SHINE_FROM = 0.5; // The push that turns up the pale side of grass.
const SHINE = "rgb(255 255 200 / 22%)";

const SPRING = { seconds: 0.6, secondsPerPixel: 1 / 45, damping: 0.3 };
const RIPPLE = { seconds: 1.5, wavelength: 70, share: 0.4, lift: 0.55 };
const BRUSH = { push: 4, fullSize: 24 }; // Larger plants yield less.
const LEAF_REACH = 0.35; // In plant heights: how far from its pivot a leaf swings fully.

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(gusts: Gust[], point: Point, spread: number) => number} */
function airAt(gusts, point, spread) {
  let sum = 0;
  for (const gust of gusts) {
    const away = Math.hypot((point.x - gust.x) / gust.length, (point.y - gust.y) / gust.breadth);
    sum += Math.sign(gust.speed) * gust.strength * Math.exp(-((away / spread) ** 2));
  }
  return clamp(sum, -1, 1);
}

export class Plant {
  /** How far it leans to the right, where 1 is as far as a strong wind holds it. */
  lean = 0;
  /** Whether a gust shows the pale side of its leaves. */
  shines = false;
  /** @type {Slice[]} Its pose, back to front. */
  slices = [];

  #rig;
  #frames;
  #speed = 0;
  #stir = 0;
  #time = 0;

  /**
   * @param {Atlas} atlas
   * @param {number} x Of its anchor.
   * @param {number} y
   */
  constructor(atlas, x, y) {
    this.#rig = atlas.meta.coppice;
    this.#frames = atlas.frames;
    this.x = Math.round(x);
    this.y = Math.round(y);
    this.#pose();
  }

  /**
   * Takes the next pose.
   * @param {Field} field
   */
  step(field) {
    const size = this.#rig.springs.size / this.#rig.scale;
    const wind = airAt(field.gusts, this, 1);
    const push = wind + this.#brushing(field.walkers) * Math.min((BRUSH.fullSize / size) ** 3, 1);
    const rate = TURN / (SPRING.seconds + SPRING.secondsPerPixel * size);
    const force = rate ** 2 * (push - this.lean) - 2 * SPRING.damping * rate * this.#speed;

    this.#speed += force * POSE_SECONDS;
    this.lean += this.#speed * POSE_SECONDS;
    this.#stir = airAt(field.gusts, this, STIR_SPREAD);
    this.#time += POSE_SECONDS;
    this.shines = Math.abs(wind) > SHINE_FROM;
    this.#pose();
  }

  /** @param {Field["walkers"]} walkers */
  #brushing(walkers) {
    const walker = walkers.find(({ x, y, reach }) => Math.hypot(this.x - x, this.y - y) < reach);
    if (!walker) return 0;
    return this.x < walker.x ? -BRUSH.push : BRUSH.push;
  }

  /** @param {number} length */
  #snap(length) {
    return Math.round(length / this.#rig.scale) * this.#rig.scale;
  }

  /**
   * The phase, in radians, of the ripple that runs downwind through every plant.
   * @param {number} column Of the rig's canvas.
   * @param {number} lag In turns.
   */
  #phase(column, lag) {
    const { anchor, scale } = this.#rig;
    const downwind = (Math.sign(this.#stir) * (this.x + column - anchor.x)) / scale;
    return TURN * (this.#time / RIPPLE.seconds - downwind / RIPPLE.wavelength - lag);
  }

  /** @param {number} phase */
  #carried(phase) {
    const ripple = (this.#stir * (1 - Math.cos(phase))) / 2;
    return (1 - RIPPLE.share) * this.lean + RIPPLE.share * ripple;
  }

  /**
   * @param {number} row
   * @param {number} delay
   */
  #stemShift(row, delay) {
    const { bend, lag, still_row, top_row } = this.#rig.springs;
    const height = clamp((row - still_row) / (top_row - still_row), 0, 1);
    const phase = this.#phase(this.#rig.anchor.x, lag * height + delay);
    return this.#snap(bend * height ** 2 * this.#carried(phase));
  }

  /**
   * How far the line of a part through one point of the canvas has moved.
   * @param {Part} part
   * @param {Point} point
   * @returns {Point}
   */
  #shift({ motion, pivot, weight, delay }, point) {
    if (motion === "fixed") return { x: 0, y: 0 };
    if (motion === "bend") return { x: this.#stemShift(point.y, delay), y: 0 };

    const { size, flutter, swing, wave, timing } = this.#rig.springs;
    const phase = this.#phase(pivot.x, timing + pivot.y / size / 4);
    const carried = this.#carried(phase);
    const lift = RIPPLE.lift * Math.abs(this.#stir) * Math.max(Math.sin(phase), 0);
    let x = this.#stemShift(pivot.y, 0) + this.#snap(flutter * weight * carried);
    let y = -this.#snap(flutter * weight * lift);

    const out = (/** @type {number} */ distance) => clamp(distance / (LEAF_REACH * size), 0, 1);
    if (motion === "swing") {
      x += this.#snap(swing * carried * out(point.y - pivot.y));
    } else if (motion === "wave") {
      x += this.#snap(wave * carried * out(Math.abs(point.y - pivot.y)) ** 2);
    } else if (motion === "flap") {
      y += this.#snap(wave * Math.abs(carried) * out(Math.abs(point.x - pivot.x)) ** 2);
    }
    return { x, y };
  }

  /**
   * Cuts a part into runs of rows, or of columns, that have moved alike.
   * @param {Part} part
   */
  #slice(part) {
    const { anchor, scale } = this.#rig;
    const { frame } = this.#frames[part.frame];
    /** @type {["x", "w"] | ["y", "h"]} */
    const [axis, extent] = part.motion === "flap" ? ["x", "w"] : ["y", "h"];
    /** @type {(Slice & {shift: Point})[]} */
    const runs = [];

    for (let line = 0; line < frame[extent]; line += scale) {
      const point = { ...part.place, [axis]: part.place[axis] + line };
      const shift = this.#shift(part, point);
      const last = runs.at(-1);
      if (last?.shift.x === shift.x && last.shift.y === shift.y) {
        last.source[extent] += scale;
        continue;
      }
      runs.push({
        source: { ...frame, [axis]: frame[axis] + line, [extent]: scale },
        x: this.x - anchor.x + point.x + shift.x,
        y: this.y - anchor.y + point.y + shift.y,
        shift,
      });
    }
    return runs;
  }

  #pose() {
    this.slices = this.#rig.parts.flatMap((part) => this.#slice(part));
  }
}

export class Field {
  /** @type {Plant[]} */
  plants = [];
  /** @type {Gust[]} Each is moved along, and removed when its time is up. */
  gusts = [];
  /** @type {(Point & {reach: number})[]} Whatever brushes plants aside. The game moves these. */
  walkers = [];

  #owed = 0;

  /**
   * Call it every frame. It returns whether the plants took a new pose.
   * @param {number} seconds Since the last call.
   */
  advance(seconds) {
    this.#owed = Math.min(this.#owed + seconds, CATCH_UP_SECONDS);
    const isDue = this.#owed >= POSE_SECONDS;
    for (; this.#owed >= POSE_SECONDS; this.#owed -= POSE_SECONDS) {
      for (const gust of this.gusts) {
        gust.x += gust.speed * POSE_SECONDS;
        gust.seconds -= POSE_SECONDS;
      }
      this.gusts = this.gusts.filter((gust) => gust.seconds > 0);
      for (const plant of this.plants) plant.step(this);
    }
    return isDue;
  }
}

/** @param {URL} url */
async function fetchOrThrow(url) {
  const reply = await fetch(url);
  if (!reply.ok) throw new Error(`${url}: ${reply.status} ${await reply.text()}`);
  return reply;
}

/**
 * Fetches a rig's atlas and its image, and makes a paler copy of that for plants that shine.
 * @param {string} address Of the `.json`.
 */
export async function loadRig(address) {
  const url = new URL(address, location.href);
  /** @type {Atlas} */
  const atlas = await (await fetchOrThrow(url)).json();
  const file = await fetchOrThrow(new URL(atlas.meta.image + url.search, url));
  const image = await createImageBitmap(await file.blob());

  const pale = new OffscreenCanvas(image.width, image.height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (pale.getContext("2d"));
  context.drawImage(image, 0, 0);
  context.globalCompositeOperation = "source-atop";
  context.fillStyle = SHINE;
  context.fillRect(0, 0, image.width, image.height);
  return { atlas, image, pale };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Plant} plant
 * @param {CanvasImageSource} image
 */
export function drawPlant(context, plant, image) {
  for (const { source, x, y } of plant.slices) {
    context.drawImage(image, source.x, source.y, source.w, source.h, x, y, source.w, source.h);
  }
}
