// Holds species files to the schema with a standard validator, and the schema to the program.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import Ajv from "ajv";

const root = fileURLToPath(new URL("../..", import.meta.url));
const coppice = join(root, "build/coppice");
const schema = JSON.parse(execFileSync(coppice, ["species", "schema"]));
const validate = new Ajv({ strict: true, keywords: ["x-methods"] }).compile(schema);
const scratch = mkdtempSync(join(tmpdir(), "coppice-schema-"));

after(() => rmSync(scratch, { recursive: true }));

function speciesIn(folder) {
  return readdirSync(join(root, folder), { recursive: true })
    .filter((name) => name.endsWith(".json"))
    .map((name) => JSON.parse(readFileSync(join(root, folder, name))))
    .filter((file) => "id" in file && !("sizes" in file));
}

function assertValid(file) {
  assert.ok(validate(file), `${file.id}: ${JSON.stringify(validate.errors)}`);
}

function loads(file) {
  const path = join(scratch, "file.json");
  writeFileSync(path, JSON.stringify(file));
  return spawnSync(coppice, ["species", "check", path]).status === 0;
}

test("every built-in species is valid", () => {
  const files = speciesIn("core/species");
  const catalog = JSON.parse(execFileSync(coppice, ["render", "/v1/species.json"]));
  assert.equal(files.length, catalog.species.length);
  files.forEach(assertValid);
});

test("the frozen files of format 1 are valid", () => {
  const files = speciesIn("tests/core/format-1");
  assert.equal(files.length, 5);
  files.forEach(assertValid);
});

test("the manual's examples are valid, and load", () => {
  const manual = readFileSync(join(root, "docs/species.md"), "utf8");
  const files = [...manual.matchAll(/```json\n(.*?)```/gs)].map((match) => JSON.parse(match[1]));
  assert.ok(files.length > 0);
  for (const file of files) {
    assertValid(file);
    assert.ok(loads(file), file.id);
  }
});

test("the schema and the program refuse the same values", () => {
  for (const members of [
    { format: 2 },
    { id: "My Oak" },
    { colour: 1 },
    { trunk: { girth: 0.21 } },
    { trunk: { grith: 0.1 } },
    { method: "magic" },
    { crown: { profile: [1] } },
    { bark: { ramp: "102030 405060" } },
    { seasons: { winter: { snow: 2 } } },
    { ages: { old: { name: "Elder" } } },
    { ages: { old: { trunk: { lean: -1 } } } },
  ]) {
    const file = { format: 1, id: "mine", extends: "oak", ...members };
    assert.deepEqual([validate(file), loads(file)], [false, false], JSON.stringify(members));
  }
});
