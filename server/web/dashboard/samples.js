// Turns two readings of the daemon's counters into what happened between them.

/**
 * @typedef {object} Stats /v1/stats.json, which docs/monitoring.md describes
 * @property {string} version
 * @property {string} rev
 * @property {{ ready: number, uptime_seconds: number, connections: number, resident_bytes: number }} daemon
 * @property {{ waiting: number, limit: number, running: number, threads: number }} queue
 * @property {{ bytes: number, budget: number, entries: number }} memory
 * @property {{ open: number, bytes: number, wal_bytes: number, budget: number }} disk
 * @property {{ total: number, by_status: Record<string, number> }} requests
 * @property {Record<string, number>} hits
 * @property {{ bounds_seconds: number[], counts: Record<string, number[]> }} latency
 * @property {{ path: string, requests: number }[]} top
 */

/** @typedef {{ seconds: number, stats: Stats }} Reading */

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * Interpolates within a bucket, as Prometheus does. NaN if the histogram is empty.
 * @param {number} share from 0 to 1
 * @param {number[]} counts with one more entry than `bounds`, for whatever is slower
 * @param {number[]} bounds
 */
export function quantile(share, counts, bounds) {
  let rank = share * sum(counts);
  if (rank === 0) return NaN;
  for (const [index, upper] of bounds.entries()) {
    const lower = bounds[index - 1] ?? 0;
    if (rank <= counts[index]) return lower + ((upper - lower) * rank) / counts[index];
    rank -= counts[index];
  }
  return bounds[bounds.length - 1];
}

/** The time between two readings. */
export class Sample {
  #before;
  #length;

  /**
   * @param {Reading} before
   * @param {Reading} after
   */
  constructor(before, after) {
    this.#before = before.stats;
    this.#length = after.seconds - before.seconds;
    this.seconds = after.seconds;
    this.stats = after.stats;
  }

  /** A restart sets the counters back, so that their differences mean nothing. */
  get spansRestart() {
    return (
      this.stats.daemon.uptime_seconds < this.#before.daemon.uptime_seconds ||
      this.stats.requests.total < this.#before.requests.total
    );
  }

  /**
   * Per second.
   * @param {(stats: Stats) => number} counter
   */
  rate(counter) {
    return (counter(this.stats) - counter(this.#before)) / this.#length;
  }

  /** @param {RegExp} statuses */
  statusRate(statuses) {
    return this.rate(({ requests }) =>
      sum(
        Object.entries(requests.by_status).map(([key, count]) => (statuses.test(key) ? count : 0)),
      ),
    );
  }

  /**
   * In seconds, over all tiers.
   * @param {number} share
   */
  latency(share) {
    const { bounds_seconds: bounds, counts } = this.stats.latency;
    const tiers = Object.keys(counts);
    const added = [...bounds, Infinity].map((_, bucket) =>
      sum(tiers.map((tier) => counts[tier][bucket] - this.#before.latency.counts[tier][bucket])),
    );
    return quantile(share, added, bounds);
  }
}
