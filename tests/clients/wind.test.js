import assert from "node:assert/strict";
import { test } from "node:test";
import { Field, Plant } from "../../docs/examples/coppice-wind.js";

/** A rig of one square part, 16 pixels of art a side, that stands on its anchor. */
function atlasOf(motion, scale = 1) {
  const side = 16 * scale;
  const box = { x: 0, y: 0, w: side, h: side };
  const reach = 3 * scale;
  const springs = {
    ...{ bend: reach, flutter: reach, swing: reach, wave: reach },
    ...{ size: side, still_row: side, top_row: 0, lag: 0.1, timing: 0 },
  };
  const parts = [{ frame: "0", place: box, pivot: { x: 0, y: 0 }, motion, weight: 1, delay: 0 }];
  const coppice = { anchor: { x: 0, y: side }, scale, springs, parts };
  return { frames: { 0: { frame: box } }, meta: { image: "", coppice } };
}

function fieldOf(plants, gust) {
  const field = new Field();
  field.plants = plants;
  const usual = { x: -100, y: 0, speed: 50, length: 30, breadth: 30, strength: 1, seconds: 12 };
  if (gust) field.gusts.push({ ...usual, ...gust });
  return field;
}

/** What `look` sees at each pose. */
function watch(field, poses, look) {
  return Array.from({ length: poses }, () => {
    field.advance(0.1);
    return look();
  });
}

const poseOf = (plant) => JSON.stringify(plant.slices);

test("there are ten poses a second at any frame rate", () => {
  for (const rate of [32, 64, 128]) {
    const field = new Field();
    const frames = Array.from({ length: 3 * rate + 1 }, () => field.advance(1 / rate));
    assert.equal(frames.filter(Boolean).length, 30);
  }
});

test("a gust reaches plants in turn, and misses those beside its path", () => {
  const plants = [0, 100, 200].map((x) => new Plant(atlasOf("bend"), x, 0));
  const aside = new Plant(atlasOf("bend"), 100, 300);
  const rest = poseOf(aside);
  const shining = watch(fieldOf([...plants, aside], {}), 100, () => {
    assert.equal(poseOf(aside), rest);
    return plants.findIndex((plant) => plant.shines);
  });
  assert.deepEqual([...new Set(shining)], [-1, 0, 1, 2]);
});

test("a plant leans downwind, swings back past upright and comes to rest", () => {
  for (const way of [1, -1]) {
    const plant = new Plant(atlasOf("bend"), 0, 0);
    const rest = poseOf(plant);
    const field = fieldOf([plant], { x: -100 * way, speed: 100 * way });
    const leans = watch(field, 150, () => plant.lean * way);
    assert.ok(Math.max(...leans) > 0.8 && Math.min(...leans) < -0.05);
    assert.equal(poseOf(plant), rest);
    assert.deepEqual(field.gusts, []);
  }
});

for (const motion of ["fixed", "bend", "flutter", "swing", "wave", "flap"]) {
  test(`a part of motion "${motion}" keeps all its pixels on the art's grid`, () => {
    const scale = 3;
    const plant = new Plant(atlasOf(motion, scale), 0, 0);
    const poses = watch(fieldOf([plant], {}), 50, () => {
      const area = plant.slices.reduce((sum, { source }) => sum + source.w * source.h, 0);
      assert.equal(area, (16 * scale) ** 2);
      assert.ok(plant.slices.every(({ x, y }) => x % scale === 0 && y % scale === 0));
      return poseOf(plant);
    });
    assert.equal(new Set(poses).size > 1, motion !== "fixed");
  });
}

test("a walker parts the plants within reach, and their feet stay put", () => {
  const [left, right, far] = [-5, 5, 40].map((x) => new Plant(atlasOf("bend"), x, 0));
  const field = fieldOf([left, right, far]);
  field.walkers.push({ x: 0, y: 0, reach: 10 });
  field.advance(0.5);
  assert.ok(left.slices[0].x < left.x - 2 && right.slices[0].x > right.x + 2);
  assert.equal(left.slices.at(-1).x, left.x);
  assert.equal(far.lean, 0);
});
