// Writes a ZIP archive, uncompressed. Browsers have no call for that.

const LOCAL_HEADER = 0x04034b50;
const CENTRAL_HEADER = 0x02014b50;
const END_OF_DIRECTORY = 0x06054b50;
const VERSION = 20;
const NAMES_ARE_UTF8 = 0x0800;
const FIRST_OF_JANUARY_1980 = 0x21;
const CRC_POLYNOMIAL = 0xedb88320;

/** @param {number} value */
const short = (value) => [value & 0xff, (value >>> 8) & 0xff];

/** @param {number} value */
const long = (value) => [...short(value), ...short(value >>> 16)];

/** @param {number} count */
const zeros = (count) => Array(count).fill(0);

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
  }
  return ~crc;
}

/**
 * The fields that a file's two headers share.
 * @param {Uint8Array} name
 * @param {Uint8Array} bytes
 */
function describe(name, bytes) {
  const [method, time, extraLength] = [0, 0, 0];
  return [
    [VERSION, NAMES_ARE_UTF8, method, time, FIRST_OF_JANUARY_1980].flatMap(short),
    [crc32(bytes), bytes.length, bytes.length].flatMap(long),
    [name.length, extraLength].flatMap(short),
  ].flat();
}

/** @param {Record<string, Blob>} files by name */
export async function zip(files) {
  const parts = [];
  const directory = [];
  let offset = 0;

  for (const [text, file] of Object.entries(files)) {
    const name = new TextEncoder().encode(text);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const shared = describe(name, bytes);
    const header = Uint8Array.of(...long(LOCAL_HEADER), ...shared, ...name);
    parts.push(header, bytes);

    const commentDiskAndAttributes = zeros(10);
    directory.push(...long(CENTRAL_HEADER), ...short(VERSION), ...shared);
    directory.push(...commentDiskAndAttributes, ...long(offset), ...name);
    offset += header.length + bytes.length;
  }

  const count = short(Object.keys(files).length);
  const [disks, comment] = [zeros(4), zeros(2)];
  const extent = [...long(directory.length), ...long(offset)];
  const end = [...long(END_OF_DIRECTORY), ...disks, ...count, ...count, ...extent, ...comment];
  return new Blob([...parts, Uint8Array.of(...directory, ...end)], { type: "application/zip" });
}
