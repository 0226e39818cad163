// What each plot shows.
import { formatBytes, formatCount, formatSeconds } from "../shared/units.js";
import { sum } from "./samples.js";

/** @import { Sample } from "./samples.js" */

/**
 * @typedef {object} Series
 * @property {string} label
 * @property {"green" | "blue" | "amber" | "red"} colour
 * @property {(sample: Sample) => number} read NaN where there is no value
 */

/**
 * @typedef {object} Panel
 * @property {string} title
 * @property {Series[]} series stacked, unless the scale is logarithmic
 * @property {(value: number) => string} format
 * @property {"count" | "bytes" | "logarithmic"} scale
 * @property {(sample: Sample) => [figure: string, note: string]} headline
 */

/** @param {number} rate */
const formatRate = (rate) => formatCount(Math.round(rate * 10) / 10);

/**
 * @param {number} value
 * @param {(value: number) => string} format
 */
export const orDash = (value, format) => (Number.isNaN(value) ? "–" : format(value));

/** @param {Sample} sample */
function hitShare(sample) {
  const all = sample.rate(({ hits }) => sum(Object.values(hits)));
  return 1 - sample.rate(({ hits }) => hits.miss) / all;
}

/** @type {Panel["headline"]} */
function diskHeadline({ stats: { disk } }) {
  if (disk.budget === 0) return ["Off", "there is no cache file"];
  if (!disk.open) return ["Unusable", "see the daemon’s log"];
  return [formatBytes(disk.bytes + disk.wal_bytes), `of ${formatBytes(disk.budget)}`];
}

/** @type {Panel[]} */
export const PANELS = [
  {
    title: "Requests",
    scale: "count",
    format: formatRate,
    headline: (sample) => [formatRate(sample.rate(({ requests }) => requests.total)), "a second"],
    series: [
      { label: "served", colour: "green", read: (sample) => sample.statusRate(/^[23]/) },
      { label: "4xx", colour: "amber", read: (sample) => sample.statusRate(/^4/) },
      { label: "5xx", colour: "red", read: (sample) => sample.statusRate(/^5/) },
    ],
  },
  {
    title: "Latency",
    scale: "logarithmic",
    format: formatSeconds,
    headline: (sample) => [orDash(sample.latency(0.5), formatSeconds), "median"],
    series: [
      { label: "p50", colour: "green", read: (sample) => sample.latency(0.5) },
      { label: "p90", colour: "blue", read: (sample) => sample.latency(0.9) },
      { label: "p99", colour: "amber", read: (sample) => sample.latency(0.99) },
    ],
  },
  {
    title: "Hits by tier",
    scale: "count",
    format: formatRate,
    headline: (sample) => [
      orDash(hitShare(sample), (share) => `${Math.floor(share * 100)}%`),
      "from the cache",
    ],
    series: [
      {
        label: "memory",
        colour: "green",
        read: (sample) => sample.rate(({ hits }) => hits.memory),
      },
      { label: "disk", colour: "blue", read: (sample) => sample.rate(({ hits }) => hits.disk) },
      { label: "miss", colour: "amber", read: (sample) => sample.rate(({ hits }) => hits.miss) },
    ],
  },
  {
    title: "Render queue",
    scale: "count",
    format: formatCount,
    headline: ({ stats: { queue } }) => [`${queue.waiting}`, `waiting, of ${queue.limit} allowed`],
    series: [
      { label: "running", colour: "green", read: ({ stats }) => stats.queue.running },
      { label: "waiting", colour: "amber", read: ({ stats }) => stats.queue.waiting },
    ],
  },
  {
    title: "Memory cache",
    scale: "bytes",
    format: formatBytes,
    headline: ({ stats: { memory } }) => [
      formatBytes(memory.bytes),
      `of ${formatBytes(memory.budget)}, in ${formatCount(memory.entries)} ${memory.entries === 1 ? "reply" : "replies"}`,
    ],
    series: [{ label: "used", colour: "green", read: ({ stats }) => stats.memory.bytes }],
  },
  {
    title: "Disk cache",
    scale: "bytes",
    format: formatBytes,
    headline: diskHeadline,
    series: [
      { label: "database", colour: "blue", read: ({ stats }) => stats.disk.bytes },
      { label: "log", colour: "amber", read: ({ stats }) => stats.disk.wal_bytes },
    ],
  },
];
