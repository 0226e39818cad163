// What the tests share: the real daemon, a proxy, a browser, and ways to look at pixels.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const program = join(root, "build/coppice");
export const run = promisify(execFile);
export const PATIENCE = { timeout: 120_000 };
export const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/** Engines need a GPU, which is emulated. The pages are quicker without one. */
export const WITH_WEBGL = "--enable-unsafe-swiftshader";
export const WITHOUT_GPU = "--disable-gpu";

const RETRY_MS = 50;
const RETRIES = 600;

export async function makeScratch() {
  const path = await mkdtemp(join(tmpdir(), "coppice-clients-"));
  return { path, remove: () => rm(path, { recursive: true }) };
}

export const startDaemon = (...flags) => startDaemonBy([program, "serve"], flags);

export async function startDaemonBy([command, verb], flags) {
  const own = ["--listen", "127.0.0.1:0", "--admin-listen", "127.0.0.1:0", "--cache", "none"];
  const child = spawn(command, [verb, ...own, ...flags], { stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(child, "exit");
  const daemon = { stop: () => (child.kill(), exited) };

  const log = [];
  for await (const line of createInterface(child.stderr)) {
    log.push(line);
    const [address] = line.match(/http:\/\/[\d.:]+/) ?? [];
    if (address) daemon[line.includes("dashboard") ? "admin" : "url"] = address;
    if (daemon.url && daemon.admin) return daemon;
  }
  throw new Error(`The daemon did not start:\n${log.join("\n")}`);
}

/** Serves `origin` under a path prefix, and nothing outside it. */
export async function startProxy(origin) {
  const prefix = "/games/plants";
  const server = createServer((asked, answer) => {
    if (!asked.url.startsWith(`${prefix}/`)) return answer.writeHead(404).end();
    const { method, headers } = asked;
    request(origin, { path: asked.url.slice(prefix.length), method, headers }, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode, reply.headers)),
    )
      .on("error", () => answer.writeHead(502).end())
      .end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${prefix}`, stop };
}

export function launchBrowser(...flags) {
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: flags });
}

/** Runs `code` in LÖVE, and returns a screenshot of each of a few frames. */
export async function runLove(folder, code, variables = {}) {
  const game = join(folder, "game");
  await cp(join(root, "tests/clients/love"), game, { recursive: true });
  await writeFile(join(game, "example.lua"), code);
  const env = { ...process.env, ...variables, XDG_DATA_HOME: folder };
  await run("xvfb-run", ["-a", "love", game], { env });

  const saved = join(folder, "love/game");
  return Promise.all((await readdir(saved)).map((name) => readFile(join(saved, name))));
}

/**
 * A blank page. The test fails if it ends with anything left in `errors`, so one that provokes an
 * error must take it out.
 */
export async function newPage(t, browser, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  const errors = [];
  const requests = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("request", (sent) => requests.push(sent));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  return { page, errors, requests };
}

/** Takes out the browser's own notes of replies with `status`, of which there must be some. */
export async function expectRefusals(errors, status) {
  const isExpected = (error) => error.includes(`status of ${status}`);
  await eventually(() => assert.ok(errors.some(isExpected), `there was no ${status}`));
  errors.splice(0, errors.length, ...errors.filter((error) => !isExpected(error)));
}

/** Repeats `check` until it stops throwing. */
export async function eventually(check) {
  for (let left = RETRIES; ; left--) {
    try {
      return await check();
    } catch (error) {
      if (left === 0) throw error;
    }
    await sleep(RETRY_MS);
  }
}

export const assertText = (locator, pattern) =>
  eventually(async () => assert.match(await locator.textContent(), pattern));

export async function fetchBytes(url) {
  const reply = await fetch(url);
  assert.equal(reply.status, 200, url);
  return Buffer.from(await reply.arrayBuffer());
}

export const readDataUrl = (text) => PNG.sync.read(Buffer.from(text.split(",")[1], "base64"));

export const readCanvas = async (locator) =>
  readDataUrl(await locator.evaluate((canvas) => canvas.toDataURL()));

export const pixel = (image, x, y) => image.data.readUInt32BE(4 * (y * image.width + x));

/** Whether every inked pixel of `sprite` is on `screen`. */
export function showsSprite(screen, sprite, left = 0, top = 0) {
  for (let y = 0; y < sprite.height; y++) {
    for (let x = 0; x < sprite.width; x++) {
      const ink = pixel(sprite, x, y);
      if (ink & 0xff && pixel(screen, left + x, top + y) !== ink) return false;
    }
  }
  return true;
}

export async function assertFitsScreen(page) {
  const width = await page.locator("html").evaluate((html) => html.scrollWidth);
  assert.equal(width, page.viewportSize().width);
}
