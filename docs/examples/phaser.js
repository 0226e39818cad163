/* global Phaser */

const coppice = new URLSearchParams(location.search).get("coppice") ?? "http://127.0.0.1:8080";
const oak = `${coppice}/v1/strip/seed=7/season=autumn/oak`;

class Wood extends Phaser.Scene {
  preload() {
    // Phaser ignores meta.image, so fetch the image that the atlas names once that has come.
    this.load.json("oak-atlas", `${oak}.json`);
    this.load.once("filecomplete-json-oak-atlas", () => {
      const { rev } = this.cache.json.get("oak-atlas").meta.coppice;
      this.load.aseprite("oak", `${oak}.${rev}.png`, `${oak}.json?rev=${rev}`);
    });
  }

  create() {
    const tree = this.add.sprite(240, 200, "oak", "0").setScale(2);
    // Every strip's loop is named "wind", so keep the animation on its own sprite.
    tree.anims.createFromAseprite("oak");
    tree.play({ key: "wind", repeat: -1 });
  }
}

new Phaser.Game({
  width: 480,
  height: 240,
  backgroundColor: "#b4cbd0",
  pixelArt: true,
  scene: Wood,
});
