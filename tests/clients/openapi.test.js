// The OpenAPI document is valid, and true of the daemon that serves it.
import SwaggerParser from "@apidevtools/swagger-parser";
import Ajv from "ajv/dist/2020.js";
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { program, run, startDaemon } from "./harness.js";

const FILES = { "{species}": "oak", "{name}": "oak", "{preset}": "meadow" };
const ajv = new Ajv({ strict: false, validateFormats: false });

let daemon, document, operations;

before(async () => {
  daemon = await startDaemon();
  const reply = await fetch(`${daemon.url}/v1/openapi.json`);
  document = await SwaggerParser.validate(await reply.json());
  operations = Object.entries(document.paths).map(([path, { get }]) => ({
    ...get,
    url: daemon.url + path.replace(/\{\w+\}/, (file) => FILES[file]),
  }));
});

after(() => daemon.stop());

async function assertDescribed(operation, query, status) {
  const url = `${operation.url}?${query}`;
  const reply = await fetch(url, { redirect: "manual" });
  assert.equal(reply.status, status, url);

  const { headers = {}, content } = operation.responses[status];
  for (const name of Object.keys(headers)) assert.ok(reply.headers.has(name), `${url}: ${name}`);
  for (const name of reply.headers.keys()) {
    const isDescribed = Object.keys(headers).some((one) => one.toLowerCase() === name);
    assert.ok(isDescribed || !name.startsWith("sprite-"), `${url}: ${name}`);
  }

  const body = await reply.text();
  if (!content) return;
  const [type] = reply.headers.get("Content-Type").split(";");
  assert.deepEqual(Object.keys(content), [type], url);
  if (type.endsWith("json")) {
    assert.ok(ajv.validate(content[type].schema, JSON.parse(body)), `${url}: ${ajv.errorsText()}`);
  }
}

const sprite = () => operations.find(({ operationId }) => operationId === "sprite_as_png");

test("its server is the daemon's root, under any prefix", () => {
  assert.equal(document.openapi, "3.1.0");
  const served = "https://example.com/plants/v1/openapi.json";
  assert.equal(new URL(document.servers[0].url, served).href, "https://example.com/plants/");
});

test("operations have distinct ids", () => {
  assert.equal(new Set(operations.map(({ operationId }) => operationId)).size, operations.length);
});

test("every operation answers as described", async () => {
  for (const operation of operations) {
    await assertDescribed(operation, "", 200);
    await assertDescribed(operation, "no-such-parameter=1", 400);
    if (operation.responses[307]) await assertDescribed(operation, "rev=0", 307);
  }
});

test("it has every parameter that the help has", async () => {
  const { stdout } = await run(program, ["render", "--help"]);
  const helped = stdout.slice(stdout.search(/^Parameters/m)).match(/(?<=^ {2})[a-z_]+/gm);
  const parameters = Object.values(document.components.parameters);
  const described = parameters.filter((one) => one.in === "query").map(({ name }) => name);
  assert.deepEqual(new Set(described), new Set(helped));
});

test("its ranges, keywords and defaults are the daemon's", async () => {
  const tagOf = async (url) => (await fetch(url, { method: "HEAD" })).headers.get("ETag");
  const seen = new Set();

  for (const operation of operations.filter(({ url }) => url.endsWith(".png"))) {
    for (const parameter of operation.parameters) {
      if (parameter.in !== "query" || seen.has(parameter)) continue;
      seen.add(parameter);
      const { name, schema } = parameter;
      const { minimum, maximum } = schema;
      const companion = name === "layer" ? "&shadow=under" : "";

      const limits = minimum === undefined ? [] : [minimum, maximum];
      for (const value of [...(schema.enum ?? []), ...(schema.examples ?? []), ...limits]) {
        const sparse = name === "width" ? "&density=0" : "";
        await assertDescribed(operation, `${name}=${value}${companion}${sparse}`, 200);
      }
      for (const value of limits.length ? [minimum - 1, maximum + 1] : []) {
        await assertDescribed(operation, `${name}=${value}`, 400);
      }
      if ("default" in schema) {
        const spelled = `${operation.url}?${name}=${schema.default}`;
        assert.equal(await tagOf(spelled), await tagOf(operation.url), spelled);
      }
    }
  }
  assert.deepEqual(sprite().parameters.find(({ name }) => name === "size").schema, {
    type: "integer",
    minimum: 8,
    maximum: 256,
    default: 64,
  });
});
