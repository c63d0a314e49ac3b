// Where no platform says whose a file is: which folders are a student's own, and which hold a class.

import { EXERCISES } from "../course/index.js";
import { VERSION_FOLDER } from "./platforms.js";

/**
 * @typedef {object} Placed
 * @property {string} path
 * @property {boolean} isAi Whether it could be a bot or a network.
 * @property {string} [typedName] The name that its author gave it.
 */

/** Names that many students would give to a file or a folder, and that so say nothing of whose it is. */
const COMMON_NAMES = [
  ...EXERCISES.map(({ id }) => id),
  ..."bot mybot ai pong main index script code src js files final answer solution untitled".split(" "),
];
/** One student may hand in a friend's file, but a folder with this many authors is a class. */
const MIN_AUTHORS_IN_CLASS = 3;

/** @param {string} path */
export const stemOf = (path) => (path.split("/").at(-1) ?? "").replace(/(\.(m?js|txt|pongnet|zip))+$/i, "").trim();

/** @param {string} name */
export function isCommonName(name) {
  const word = name.toLowerCase().replace(/[^\p{L}]/gu, "");
  return COMMON_NAMES.includes(word) || word === "run" || word === "runlesson";
}

/** @param {Placed} file */
const foldersOf = ({ path }) => path.replace(VERSION_FOLDER, "").split("/").slice(0, -1);

/** The files of each folder at one depth. @type {(files: Placed[], depth: number) => Placed[][]} */
function groupsAt(files, depth) {
  const names = new Set(files.flatMap((file) => foldersOf(file)[depth] ?? []));
  return [...names].map((name) => files.filter((file) => foldersOf(file)[depth] === name));
}

/** @param {Placed[]} files */
const authorsOf = (files) => new Set(files.flatMap(({ typedName }) => typedName?.toLowerCase() ?? []));

/** Whether the files in a folder that came by itself look like the work of one person. @param {Placed[]} files */
function areOnePersons(files) {
  const ais = files.filter(({ isAi }) => isAi);
  const hasOwnName = (/** @type {Placed} */ { typedName, path }) => !typedName && !isCommonName(stemOf(path));
  return ais.length <= 1 || (authorsOf(ais).size <= 1 && !ais.some(hasOwnName));
}

/**
 * The name of the student's folder that each file is in. A file that is in none is left out.
 * @param {Placed[]} files
 */
export function folderOwners(files) {
  /** @type {Map<Placed, string>} */
  const owners = new Map();

  /** @type {(group: Placed[], depth: number) => void} */
  function giveToFolder(group, depth) {
    const names = foldersOf(group[0])
      .slice(0, depth + 1)
      .map(stemOf);
    const name = names.filter((name) => !isCommonName(name)).at(-1);
    if (!name) return;
    for (const file of group) owners.set(file, name);
  }

  /** @type {(group: Placed[], depth: number, hasSiblings: boolean) => void} */
  function visit(group, depth, hasSiblings) {
    const inner = groupsAt(group, depth + 1);
    const couldBeClass = authorsOf(group).size >= MIN_AUTHORS_IN_CLASS || (depth === 0 && inner.length > 1);
    if (hasSiblings && !couldBeClass) giveToFolder(group, depth);
    else if (inner.length > 0) visitAll(inner, depth + 1);
    else if (areOnePersons(group)) giveToFolder(group, depth);
  }

  /** @type {(groups: Placed[][], depth: number) => void} */
  function visitAll(groups, depth) {
    // A zip that is dropped is read by itself, so that whatever comes with it changes no name.
    const isDroppedZip = (/** @type {Placed[]} */ group) => depth === 0 && /\.zip$/i.test(foldersOf(group[0])[0]);
    const folders = groups.filter((group) => !isDroppedZip(group));
    for (const group of groups) visit(group, depth, folders.length > 1 && folders.includes(group));
  }

  visitAll(groupsAt(files, 0), 0);
  return owners;
}
