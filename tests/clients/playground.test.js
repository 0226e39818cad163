// Clicks through the playground, which is served under a path prefix throughout.
import assert from "node:assert/strict";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { after, before, test } from "node:test";
import { PNG } from "pngjs";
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
  program,
  readCanvas,
  run,
  showsSprite,
  startDaemon,
  startProxy,
  WITHOUT_GPU,
} from "./harness.js";

const KEY = "an-example-key-0123456789";
const INSECURE_HOST = "plants.test";

let browser, scratch, keys, daemon, proxy, signing;

before(async () => {
  scratch = await makeScratch();
  keys = join(scratch.path, "keys");
  await writeFile(keys, `${KEY}\n`);
  [browser, daemon, signing] = await Promise.all([
    launchBrowser(
      WITHOUT_GPU,
      `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`,
      "--no-proxy-server",
    ),
    startDaemon(),
    startDaemon("--signing-key-file", keys),
  ]);
  proxy = await startProxy(daemon.url);
});

after(() =>
  Promise.all([browser.close(), proxy.stop(), daemon.stop(), signing.stop(), scratch.remove()]),
);

/** Motion is reduced unless a test asks for it, so that a loop rests on its first frame. */
async function open(t, address = "", { site = proxy.url, prepare, ...options } = {}) {
  const opened = await newPage(t, browser, { reducedMotion: "reduce", ...options });
  await prepare?.(opened.page);
  await opened.page.goto(`${site}/${address}`);
  await opened.page.locator("#bench").waitFor();
  return opened;
}

const button = (page, name) => page.getByRole("button", { name, exact: true });
const choice = (page, group, name) =>
  page
    .getByRole("radiogroup", { name: group, exact: true })
    .getByRole("radio", { name, exact: true });
const urlBox = (page) => page.getByRole("textbox", { name: "URL", exact: true });
const openGroup = (page, title) => page.locator("summary", { hasText: title }).click();

const assertUrl = (page, path) =>
  eventually(async () => assert.equal(await urlBox(page).inputValue(), `${proxy.url}/v1/${path}`));

async function assertShows(page, path) {
  const sprite = PNG.sync.read(await fetchBytes(`${daemon.url}/v1/${path}`));
  await eventually(async () => {
    const canvas = await readCanvas(page.locator("#canvas"));
    assert.ok(canvas.height === sprite.height && showsSprite(canvas, sprite), `not ${path}`);
  });
}

const assertLoaded = (images) =>
  eventually(async () => {
    const widths = await images.evaluateAll((all) => all.map((image) => image.naturalWidth));
    assert.ok(widths.length > 0 && !widths.includes(0));
  });

async function enter(input, text) {
  await input.fill(text);
  await input.press("Enter");
}

