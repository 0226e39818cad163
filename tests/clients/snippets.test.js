// Runs the playground's snippets in their engines.
import assert from "node:assert/strict";
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { PNG } from "pngjs";
import { ENGINES } from "../../server/web/playground/snippets.js";
import { parseRequest, pathOf } from "../../server/web/shared/request.js";
import {
  eventually,
  fetchBytes,
  launchBrowser,
  makeScratch,
  newPage,
  PATIENCE,
  root,
  run,
  runLove,
  showsSprite,
  startDaemon,
  WITH_WEBGL,
} from "./harness.js";

const LOOP = "/v1/strip/wind=strong/frames=2/padding=2/fir.png";
const FOOT = { x: 240, y: 200 };

let browser, daemon, scratch, poses;

/** Returns a test of whether a screenshot shows that pose of the loop, standing on FOOT. */
async function fetchPose(phase) {
  const reply = await fetch(`${daemon.url}/v1/sprite/wind=strong/phase=${phase}/fir.png`);
  const [x, y] = reply.headers.get("Sprite-Anchor").split(",");
  const sprite = PNG.sync.read(Buffer.from(await reply.arrayBuffer()));
  return (file) => showsSprite(PNG.sync.read(file), sprite, FOOT.x - x, FOOT.y - y);
}

before(async () => {
  [browser, daemon, scratch] = await Promise.all([
    launchBrowser(WITH_WEBGL),
    startDaemon(),
    makeScratch(),
  ]);
  poses = await Promise.all([0, 0.5].map(fetchPose));
});

after(() => Promise.all([browser.close(), daemon.stop(), scratch.remove()]));

function snippetOf(engine, path) {
  const request = ENGINES[engine].reads(parseRequest(path));
  return ENGINES[engine].write(`${daemon.url}/${pathOf(request)}`, request);
}

async function checkInBrowser(t, library, game) {
  const { page } = await newPage(t, browser);
  const blank = { contentType: "text/html", body: "<link rel=icon href=data:,>" };
  await page.route(`${daemon.url}/game`, (route) => route.fulfill(blank));
  await page.goto(`${daemon.url}/game`);
  await page.addScriptTag({ path: join(root, "node_modules", library) });
  await page.evaluate(game);
  for (const isShownIn of poses) {
    await eventually(async () => assert.ok(isShownIn(await page.locator("canvas").screenshot())));
  }
}

test("PixiJS plays its snippet", PATIENCE, (t) => {
  const game = `(async () => {
    const app = new PIXI.Application();
    await app.init({ width: 480, height: 240, preference: "webgl" });
    document.body.append(app.canvas);
    ${snippetOf("PixiJS", LOOP)}
  })()`;
  return checkInBrowser(t, "pixi.js/dist/pixi.min.js", game);
});

test("Phaser plays its snippet", PATIENCE, (t) => {
  const scene = `class extends Phaser.Scene {\n${snippetOf("Phaser", LOOP)}\n}`;
  const game = `void new Phaser.Game({ width: 480, height: 240, pixelArt: true, scene: ${scene} })`;
  return checkInBrowser(t, "phaser/dist/phaser.min.js", game);
});

test("LÖVE plays its snippet", PATIENCE, async () => {
  const shots = await runLove(scratch.path, snippetOf("LÖVE", LOOP));
  for (const isShownIn of poses) assert.ok(shots.some(isShownIn));
});

test("the shell saves an atlas with its image, with a daemon or without", PATIENCE, async () => {
  const [online, offline] = snippetOf("Shell", "/v1/rig/seed=it's/fir.json").split("\n\n");
  const image = await fetchBytes(`${daemon.url}/v1/rig/seed=it's/fir.png`);
  const env = { PATH: `${join(root, "build")}:${process.env.PATH}` };

  for (const [name, script] of Object.entries({ online, offline })) {
    const cwd = join(scratch.path, name);
    await mkdir(cwd);
    await run("sh", ["-ec", script], { cwd, env });
    const { meta } = JSON.parse(await readFile(join(cwd, "fir.json")));
    assert.deepEqual(await readFile(join(cwd, meta.image)), image);
  }
});
