// Runs each example in its real engine against the real daemon, and checks the pixels drawn.
import assert from "node:assert/strict";
import { cp, readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { PNG } from "pngjs";
import {
  launchBrowser,
  makeScratch,
  newPage,
  PATIENCE,
  pixel,
  readDataUrl,
  root,
  run,
  runLove,
  showsSprite,
  startDaemon,
  WITH_WEBGL,
} from "./harness.js";

const examples = join(root, "docs/examples");
const FOOT = { x: 240, y: 200 };

let browser, daemon, url, scratch, strip;

async function fetchImage(path) {
  const reply = await fetch(`${url}/v1/${path}.png`);
  const [x, y] = reply.headers.get("Sprite-Anchor").split(",").map(Number);
  const image = PNG.sync.read(Buffer.from(await reply.arrayBuffer()));
  return { image, x, y, frames: Number(reply.headers.get("Sprite-Frames")) };
}

before(async () => {
  [browser, daemon, scratch] = await Promise.all([
    launchBrowser(WITH_WEBGL),
    startDaemon(),
    makeScratch(),
  ]);
  url = daemon.url;
  strip = await fetchImage("strip/seed=7/season=autumn/scale=2/oak");
});

after(() => Promise.all([browser.close(), daemon.stop(), scratch.remove()]));

function showsFrame(screen, frame) {
  const width = strip.image.width / strip.frames;
  const background = pixel(screen, 0, 0);
  for (let y = 0; y < strip.image.height; y++) {
    for (let x = 0; x < width; x++) {
      const ink = pixel(strip.image, frame * width + x, y);
      const drawn = pixel(screen, FOOT.x - strip.x + x, FOOT.y - strip.y + y);
      if (drawn !== (ink & 0xff ? ink : background)) return false;
    }
  }
  return true;
}

/** The frame of the strip that a screenshot shows standing on FOOT, or -1. */
function frameShown(file) {
  const screen = PNG.sync.read(file);
  return [...Array(strip.frames).keys()].findIndex((frame) => showsFrame(screen, frame));
}

function crop(screen, { x, y, w, h }) {
  const part = new PNG({ width: w, height: h });
  PNG.bitblt(screen, part, x, y, w, h, 0, 0);
  return part.data;
}

const brightness = (screen, box) => crop(screen, box).reduce((sum, channel) => sum + channel);

async function openPage(t, name, prepare = async () => {}) {
  const { page, errors } = await newPage(t, browser);
  // The page is on another origin than the daemon, as a game's would be.
  const site = "http://127.0.0.1:1024";
  await page.route(`${site}/**`, (route) =>
    route.fulfill({ path: join(root, new URL(route.request().url()).pathname) }),
  );
  await page.context().grantPermissions(["local-network-access"]);
  await prepare(page);
  await page.goto(`${site}/docs/examples/${name}.html?coppice=${url}`);
  return { page, errors };
}

async function checkPage(t, name) {
  const { page, errors } = await openPage(t, name);
  const seen = new Set();
  while (seen.size < 3 && !t.signal.aborted) {
    const frame = frameShown(await page.locator("canvas").screenshot());
    assert.deepEqual(errors, []);
    assert.ok(frame >= 0 || seen.size === 0, "it drew something other than a frame of the strip");
    if (frame >= 0) seen.add(frame);
  }
}

test("PixiJS plays the atlas", PATIENCE, (t) => checkPage(t, "pixi"));

test("Phaser plays the atlas", PATIENCE, (t) => checkPage(t, "phaser"));

test("PixiJS stands a rig's frames on one anchor as the sprite", PATIENCE, async (t) => {
  const { page } = await openPage(t, "pixi");
  const drawn = await page.evaluate(async (address) => {
    const { Assets, autoDetectRenderer, Container, Sprite } = await import("pixi.js");
    const atlas = await Assets.load({ src: address, data: { cachePrefix: "rig" } });
    const { parts, anchor } = atlas.data.meta.coppice;
    const plant = new Container({ position: anchor });
    plant.addChild(...parts.map((part) => new Sprite(atlas.textures[part.frame])));

    const { w, h } = atlas.data.frames[0].sourceSize;
    const renderer = await autoDetectRenderer({ width: w, height: h, backgroundAlpha: 0 });
    renderer.render(plant);
    return renderer.canvas.toDataURL();
  }, `${url}/v1/rig/oak.json?seed=7`);

  const { image } = await fetchImage("sprite/seed=7/oak");
  assert.ok(showsSprite(readDataUrl(drawn), image, 0, 0));
});

test("one gust crosses the rigs, and a pointer parts the grass", PATIENCE, async (t) => {
  const { page, errors } = await openPage(t, "wind", (blank) => blank.clock.pauseAt(0));
  const canvas = page.locator("canvas");
  const screenAfter = async (milliseconds) => {
    await page.clock.runFor(milliseconds);
    assert.deepEqual(errors, []);
    return readDataUrl(await canvas.evaluate((element) => element.toDataURL()));
  };
  const box = await canvas.boundingBox();
  const oak = { x: 0, y: 0, w: 96, h: 88 };
  const palm = { ...oak, x: 384 };
  const nearGrass = { x: 30, y: 100, w: 40, h: 30 };
  const farGrass = { ...nearGrass, x: 410 };

  let rest = await screenAfter(0);
  while (pixel(rest, 0, 0) === 0 && !t.signal.aborted) rest = await screenAfter(0);
  const spruce = await fetchImage("sprite/spruce");
  assert.ok(showsSprite(rest, spruce.image, 144 - spruce.x, 92 - spruce.y));
  const moved = (screen, part) => !crop(screen, part).equals(crop(rest, part));

  await page.mouse.click(box.x + 1, box.y + 1);
  const early = await screenAfter(2600);
  assert.ok(moved(early, oak) && !moved(early, palm));
  assert.ok(brightness(early, nearGrass) > 1.05 * brightness(rest, nearGrass));
  assert.ok(!moved(early, farGrass));

  const late = await screenAfter(5400);
  assert.ok(moved(late, palm) && !moved(late, oak));
  assert.ok((await screenAfter(10_000)).data.equals(rest.data));

  await page.mouse.move(box.x + 2 * 50, box.y + 2 * 116);
  const brushed = await screenAfter(500);
  assert.ok(moved(brushed, nearGrass) && !moved(brushed, farGrass));
});

test("LÖVE plays the strip", PATIENCE, async () => {
  const example = await readFile(join(examples, "love/main.lua"));
  const shots = await runLove(scratch.path, example, { COPPICE_URL: url });
  const frames = new Set(shots.map(frameShown));
  assert.ok(!frames.has(-1) && frames.size >= 3, `frames drawn: ${[...frames]}`);
});

test("Tiled stands an object of the tileset on its anchor", PATIENCE, async () => {
  const cwd = join(scratch.path, "map");
  await cp(join(examples, "tiled"), cwd, { recursive: true });
  await run("./fetch.sh", { cwd, env: { ...process.env, COPPICE_URL: url } });
  await run("xvfb-run", ["-a", "tmxrasterizer", "--no-smoothing", "wood.tmj", "wood.png"], { cwd });
  assert.equal(frameShown(await readFile(join(cwd, "wood.png"))), 0);
});
