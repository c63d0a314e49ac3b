// Turns whatever a learning platform gives (files, folders or a zip) into bots and networks, each with its owner.

/** @import { Ai } from "../../ai/ai.js" */

import { unzipSync } from "fflate";
import { authorOf } from "../../ai/ai.js";
import { readAi } from "../../ai/file.js";
import { messageOf } from "../../util/text.js";
import { EXERCISES } from "../workshop/exercises.js";

const MEGABYTE = 1024 * 1024;
const MAX_ZIP_BYTES = 32 * MEGABYTE;
const MAX_ZIP_ENTRIES = 2000;
/** Only the files that could be entries are unpacked, and so only they count. */
const MAX_UNPACKED_BYTES = 16 * MEGABYTE;
const WANTED = /\.(m?js|txt|pongnet|zip)$/i;
/** What operating systems and tools leave in a folder. */
const CLUTTER = /(^|\/)(\.[^./]|__MACOSX\/|node_modules\/|desktop\.ini$|thumbs\.db$)/i;
/** Moodle puts the student's name before a number, in the name of a folder or a file. */
const MOODLE = /([^/]+?)_\d+_assignsubmission_/;

/** @typedef {{ path: string, file: File }} Submission */
/** @typedef {Ai & { path: string }} Work `name` says whose it is. */

/** @param {File & { relativePath?: string }} file */
const pathOf = (file) => (file.relativePath || file.webkitRelativePath || file.name).replace(/^\.?\//, "");

/** A zip that does not say that its names are UTF-8, as a Mac's do not, gives them byte by byte. @param {string} name */
function repairName(name) {
  if ([...name].some((letter) => letter > "\xff")) return name;
  const text = new TextDecoder().decode(Uint8Array.from(name, (letter) => letter.charCodeAt(0)));
  return text.includes("\ufffd") ? name : text;
}

/**
 * @param {Submission} zip
 * @param {{ entries: number, bytes: number }} used It is shared with any zips inside this one.
 * @returns {Promise<{ submissions: Submission[], skipped: string[] }>}
 */
async function unzip({ path, file }, used) {
  if (file.size > MAX_ZIP_BYTES) throw new Error(`${file.name} is larger than the limit of 32 MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  /** @type {string[]} */
  const skipped = [];
  /** @param {import("fflate").UnzipFileInfo} entry */
  function measure({ name, originalSize }) {
    used.entries++;
    if (WANTED.test(name)) used.bytes += originalSize;
    else if (!name.endsWith("/") && !CLUTTER.test(name)) skipped.push(repairName(name));
    if (used.entries > MAX_ZIP_ENTRIES)
      throw new RangeError(`${file.name} has more than the limit of 2,000 files.`, { cause: "limit" });
    if (used.bytes > MAX_UNPACKED_BYTES)
      throw new RangeError(`${file.name} unpacks to more than the limit of 16 MB.`, { cause: "limit" });
    return false;
  }
  try {
    // The first pass reads only the list of files, so that a zip past a limit is refused at once.
    unzipSync(bytes, { filter: measure });
    const contents = Object.entries(unzipSync(bytes, { filter: ({ name }) => WANTED.test(name) }));
    const submissions = contents.map(([name, content]) => {
      const inner = repairName(name).replaceAll("\\", "/");
      return {
        path: `${path.replace(/\.zip$/i, "")}/${inner}`,
        file: new File([/** @type {BlobPart} */ (content)], inner.split("/").at(-1) ?? ""),
      };
    });
    return { submissions, skipped };
  } catch (error) {
    if (Object(error).cause === "limit") throw error;
    throw new Error(`${file.name} is damaged, or is locked with a password.`);
  }
}

/** Returns the works, and a sentence for each file that could not be taken. @param {File[]} files */
export async function readHandIn(files) {
  const queue = files.map((file) => ({ path: pathOf(file), file }));
  const used = { entries: 0, bytes: 0 };
  /** @type {Work[]} */
  const works = [];
  const refusals = [];
  const notABot = (/** @type {string} */ path) => `${path} is not a .js, .txt or .pongnet file.`;
  // A zip adds its contents to the end of the queue.
  for (const { path, file } of queue) {
    if (CLUTTER.test(path)) continue;
    try {
      if (/\.zip$/i.test(path)) {
        const { submissions, skipped } = await unzip({ path, file }, used);
        queue.push(...submissions);
        refusals.push(...skipped.map(notABot));
      } else if (path.includes("/") && !WANTED.test(path)) {
        refusals.push(notABot(path));
      } else {
        works.push({ ...(await readAi(file)), path });
      }
    } catch (error) {
      refusals.push(messageOf(error).replace(file.name, () => path));
    }
  }
  return { works: nameByOwner(works), refusals };
}

/** Someone who has handed in several files has each one's own name after theirs. @param {Work[]} works */
function nameByOwner(works) {
  const owners = works.map((work) => ownerOf(work, works).normalize().trim());
  return works.map((work, index) => {
    const owner = owners[index];
    const hasSeveral = owners.indexOf(owner) !== owners.lastIndexOf(owner) && owner !== work.name;
    return { ...work, name: hasSeveral ? `${owner} (${work.name.replace(`${owner}-`, "")})` : owner };
  });
}

/** @type {(work: Work, all: Work[]) => string} */
function ownerOf({ path, name, source = "" }, all) {
  const folders = path.split("/").slice(0, -1);
  const isShared = (/** @type {number} */ depth) =>
    all.every((other) => other.path.split("/")[depth] === folders[depth]);
  const ownFolder = folders.find((_, depth) => !isShared(depth));
  const isGeneric = EXERCISES.some(({ id }) => id === name);
  return MOODLE.exec(path)?.[1] || authorOf(source) || ownFolder || (isGeneric && folders.at(-1)) || name;
}
