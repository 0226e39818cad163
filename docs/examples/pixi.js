import { AnimatedSprite, Application, Assets, TextureSource } from "pixi.js";

const coppice = new URLSearchParams(location.search).get("coppice") ?? "http://127.0.0.1:8080";

TextureSource.defaultOptions.scaleMode = "nearest";
const app = new Application();
await app.init({ width: 480, height: 240, background: "#b4cbd0", preference: "webgl" });
document.body.append(app.canvas);

/** @type {import("pixi.js").Spritesheet} */
const atlas = await Assets.load(`${coppice}/v1/strip/seed=7/season=autumn/oak.json`);
const oak = new AnimatedSprite(atlas.animations.wind);
oak.position.set(240, 200); // The atlas puts the anchor at the foot of the trunk.
oak.scale.set(2);
oak.animationSpeed = 10 / 60;
oak.play();
app.stage.addChild(oak);
