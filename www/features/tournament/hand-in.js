// Sorts what has been dropped into one hand-in for each student.

/** @import { Student } from "./platforms.js" */
/** @import { Found } from "./unpack.js" */

import { authorOf, authorOfNetwork } from "../../ai/ai.js";
import { readAi } from "../../ai/file.js";
import { messageOf } from "../../shared/util/text.js";
import { readText } from "../../shared/util/transfer.js";
import { folderOwners, isCommonName, stemOf } from "./folders.js";
import { attemptOf, BLACKBOARD_RECEIPT, readReceipt, studentByPlatform, studentCalled } from "./platforms.js";
import { COULD_BE_AI, unpack } from "./unpack.js";

/**
 * One file that a student has handed in. It has a bot's source, a network, or a problem.
 * @typedef {object} Work
 * @property {string} path
 * @property {string} [source]
 * @property {Uint8Array<ArrayBuffer>} [network]
 * @property {string} [problem] Why it is neither a bot nor a network.
 * @property {string} [fault] What is wrong with a bot from its very first call.
 * @property {string} [typedName] The name that its author gave it.
 * @property {boolean} [isLoose] It came in no folder of theirs, and from no platform.
 *
 * @typedef {Student & { works: Work[] }} HandIn
 */

/** @param {string} path */
export const fileNameOf = (path) => path.split("/").at(-1) ?? "";

/** @type {(found: Found) => Promise<Work>} */
async function readWork({ path, file, problem }) {
  if (problem) return { path, problem };
  if (/onlinetext\.html?$|_text\.html$/i.test(path)) return { path, problem: "It is online text, and not a file." };
  // A file that is chosen by itself is meant to be a bot, whatever it is called.
  if (!file || (path.includes("/") && !COULD_BE_AI.test(path)))
    return { path, problem: `${fileNameOf(path)} is not a .js, .txt or .pongnet file.` };
  try {
    const { name, source, network } = await readAi(file);
    if (network) return { path, network, typedName: authorOfNetwork(name) };
    return { path, source, typedName: authorOf(source ?? "") };
  } catch (error) {
    return { path, problem: messageOf(error) };
  }
}

/**
 * A file with no platform and no folder behind it is its author's, or else has only its own name to go by.
 * @type {(work: Work, earlier: Map<string, HandIn>) => Student}
 */
function studentOfLooseWork({ path, typedName, source, network }, earlier) {
  if (typedName) return studentCalled(typedName);
  const name = stemOf(path) || "AI";
  // Two files called bot.js are two students', unless they are the very same.
  const student = isCommonName(name) ? { name, key: `file ${source ?? network?.join()}` } : studentCalled(name);
  let key = student.key;
  for (let copy = 2; earlier.has(key); copy++) key = `${student.key} ${copy}`;
  return { name, key };
}

/** @param {Work[]} works */
function latestAttempt(works) {
  const latest = Math.max(...works.map(({ path }) => attemptOf(path)));
  return works.filter(({ path, isLoose }) => isLoose || attemptOf(path) === latest);
}

/** Returns the hand-ins, and a sentence for each file that is nobody's. @param {File[]} files */
export async function readHandIns(files) {
  const found = await unpack(files);
  const isReceipt = (/** @type {Found} */ { path }) => BLACKBOARD_RECEIPT.test(path);
  const works = await Promise.all(found.filter((each) => !isReceipt(each)).map(readWork));
  const placed = works.map((work) => ({ ...work, work, isAi: !work.problem || COULD_BE_AI.test(work.path) }));
  const owners = folderOwners(placed.filter(({ path }) => !studentByPlatform(path)));

  /** @type {Map<string, HandIn>} */
  const handIns = new Map();
  /** @param {Student} student */
  function handInOf(student) {
    const handIn = handIns.get(student.key) ?? { ...student, works: [] };
    handIns.set(student.key, handIn);
    return handIn;
  }

  const refusals = [];
  for (const file of placed) {
    const { work, isAi } = file;
    const folder = owners.get(file);
    const student = studentByPlatform(work.path) ?? (folder ? studentCalled(folder) : undefined);
    if (student) handInOf(student).works.push(work);
    else if (isAi) handInOf(studentOfLooseWork(work, handIns)).works.push({ ...work, isLoose: true });
    else refusals.push(`${work.problem}`);
  }
  for (const { path, file } of found.filter(isReceipt)) {
    const student = studentByPlatform(path);
    if (student && file) Object.assign(handInOf(student), readReceipt(await readText(file)));
  }
  for (const handIn of handIns.values()) handIn.works = latestAttempt(handIn.works);
  return { handIns: [...handIns.values()], refusals };
}
