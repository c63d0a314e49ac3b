// How each learning platform says whose a file is.

/**
 * @typedef {object} Student
 * @property {string} key It is the same each time that their work is dropped, and no other student has it.
 * @property {string} name
 * @property {string} [id] The platform's own.
 */

/** Such as `Ann Lee_1234_assignsubmission_file/aim.js`. With anonymous marking, everyone is `Participant`. */
const MOODLE = /([^/]+?)_(\d+)_assignsubmission_/;
/** Such as `Pong_u1001_attempt_2027-01-12-09-30-00_aim.js`. */
const BLACKBOARD = /([^/]*_([^/_]+))_attempt_(\d{4}(?:-\d\d){5})/;
/** Such as `leeann_LATE_4102_99871_aim-1.js`. The second number is the file's, and a typed answer has none. */
const CANVAS = /(?:^|\/)([^/]+?)_(?:late_)?(\d{3,})_(?:\d{3,}_|text\.|link\.)/i;
/** Such as `Student Work/Submitted files/Ann Lee/Pong/Version 2/aim.js`. */
const TEAMS = /(?:^|\/)(Submitted|Working) files\/([^/]+)\//i;
/** Teams keeps each time that work was handed in. Its other languages write the word almost alike. */
export const VERSION_FOLDER = /\/Versi(?:on|ón|one|ão|e) ?(\d+)(?=\/)/i;

/** Blackboard puts one beside each attempt. It has the student's full name. */
export const BLACKBOARD_RECEIPT = /_attempt_\d{4}(-\d\d){5}\.txt$/;

/** @param {string} name */
export const studentCalled = (name) => ({ key: `name ${name.trim().toLowerCase()}`, name: name.trim() });

/** @type {(path: string) => Student | undefined} */
export function studentByPlatform(path) {
  const moodle = MOODLE.exec(path);
  if (moodle) return { key: `moodle ${moodle[2]}`, name: moodle[1], id: moodle[2] };
  const blackboard = BLACKBOARD.exec(path);
  if (blackboard) return { key: `blackboard ${blackboard[1]}`, name: blackboard[2], id: blackboard[2] };
  const teams = TEAMS.exec(path);
  if (teams) return studentCalled(teams[2]);
  const canvas = CANVAS.exec(path);
  if (canvas) return { key: `canvas ${canvas[1]} ${canvas[2]}`, name: canvas[1], id: canvas[2] };
}

/** Which of a student's attempts a file is part of. A later one has a higher number. @param {string} path */
export function attemptOf(path) {
  const time = BLACKBOARD.exec(path)?.[3];
  if (time) return Number(time.replaceAll("-", ""));
  const isDraft = TEAMS.exec(path)?.[1].toLowerCase() === "working";
  return isDraft ? -1 : Number(VERSION_FOLDER.exec(path)?.[1] ?? 0);
}

/** The name and the id in a receipt, whose first line is such as `Name: Ann Lee (u1001)`. @param {string} text */
export function readReceipt(text) {
  const [, name, id] = /^[^:\n]+: *(.+?) *\(([^()]+)\) *$/m.exec(text) ?? [];
  return name ? { name, id } : undefined;
}
