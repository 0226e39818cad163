// The dashboard, in a browser and in Grafana's form.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { quantile } from "../../server/web/dashboard/samples.js";
import { SCALES } from "../../server/web/dashboard/scales.js";
import {
  assertFitsScreen,
  assertText,
  eventually,
  expectRefusals,
  fetchBytes,
  launchBrowser,
  makeScratch,
  newPage,
  PATIENCE,
  PHONE,
  readCanvas,
  root,
  startDaemon,
  startProxy,
  WITHOUT_GPU,
} from "./harness.js";

const TOKEN = "an-example-token-0123456789";

let browser, scratch;

before(
  async () => ([browser, scratch] = await Promise.all([launchBrowser(WITHOUT_GPU), makeScratch()])),
);
after(() => Promise.all([browser.close(), scratch.remove()]));

async function serve(t, ...flags) {
  const daemon = await startDaemon(...flags);
  const proxy = await startProxy(daemon.admin);
  t.after(() => Promise.all([proxy.stop(), daemon.stop()]));
  return { daemon, dashboard: `${proxy.url}/dashboard` };
}

async function request(daemon, path, times) {
  for (let sent = 0; sent < times; sent++) await fetchBytes(`${daemon.url}/v1/${path}`);
}

const plot = (page, name) => page.getByRole("region", { name });

const assertDrawn = (canvas) =>
  eventually(async () => assert.ok((await readCanvas(canvas)).data.some(Boolean)));

test("it plots live traffic, and pictures what is most requested", PATIENCE, async (t) => {
  const { daemon, dashboard } = await serve(t);
  const { page } = await newPage(t, browser);
  await page.goto(dashboard);
  await assertText(plot(page, "Requests"), /0 a second/);
  assert.ok(await page.getByText("Nothing yet").isVisible());
  await assertText(plot(page, "Disk cache"), /Off/);

  await request(daemon, "strip/seed=%3Cb%3E/oak.png", 9);
  await assertText(plot(page, "Requests"), /served [1-9]/);
  await assertText(plot(page, "Memory cache"), /KiB of 128 MiB, in 1 reply/);

  await assertText(page.locator("#top li"), /^oak9strip seed=<b>$/);
  await assertDrawn(page.locator("#top canvas"));

  await page.goto("about:blank");
});

test("it turns counters into rates, and survives an outage and a restart", PATIENCE, async (t) => {
  const { daemon, dashboard } = await serve(t);
  const stats = JSON.parse(await fetchBytes(`${daemon.admin}/v1/stats.json`));
  const fresh = structuredClone(stats);
  const { page, errors } = await newPage(t, browser);

  let reply = { json: stats };
  await page.route("**/stats.json", (route) => route.fulfill(reply));
  await page.clock.pauseAt(0);
  await page.goto(dashboard);
  const status = page.getByRole("status");
  await assertText(status, /Live/);

  Object.assign(stats.requests, { total: 100, by_status: { 200: 80, 304: 10, 404: 6, 503: 4 } });
  stats.hits = { memory: 63, disk: 18, miss: 9 };
  stats.queue.waiting = 7;
  stats.latency.counts.memory[0] = 100;
  await page.clock.runFor(1000);
  await assertText(plot(page, "Requests"), /100 a second.*served 904xx 65xx 4$/);
  await assertText(plot(page, "Hits by tier"), /90% from the cache.*memory 63disk 18miss 9$/);
  await assertText(plot(page, "Latency"), /5 µs median/);
  await assertText(plot(page, "Render queue"), /7 waiting/);

  reply = { status: 502 };
  await page.clock.runFor(1000);
  await assertText(status, /answered 502/);
  await expectRefusals(errors, 502);

  reply = { json: fresh };
  await page.clock.runFor(1000);
  await assertText(status, /Live/);
  await page.clock.runFor(1000);
  await assertText(plot(page, "Requests"), /Requests0 a second/);

  await plot(page, "Requests").locator("svg").hover();
  await assertText(plot(page, "Requests"), /100 a second.*3 s ago/);
  assert.doesNotMatch(await page.locator("main").innerHTML(), /NaN|Infinity/);
});

test("on a phone, it asks for the token and fetches pictures with it", PATIENCE, async (t) => {
  const file = join(scratch.path, "token");
  await writeFile(file, `${TOKEN}\n`);
  const { daemon, dashboard } = await serve(t, "--admin-token-file", file);
  await request(daemon, "scene/meadow.png", 3);

  const { page, errors, requests } = await newPage(t, browser, PHONE);
  await page.goto(dashboard);
  await page.getByLabel("Token").waitFor();
  await assertFitsScreen(page);
  await page.keyboard.type("wrong\n");
  await assertText(page.getByRole("alert"), /not the token/);
  await page.keyboard.type(`${TOKEN}\n`);

  await assertDrawn(page.locator("#top canvas"));
  await assertText(plot(page, "Memory cache"), /KiB/);
  await assertFitsScreen(page);
  await expectRefusals(errors, 401);
  assert.ok(![page, ...requests].some((one) => one.url().includes(TOKEN)));
  await page.goto("about:blank");
});

test("quantiles lie within their buckets", () => {
  const bounds = [10, 20, 40];
  assert.equal(quantile(0.5, [0, 4, 0, 0], bounds), 15);
  assert.equal(quantile(0.75, [1, 1, 2, 0], bounds), 30);
  assert.equal(quantile(0.99, [1, 0, 0, 9], bounds), 40);
  assert.equal(quantile(0.5, [0, 0, 0, 0], bounds), NaN);
});

test("every scale holds its greatest value", () => {
  for (const [name, scale] of Object.entries(SCALES)) {
    for (const most of [0, 0.00003, 0.7, 2, 999, 1000, 1025, 6.1e9]) {
      const place = scale(most).place(most);
      assert.ok(place >= 0 && place <= 1, `${name} puts ${most} at ${place}`);
    }
  }
});

test("Grafana asks only for metrics and labels that are exported", async (t) => {
  const { daemon } = await serve(t);
  const exported = String(await fetchBytes(`${daemon.admin}/metrics`)).split("\n");
  const { panels, templating } = JSON.parse(await readFile(join(root, "docker/grafana.json")));
  const targets = panels.flatMap((panel) => panel.targets);
  const variables = templating.list.filter(({ type }) => type === "query");
  assert.ok(targets.length > 0);

  for (const { expr, query = expr, legendFormat = "" } of [...targets, ...variables]) {
    const [, metric] = query.match(/(\w+)\{/) ?? query.match(/^label_values\((\w+)/);
    const line = exported.find((one) => one.split(/[{ ]/)[0] === metric);
    assert.ok(line, `${metric} is not exported`);

    const grouped = query.match(/by \((.*?)\)/)?.[1].split(", ") ?? [];
    const named = legendFormat.match(/(?<=\{\{)\w+/g) ?? [];
    for (const label of [...grouped, ...named].filter((one) => one !== "instance")) {
      assert.match(line, new RegExp(`[{,]${label}=`));
    }
  }
});
