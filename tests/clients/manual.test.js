// Does what the README and the manual say, against a real daemon.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { mkdir, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { fetchBytes, makeScratch, PATIENCE, root, run, startDaemonBy } from "./harness.js";

const USUAL_ORIGIN = "http://127.0.0.1:8080";

/** The README's commands that are not run by its test, and what runs each instead. */
const RUN_ELSEWHERE = [
  /^\.\/bootstrap run\b/, // starts the daemon below
  /^\.\/bootstrap test\b/, // CI's test stage
  /^autoreconf -i && /, // CI's dist stage
];

const TRANSCRIPT = /^ {4}\$ (.*)\n((?: {4}(?!\$ ).*\n)*)/gm;
const REQUEST = /\/v1\/[^\s`'"()]+\.(?:a?png|json|tsj)\b(?:\?[^\s`'"()]+)?|(?<=`)\/[a-z]+(?=`)/g;
const PLACEHOLDER = /[{<]|[A-Z]{4}/;
const OF_REQUEST_LIST = /^\/v1\/(?!sheet).*\d\.\.\d/;
const ADMIN_ROUTES = ["/dashboard", "/metrics", "/v1/stats.json"];

const read = (page) => readFileSync(join(root, page), "utf8");
const manual = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
const pages = ["README.md", ...manual.map((name) => `docs/${name}`)];

let scratch, daemon;

/** The manual's example species are served, since its URLs name them. */
async function saveSpecies(folder) {
  await mkdir(folder);
  for (const [, text] of read("docs/species.md").matchAll(/^```json\n(.*?)^```/gms)) {
    await writeFile(join(folder, `${JSON.parse(text).id}.json`), text);
  }
}

before(async () => {
  scratch = await makeScratch();
  const species = join(scratch.path, "manual-species");
  await saveSpecies(species);
  await symlink(join(root, "build"), join(scratch.path, "build"));
  await writeFile(join(scratch.path, ".curlrc"), "fail-with-body\n");
  daemon = await startDaemonBy([join(root, "bootstrap"), "run"], ["--species-dir", species]);
}, PATIENCE);

after(() => Promise.all([daemon.stop(), scratch.remove()]));

/** Runs in an empty folder, with the program on the path and the daemon at its usual address. */
function shell(command) {
  const cwd = scratch.path;
  const PATH = `${join(root, "build")}:${process.env.PATH}`;
  const env = { PATH, HOME: cwd, CURL_HOME: cwd };
  return run("sh", ["-ec", command.replaceAll(USUAL_ORIGIN, daemon.url)], { cwd, env });
}

test("the README's commands work", PATIENCE, async () => {
  const blocks = read("README.md").match(/(?<=\n\n)(?: {4}.*\n)+/g);
  const scripts = blocks.map((block) =>
    block
      .split("\n")
      .map((line) => line.slice(4))
      .filter((line) => !RUN_ELSEWHERE.some((pattern) => pattern.test(line)))
      .join("\n"),
  );
  assert.match(scripts.join(), /curl/);
  for (const script of scripts) await shell(script);
});

test("the API manual's transcripts are true", async () => {
  const transcripts = [...read("docs/api.md").matchAll(TRANSCRIPT)];
  assert.ok(transcripts.length > 0);
  for (const [, command, output] of transcripts) {
    assert.equal((await shell(command)).stdout, output.replace(/^ {4}/gm, ""));
  }
});

test("every URL in the manual is served", PATIENCE, async () => {
  const named = pages.flatMap((page) => read(page).replace(TRANSCRIPT, "").match(REQUEST) ?? []);
  const paths = new Set(named.filter((path) => !PLACEHOLDER.test(path)));
  assert.ok(paths.has("/healthz") && paths.has("/v1/sprite/palette=grove-16/oak.png"));
  for (const path of paths) {
    if (OF_REQUEST_LIST.test(path)) await shell(`echo '${path}' | coppice export - exported`);
    else await fetchBytes((ADMIN_ROUTES.includes(path) ? daemon.admin : daemon.url) + path);
  }
});

/** As GitHub makes them. */
function anchorsOf(page) {
  const headings = read(page).match(/(?<=^#+ ).*/gm);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test("every relative link leads somewhere", () => {
  const broken = [];
  for (const page of pages) {
    const prose = read(page).replace(/^```.*?^```|`[^`\n]*`|^ {4}[^\n]*/gms, "");
    for (const [, path, anchor] of prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      const exists = existsSync(join(root, target));
      if (!exists || (anchor && !anchorsOf(target).includes(anchor))) {
        broken.push(`${page} links to ${path}#${anchor ?? ""}`);
      }
    }
  }
  assert.deepEqual(broken, []);
});

test("the API manual describes and pictures every parameter", async () => {
  const { components } = JSON.parse(await fetchBytes(`${daemon.url}/v1/openapi.json`));
  const text = read("docs/api.md");
  for (const { name, in: place } of Object.values(components.parameters)) {
    if (place !== "query") continue;
    assert.match(text, new RegExp(`^\\| \\[?\`${name}\\b`, "m"), name);
    if (name !== "rev" && name !== "sig") assert.match(text, new RegExp(`!\\[${name}[.=]`), name);
  }
});
