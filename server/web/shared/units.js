// Numbers as people read them.

const threeDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/**
 * @param {number} value in the first of `units`
 * @param {number} ratio between each unit and the next
 * @param {string[]} units
 */
function inUnits(value, ratio, units) {
  let index = 0;
  for (; value >= 999.5 && index < units.length - 1; index++) value /= ratio;
  return threeDigits.format(value) + units[index];
}

/** @param {number} bytes */
export const formatBytes = (bytes) => inUnits(bytes, 1024, [" B", " KiB", " MiB", " GiB", " TiB"]);

/** @param {number} seconds */
export const formatSeconds = (seconds) => inUnits(seconds * 1e6, 1000, [" µs", " ms", " s"]);

/** @param {number} count */
export const formatCount = (count) => inUnits(count, 1000, ["", "k", "M", "G"]);

/** @param {number} seconds */
export function formatUptime(seconds) {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  return hours > 0 ? `${hours} h ${minutes % 60} min` : `${minutes} min ${seconds % 60} s`;
}