/** Returns the path of the saved file. */
async function download(page, name = "Download") {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = join(scratch.path, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

test("it opens on a swaying wood, whose trees can be taken home", PATIENCE, async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const { page, requests } = await open(t, "", { reducedMotion: "no-preference", permissions });

  const tree = page.locator("#wood button").last();
  await tree.waitFor();
  for (const part of ["#wood", "#canvas"]) {
    const first = await page.locator(part).screenshot();
    await eventually(async () => assert.notDeepEqual(await page.locator(part).screenshot(), first));
  }

  const species = (await tree.textContent()).toLowerCase().replaceAll(" ", "-");
  await tree.click();
  await eventually(async () => assert.match(await urlBox(page).inputValue(), /season=autumn/));
  await button(page, "Copy URL").click();
  await button(page, "Copied").waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(copied, new RegExp(`^${proxy.url}/v1/strip/seed=\\d+/.*/${species}.png$`));
  await fetchBytes(copied);

  const strays = requests
    .map((sent) => sent.url())
    .filter((url) => !url.startsWith(proxy.url) || url.includes("?"));
  assert.deepEqual(strays, []);
});

test("the gallery has everything, and finds it by any of its names", PATIENCE, async (t) => {
  const { page } = await open(t);
  const { species } = JSON.parse(await fetchBytes(`${daemon.url}/v1/species.json`));
  const shown = page.locator("#gallery label:visible");
  const scenes = await page.locator("#gallery .of-scene label").count();
  assert.equal(await shown.count(), species.length + scenes);

  await page.getByRole("searchbox").fill("  PINUS  sylv");
  assert.deepEqual(await shown.allTextContents(), ["Scots pine"]);
  await assertLoaded(shown.locator("img"));
  await shown.click();
  await assertShows(page, "sprite/seed=7/phase=0/scots-pine.png");

  await enter(page.getByRole("searchbox"), "meadow");
  await assertUrl(page, "scene/seed=7/meadow.apng");
  await assertShows(page, "scene/seed=7/phase=0/meadow.png");
  await page.getByRole("slider", { name: "Frame", exact: true }).fill("4");
  await assertShows(page, "scene/seed=7/phase=0.25/meadow.png");

  await page.goBack();
  await assertUrl(page, "strip/seed=7/scots-pine.png");
});

test("controls and rows change the URL, and the address keeps it all", PATIENCE, async (t) => {
  const { page } = await open(t, "#v1/strip/tulip.png");
  await choice(page, "Bloom", "yellow").click();
  assert.equal(await choice(page, "Bloom", "blue").count(), 0);
  await choice(page, "Seeds", "3").click();
  await choice(page, "Seasons", "spring").click();
  await choice(page, "Ages", "old").click();
  await assertLoaded(page.locator("#rows img"));
  await page.getByRole("slider", { name: "Size" }).fill("40");
  await page.getByRole("switch", { name: "Leaves" }).click();
  await openGroup(page, "Colour");
  await choice(page, "Palette", "grove-16").click();
  await assertLoaded(page.locator("[data-name=palette] img"));
  await choice(page, "Ground", "Checkered").click();
  await page.getByLabel("Zoom").selectOption("3×");

  const pairs = "seed=3/size=40/season=spring/age=old/bloom=yellow/leaves=1/palette=grove-16";
  await assertUrl(page, `strip/${pairs}/tulip.png`);
  await page.waitForURL(`**/#v1/strip/${pairs}/tulip.png;ground=checkered&zoom=3`);

  await page.reload();
  await assertShows(page, `sprite/${pairs}/phase=0/tulip.png`);
  assert.ok(await choice(page, "Season", "spring").isChecked());
  assert.ok(await choice(page, "Ground", "Checkered").isChecked());
  const { width } = await readCanvas(page.locator("#canvas"));
  assert.equal((await page.locator("#canvas").boundingBox()).width, 3 * width);

  await button(page, "Reset size").click();
  await assertUrl(page, `strip/${pairs.replace("size=40/", "")}/tulip.png`);
  await button(page, "Reset all").click();
  await assertUrl(page, "strip/tulip.png");
});

test("every parameter has a control, and every preview can be drawn", PATIENCE, async (t) => {
  const api = JSON.parse(await fetchBytes(`${daemon.url}/v1/openapi.json`));
  const { page } = await open(t, "", { viewport: { width: 1280, height: 3600 } });

  for (const [path, file] of [
    ["/v1/sprite/{species}.png", "v1/sprite/rose.png"],
    ["/v1/scene/{preset}.png", "v1/scene/pond.png"],
  ]) {
    await enter(urlBox(page), file);
    const closed = page.locator("#controls details:not([open]) summary");
    while ((await closed.count()) > 0) await closed.first().click();

    const expected = api.paths[path].get.parameters
      .map(({ $ref }) => api.components.parameters[basename($ref)])
      .filter((one) => one.in === "query" && !["rev", "sig", "tune"].includes(one.name));
    const fields = page.locator("#controls .field");
    const names = await fields.evaluateAll((all) => all.map((field) => field.dataset.name));
    assert.deepEqual(names.sort(), expected.map(({ name }) => name).sort());
    await assertLoaded(page.locator("#controls label:visible img"));
  }
});

test("a parameter that the page has never heard of gets a control", PATIENCE, async (t) => {
  const api = JSON.parse(await fetchBytes(`${daemon.url}/v1/openapi.json`));
  const schema = { type: "integer", minimum: 0, maximum: 50, default: 0 };
  api.components.parameters.v = { name: "v", in: "query", description: "New.", schema };
  api.paths["/v1/strip/{species}.png"].get.parameters.push({ $ref: "#/components/parameters/v" });

  const prepare = (page) => page.route("**/openapi.json", (route) => route.fulfill({ json: api }));
  const { page } = await open(t, "", { prepare });
  await openGroup(page, "More");
  await page.getByRole("slider", { name: "V", exact: true }).fill("12");
  await assertUrl(page, "strip/seed=7/v=12/oak.png");
});

test("downloads are the daemon's files, and atlases bring their images", PATIENCE, async (t) => {
  const { page } = await open(t, "#v1/strip/seed=2/birch.png");
  const served = (path) => fetchBytes(`${daemon.url}/v1/${path}`);
  const save = async (format) => (await choice(page, "Format", format).click(), download(page));

  assert.deepEqual(await readFile(await save("Strip")), await served("strip/seed=2/birch.png"));
  assert.deepEqual(await readFile(await save("APNG")), await served("strip/seed=2/birch.apng"));

  await page.getByRole("slider", { name: "Frame", exact: true }).fill("8");
  const still = await served("sprite/seed=2/phase=0.5/birch.png");
  assert.deepEqual(await readFile(await save("PNG")), still);

  for (const [format, route, name] of [
    ["Atlas", "strip", "birch.json"],
    ["Tiled", "strip", "birch.tsj"],
    ["Rig", "rig", "birch.json"],
  ]) {
    const folder = join(scratch.path, format);
    await run("unzip", [await save(format), "-d", folder]);
    const text = await readFile(join(folder, name));
    assert.deepEqual(text, await served(`${route}/seed=2/${name}`));

    const { meta, image = meta.image } = JSON.parse(text);
    assert.deepEqual((await readdir(folder)).sort(), [name, image].sort());
    assert.deepEqual(
      await readFile(join(folder, image)),
      await served(`${route}/seed=2/birch.png`),
    );
  }
});

test("tuned sliders save as a species that draws the same", PATIENCE, async (t) => {
  const { page } = await open(t, "#v1/sprite/oak.png");
  await openGroup(page, "Make it your own species");
  const field = (path) => page.locator(`[data-name="tune.${path}"]`);
  await field("crown.width").getByRole("slider").fill("0.8");
  await page.locator("#sliders summary", { hasText: "Trunk" }).click();
  await enter(field("trunk.girth").getByRole("spinbutton"), "0.1");
  assert.equal(await field("whorls.count").count(), 0);

  const tuned = "sprite/tune.crown.width=0.8/tune.trunk.girth=0.1/oak.png";
  await assertUrl(page, tuned);
  await assertShows(page, tuned);

  await page.getByLabel("Your species’ id").fill("stout-oak");
  const file = await download(page, "Save as species file");
  const folder = join(scratch.path, "species");
  await mkdir(folder);
  await writeFile(join(folder, basename(file)), await readFile(file));
  const words = ["render", "stout-oak", "--species-dir", folder];
  const { stdout } = await run(program, words, { encoding: "buffer" });
  assert.deepEqual(stdout, await fetchBytes(`${daemon.url}/v1/${tuned}`));

  await choice(page, "Plants", "Elm").click();
  await assertUrl(page, "sprite/elm.png");
});

test("what people type is understood, explained or kept as text", PATIENCE, async (t) => {
  const { page, errors } = await open(t);
  await enter(
    urlBox(page),
    " https://cdn.example.com/x/v1/Sprite/Scots%20Pine.PNG?Season=Winter&&size=64 ",
  );
  await assertUrl(page, "sprite/season=winter/scots-pine.png");

  await enter(urlBox(page), "/v1/sprite/seed=1/oak.png?seed=2");
  await assertText(page.locator("#url-problem"), /“seed” twice/);
  await enter(urlBox(page), "/v1/sheet/oak.png");
  await assertText(page.locator("#url-problem"), /cannot show sheet/);

  const seed = `<img src=x>'"/;zoom=2#é`;
  await enter(page.getByRole("textbox", { name: "Seed" }), seed);
  await page.waitForURL(/seed=%3Cimg/);
  await page.reload();
  assert.equal(await page.getByRole("textbox", { name: "Seed" }).inputValue(), seed);
  const good = `sprite/scots-pine.png?season=winter&seed=${encodeURIComponent(seed)}`;
  await assertShows(page, good);

  await enter(page.getByRole("spinbutton", { name: "Size" }), "999");
  await assertText(page.locator("#refusal-detail"), /'size' must be .* 8 to 256, but is '999'/);
  await button(page, "Go back to what worked").click();
  await page.locator("#refusal").waitFor({ state: "hidden" });
  assert.equal(await page.getByRole("spinbutton", { name: "Size" }).inputValue(), "64");

  await enter(urlBox(page), "/v1/sprite/%3Cb%3E=1/oak.png");
  await assertText(page.locator("#refusal-detail"), /'<b>' is not a parameter/);
  await expectRefusals(errors, 400);
});

test("it works by keyboard alone", PATIENCE, async (t) => {
  const { page } = await open(t);
  const { keyboard } = page;
  async function tabTo(target) {
    for (let presses = 0; presses < 40; presses++) {
      await keyboard.press("Tab");
      if (await target.evaluate((element) => element.matches(":focus-visible"))) return;
    }
    assert.fail(`Tab never reached ${target}`);
  }

  await tabTo(choice(page, "Format", "Strip"));
  await keyboard.press("ArrowRight");
  await assertUrl(page, "strip/seed=7/oak.apng");

  await assertShows(page, "sprite/seed=7/phase=0/oak.png");
  await tabTo(page.getByRole("slider", { name: "Frame", exact: true }));
  await keyboard.press("ArrowRight");
  await assertShows(page, "sprite/seed=7/phase=0.0625/oak.png");

  await tabTo(page.getByRole("searchbox"));
  await keyboard.type("cypress");
  await tabTo(choice(page, "Plants", "Italian cypress"));
  await keyboard.press("ArrowRight");
  await tabTo(choice(page, "Season", "summer"));
  await keyboard.press("ArrowRight");
  await keyboard.press("ArrowRight");
  await assertUrl(page, "strip/seed=7/season=winter/leyland-cypress.apng");
});

test("it works on a phone, where the picture stays in sight", PATIENCE, async (t) => {
  const { page } = await open(t, "", { ...PHONE, colorScheme: "dark" });
  await choice(page, "Plants", "Poppy").tap();
  await assertShows(page, "sprite/seed=7/phase=0/poppy.png");
  const { y, height } = await page.locator("#canvas").boundingBox();
  assert.ok(y >= 0 && y + height <= PHONE.viewport.height);
  await assertFitsScreen(page);

  for (const [panel, group, value] of [
    ["Adjust", "Wind", "gust"],
    ["Compare", "Decay", "1"],
    ["Code", "Engine", "Shell"],
  ]) {
    await choice(page, "Panel", panel).tap();
    await choice(page, group, value).tap();
    await assertFitsScreen(page);
  }
  await assertText(
    page.locator("#code"),
    /render '\/v1\/strip\/seed=7\/decay=1\/wind=gust\/poppy.png'/,
  );
});

test("with signing on, it signs with a key that goes nowhere", PATIENCE, async (t) => {
  const { page, errors, requests } = await open(t, "", { site: signing.url });
  await assertText(page.locator("#refusal-detail"), /needs the signing key/);
  assert.deepEqual(errors, []);

  await enter(page.getByLabel("Signing key"), "not-the-key-0123456789");
  await assertText(page.locator("#unlock-problem"), /does not accept/);
  await expectRefusals(errors, 403);

  await enter(page.getByLabel("Signing key"), ` ${KEY} `);
  await page.locator("#wood button").first().waitFor();
  await enter(page.getByRole("textbox", { name: "Seed" }), "forêt 1/2");
  await assertShows(page, "sprite/seed=for%C3%AAt%201%2F2/phase=0/oak.png");
  await assertLoaded(page.locator("#rows img"));
  await fetchBytes(await urlBox(page).inputValue());
  await choice(page, "Format", "Atlas").click();
  await run("unzip", ["-t", await download(page)]);

  const kept = await page.evaluate(
    "JSON.stringify([{ ...localStorage }, { ...sessionStorage }, document.cookie, document.getElementById('key').value])",
  );
  const sent = requests.map((one) => [one.url(), one.headers(), one.postData()]);
  assert.ok(!JSON.stringify([kept, sent, page.url()]).includes(KEY));
});

test("where a page cannot sign, it says so and opens a signed URL", PATIENCE, async (t) => {
  const site = signing.url.replace("127.0.0.1", INSECURE_HOST);
  const { page } = await open(t, "", { site });
  await assertText(page.locator("#unlock-help"), /only over HTTPS/);
  assert.ok(await page.getByLabel("Signing key").isHidden());

  const url = `${site}/v1/strip/Elm.png?size=64&seed=a+b`;
  const { stdout } = await run(program, ["sign", "--signing-key-file", keys, url]);
  await enter(urlBox(page), stdout.trim());
  await assertShows(page, "sprite/seed=a%20b/phase=0/elm.png");
  await button(page, "Copy URL").click();
  await button(page, "Copied").waitFor();
});
