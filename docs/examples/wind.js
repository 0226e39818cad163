import { drawPlant, Field, loadRig, Plant } from "./coppice-wind.js";

const coppice = new URLSearchParams(location.search).get("coppice") ?? "http://127.0.0.1:8080";
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const HORIZON = 88;

const load = (/** @type {string} */ path) => loadRig(`${coppice}/v1/rig/${path}.json`);
const trees = await Promise.all(["oak", "spruce", "birch", "willow", "coconut-palm"].map(load));
const tufts = await Promise.all([1, 2, 3].map((seed) => load(`size=16/seed=${seed}/grass`)));

const wood = trees.map((rig, i) => ({ rig, plant: new Plant(rig.atlas, 48 + 96 * i, 92) }));
const grass = [110, 118, 126].flatMap((y, row) =>
  Array.from({ length: 44 }, (_, i) => {
    const rig = tufts[(i + row) % tufts.length];
    return { rig, plant: new Plant(rig.atlas, 11 * i + 4 * row, y) };
  }),
);

const field = new Field();
field.plants = [...wood, ...grass].map(({ plant }) => plant);

canvas.addEventListener("click", () => {
  const shape = { length: 50, breadth: Infinity, strength: 1 };
  field.gusts.push({ ...shape, x: -120, y: 0, speed: 70, seconds: 12 });
});
canvas.addEventListener("pointermove", ({ offsetX, offsetY }) => {
  const zoom = canvas.clientWidth / canvas.width;
  field.walkers = [{ x: offsetX / zoom, y: offsetY / zoom, reach: 16 }];
});
canvas.addEventListener("pointerleave", () => (field.walkers = []));

function draw() {
  context.fillStyle = "#b4cbd0";
  context.fillRect(0, 0, canvas.width, HORIZON);
  context.fillStyle = "#55703f";
  context.fillRect(0, HORIZON, canvas.width, canvas.height);
  for (const { rig, plant } of wood) drawPlant(context, plant, rig.image);
  for (const { rig, plant } of grass)
    drawPlant(context, plant, plant.shines ? rig.pale : rig.image);
}

let last = performance.now();

/** @param {number} now */
function tick(now) {
  if (field.advance((now - last) / 1000)) draw();
  last = now;
  requestAnimationFrame(tick);
}

draw();
requestAnimationFrame(tick);
