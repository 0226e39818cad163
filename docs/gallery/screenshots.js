// Retakes the pictures in playground.md. `npm run screenshots` calls this.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  fetchBytes,
  launchBrowser,
  makeScratch,
  root,
  startDaemon,
} from "../../tests/clients/harness.js";

const TRAFFIC_SECONDS = 125;
const BURSTS_A_SECOND = 10;
const PLANTS = 3000;
const SPECIES_STRIDE = 25;
const SETTLE_MS = 5000;

const scratch = await makeScratch();
const browser = await launchBrowser();
const daemon = await startDaemon("--cache", join(scratch.path, "cache.db"), "--memory-size", "4M");

async function shoot(name, url, colorScheme, wait) {
  const page = await browser.newPage({ viewport: { width: 1360, height: 940 }, colorScheme });
  await page.goto(url);
  await wait();
  await page.screenshot({ path: join(root, `docs/screenshots/${name}.png`) });
  await page.close();
}

/** A game's players: they come in waves, and mostly ask for the same few plants. */
async function play() {
  const { species } = JSON.parse(await fetchBytes(`${daemon.url}/v1/species.json`));
  const favouring = (count) => Math.floor(count * Math.random() ** 8);

  for (let burst = 0; burst < TRAFFIC_SECONDS * BURSTS_A_SECOND; burst++) {
    const length = 20 + Math.round(8 * Math.sin(burst / 70) + 4 * Math.sin(burst / 23));
    const requests = Array.from({ length }, () => {
      const seed = favouring(PLANTS);
      const { id } = species[(seed * SPECIES_STRIDE) % species.length];
      return fetchBytes(`${daemon.url}/v1/sprite/seed=${seed}/size=48/${id}.png`);
    });
    await Promise.all([...requests, sleep(1000 / BURSTS_A_SECOND)]);
  }
}

try {
  await shoot("dashboard", `${daemon.admin}/dashboard`, "dark", play);
  await shoot("playground", daemon.url, "light", () => sleep(SETTLE_MS));
} finally {
  await Promise.all([browser.close(), daemon.stop()]);
  await scratch.remove();
}
