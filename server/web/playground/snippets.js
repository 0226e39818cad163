// Code that puts the present picture in a game.
import { isLoop, isScene } from "../shared/request.js";
import { convert, inOneRow, stillOf } from "./outputs.js";

/** @import { Request } from "../shared/request.js" */

/**
 * @typedef {object} Engine
 * @property {(request: Request) => Request} reads the form of the picture that suits it
 * @property {(url: string, request: Request) => string} write
 */

/**
 * A scene has no strip and a rig needs the wind module, so engines are given those as stills.
 * @param {Request} request
 * @param {string} format
 */
const framesAs = (request, format) => ({
  ...(request.route === "strip" ? request : stillOf(request)),
  format,
});

/**
 * A form that the headers alone describe.
 * @param {Request} request
 */
const plainRow = (request) => framesAs(inOneRow(request), "png");

/** @param {Request} request */
const placeOf = (request) => (isScene(request) ? "0, 0" : "240, 200");

/** @type {Engine["write"]} */
function pixi(url, request) {
  const sprite = isLoop(request)
    ? `const frames = atlas.animations.wind.map((texture, index) => (
  { texture, time: atlas.data.frames[index].duration }
));
const plant = new PIXI.AnimatedSprite(frames);
plant.anchor.copyFrom(frames[0].texture.defaultAnchor);
plant.play();`
    : `const plant = new PIXI.Sprite(atlas.textures[0]);`;
  return `const url = "${url}";
const atlas = await PIXI.Assets.load(url);
atlas.textureSource.scaleMode = "nearest";
${sprite}
plant.position.set(${placeOf(request)});
app.stage.addChild(plant);`;
}

/** @type {Engine["write"]} */
function phaser(url, request) {
  const key = encodeURIComponent(request.name);
  const play = `
  plant.anims.createFromAseprite("${key}");
  plant.play({ key: "wind", repeat: -1 });`;
  return `// In your scene, with pixelArt: true in the game's configuration.
preload() {
  const url = "${url}";
  this.load.json("${key}-atlas", url);
  this.load.once("filecomplete-json-${key}-atlas", (key, type, atlas) => {
    this.load.aseprite("${key}", new URL(atlas.meta.image, url).href, atlas);
  });
}

create() {
  const plant = this.add.sprite(${placeOf(request)}, "${key}", "0");${isLoop(request) ? play : ""}
}`;
}

/** @type {Engine["write"]} */
const love = (url, request) => `local url = "${url}"
local body, status, headers = require("socket.http").request(url)
assert(status == 200, body or status)
local image = love.graphics.newImage(love.filesystem.newFileData(body, "plant.png"))
image:setFilter("nearest")

local count = tonumber(headers["sprite-frames"])
local seconds = math.max(headers["sprite-duration"] / 1000, 0.001)
local x, y = headers["sprite-anchor"]:match("(.+),(.+)")
local width, height = image:getWidth() / count, image:getHeight()
local quad = love.graphics.newQuad(0, 0, width, height, image)

function love.draw()
  quad:setViewport(math.floor(love.timer.getTime() / seconds % 1 * count) * width, 0, width, height)
  love.graphics.draw(image, quad, ${placeOf(request)}, 0, 1, 1, tonumber(x), tonumber(y))
end`;

/** @type {Engine["write"]} */
const godot = (
  url,
  request,
) => `# Needs docs/examples/coppice_plant.gd, from Coppice's source, in your project.
var plant := CoppicePlant.new()
plant.url = "${url}"
plant.position = Vector2(${placeOf(request)})
add_child(plant)`;

/** @type {Engine["write"]} */
const html = (url, { name }) =>
  `<img src="${url}"\n     alt="${encodeURIComponent(name)}" style="image-rendering: pixelated">`;

/**
 * The daemon's own path, without the prefix of any proxy.
 * @type {Engine["write"]}
 */
function shell(url) {
  const path = url.slice(url.lastIndexOf("/v1/"));
  const file = url.slice(url.lastIndexOf("/") + 1);
  const offline = `# With no daemon:\ncoppice render '${path}' -o '${file}'`;
  if (/\.a?png$/.test(file)) return `curl -fO '${url}'\n\n${offline}`;
  return `curl -fO '${url}'
curl -fO '${url.slice(0, -file.length)}'"$(jq -r '.meta.image // .image' '${file}')"

${offline}`;
}

/** @type {Record<string, Engine>} */
export const ENGINES = {
  PixiJS: { reads: (request) => framesAs(request, "json"), write: pixi },
  Phaser: { reads: (request) => framesAs(request, "json"), write: phaser },
  Godot: { reads: plainRow, write: godot },
  LÖVE: { reads: plainRow, write: love },
  HTML: {
    reads: (request) =>
      isLoop(request) ? convert(request, { ...request, format: "apng" }) : stillOf(request),
    write: html,
  },
  Shell: { reads: (request) => request, write: shell },
};
