// Turns whatever a learning platform gives (files, folders or a zip) into a flat list of files.

import { BlobReader, BlobWriter, configure, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";

// The browser's own DecompressionStream does the work, and a strict policy would forbid the library's workers.
configure({ useWebWorkers: false });

const MEGABYTE = 1024 * 1024;
const MAX_ZIP_BYTES = 32 * MEGABYTE;
const MAX_ZIP_ENTRIES = 2000;
/** Only the files that could be entries are unpacked, and so only they count. */
const MAX_UNPACKED_BYTES = 16 * MEGABYTE;
export const COULD_BE_AI = /\.(m?js|txt|pongnet)$/i;
const ZIP = /\.zip$/i;
/** What operating systems and tools leave in a folder. */
const CLUTTER = /(^|\/)(\.[^./]|__MACOSX\/|node_modules\/|desktop\.ini$|thumbs\.db$)/i;

/**
 * @typedef {object} Found
 * @property {string} path A zip counts as a folder, with its own name.
 * @property {File} [file] A file in a zip that could be no entry is not unpacked.
 * @property {string} [problem] Why a zip could not be opened.
 */

class LimitError extends Error {}

/** @param {File & { relativePath?: string }} file */
const pathOf = (file) => (file.relativePath || file.webkitRelativePath || file.name).replace(/^\.?\//, "");

/**
 * @param {string} path
 * @param {File} zip
 * @param {{ entries: number, bytes: number }} used It is shared with any zips inside this one.
 * @returns {Promise<Found[]>}
 */
async function unzip(path, zip, used) {
  if (zip.size > MAX_ZIP_BYTES) throw new LimitError(`${zip.name} is larger than the limit of 32 MB.`);
  const reader = new ZipReader(new BlobReader(zip), { checkCrc32: true, checkLocalFilename: true });
  const isWanted = (/** @type {string} */ name) => (COULD_BE_AI.test(name) || ZIP.test(name)) && !CLUTTER.test(name);

  // The list of files comes first, so that a zip past a limit is refused at once.
  const entries = [];
  for await (const entry of reader.getEntriesGenerator()) {
    used.entries++;
    if (isWanted(entry.filename)) used.bytes += entry.uncompressedSize;
    if (used.entries > MAX_ZIP_ENTRIES) throw new LimitError(`${zip.name} has more than the limit of 2,000 files.`);
    if (used.bytes > MAX_UNPACKED_BYTES) throw new LimitError(`${zip.name} unpacks to more than the limit of 16 MB.`);
    if (!entry.directory) entries.push(entry);
  }

  const found = [];
  for (const entry of entries) {
    const inner = entry.filename.replaceAll("\\", "/").normalize();
    const content = isWanted(inner) ? await entry.getData(new BlobWriter()) : undefined;
    const file = content && new File([content], inner.split("/").at(-1) ?? "");
    found.push({ path: `${path}/${inner}`, file });
  }
  return found;
}

/** Nothing is taken from a damaged zip, so that no student is blamed for code that they did not write. @param {File[]} files */
export async function unpack(files) {
  /** @type {Found[]} */
  const queue = files.map((file) => ({ path: pathOf(file).normalize(), file }));
  const used = { entries: 0, bytes: 0 };
  /** @type {Found[]} */
  const found = [];
  // A zip adds its contents to the end of the queue.
  for (const { path, file } of queue) {
    if (CLUTTER.test(path)) continue;
    if (!file || !ZIP.test(path)) {
      found.push({ path, file });
      continue;
    }
    try {
      queue.push(...(await unzip(path, file, used)));
    } catch (error) {
      const damaged = `${file.name} is damaged, or is locked with a password, so nothing in it has been entered.`;
      found.push({ path, problem: error instanceof LimitError ? error.message : damaged });
    }
  }
  return found;
}
