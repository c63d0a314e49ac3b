// Whatever a learning platform gives becomes one hand-in for each student.

import assert from "node:assert/strict";
import { test } from "node:test";
import { zipSync } from "fflate";
import { fileNameOf, readHandIns } from "../../www/features/tournament/hand-in.js";
import { fixture, zipOf } from "../support/fixtures.js";
import { bot } from "../support/sandbox.js";

/** Node has none. Browsers' own, which also knows UTF-16, is tested in keeping.test.js. */
globalThis.FileReader = class extends EventTarget {
  async readAsText(file) {
    this.result = await file.text();
    this.dispatchEvent(new Event("load"));
  }
};

const BOT = bot("return {};");
const signedBy = (name) => `// Name: ${name}\n${BOT}`;
const read = (files) => readHandIns([new File([zipOf(files)], "class.zip")]);

/** Each student's name, id and files, as one line. */
async function studentsIn(files) {
  const { handIns, refusals } = await read(files);
  assert.deepEqual(refusals, []);
  const lineOf = ({ name, id, works }) => [name, id ?? "-", ...works.map(({ path }) => fileNameOf(path))].join(" | ");
  return handIns.map(lineOf).sort();
}

test("a folder's name beats the one that is typed in the file, which is kept to be shown", async () => {
  const { handIns } = await read({ "Student A/bot.js": signedBy("Student B"), "Student B/bot.js": BOT });
  assert.deepEqual(
    handIns.map(({ name, works }) => [name, works.length, works[0].typedName]),
    [
      ["Student A", 1, "Student B"],
      ["Student B", 1, undefined],
    ],
  );
});

test("Canvas gives a name and an id", async () => {
  const file = "studenta_LATE_4102_99871_aim-1.js";
  assert.deepEqual(await studentsIn({ [file]: signedBy("xX_ace_Xx") }), [`studenta | 4102 | ${file}`]);
});

test("Blackboard's receipts are no entries, and only the latest attempt counts", async () => {
  const files = { "Pong_u1000_attempt_2027-01-11-09-30-00_old.js": BOT };
  for (let id = 1000; id < 1033; id++) {
    files[`Pong_u${id}_attempt_2027-01-12-09-30-00_aim.js`] = BOT;
    files[`Pong_u${id}_attempt_2027-01-12-09-30-00.txt`] = `Name: Pupil ${id} (u${id})\r\nAssignment: Pong`;
  }
  const students = await studentsIn(files);
  assert.equal(students.length, 33);
  assert.equal(students[0], "Pupil 1000 | u1000 | Pong_u1000_attempt_2027-01-12-09-30-00_aim.js");
});

test("of Teams' versions, the latest counts", async () => {
  const folder = "Student Work/Submitted files/Student A/Pong";
  const files = {
    [`${folder}/Version 2/second.js`]: BOT,
    [`${folder}/Version 10/tenth.js`]: BOT,
    [`${folder}/Version 1/first.js`]: BOT,
    "Student Work/Working files/Student A/Pong/draft.js": BOT,
  };
  assert.deepEqual(await studentsIn(files), ["Student A | - | tenth.js"]);
});

test("Moodle's namesakes and anonymous participants are told apart by their ids", async () => {
  const folders = ["Ann Lee_11", "Ann Lee_12", "Participant_13", "Participant_14"];
  const files = Object.fromEntries(folders.map((folder) => [`${folder}_assignsubmission_file/a.js`, BOT]));
  assert.deepEqual(
    await studentsIn(files),
    folders.map((folder) => `${folder.replace("_", " | ")} | a.js`),
  );
});

test("a student's files are one hand-in, and one with no bot in it gives the reason", async () => {
  const { handIns } = await read({
    "Ann_1_assignsubmission_file/one.js": BOT,
    "Ann_1_assignsubmission_file/two.js": BOT,
    "Ann_1_assignsubmission_file/essay.docx": "PK",
    "Bo_2_assignsubmission_file/bot.docx": "PK",
    "Cy_3_assignsubmission_onlinetext/onlinetext.html": "<p>export default</p>",
  });
  assert.deepEqual(
    handIns.map(({ name, works }) => [name, ...works.map(({ problem }) => problem ?? "bot")]),
    [
      ["Ann", "bot", "bot", "essay.docx is not a .js, .txt or .pongnet file."],
      ["Bo", "bot.docx is not a .js, .txt or .pongnet file."],
      ["Cy", "It is online text, and not a file."],
    ],
  );
});

test("a network's file name says whose it is", async () => {
  const { handIns } = await readHandIns([new File([fixture("v1.pongnet")], "Ann Lee-run-2-lesson-30.pongnet")]);
  assert.equal(handIns[0].name, "Ann Lee");
});

test("a Windows zip's names are read in its own code page", async () => {
  const zip = Buffer.from(zipOf({ "Pe#a/bot.js": BOT, "Bo/bot.js": BOT }));
  const inCodePage437 = Buffer.from(zip.toString("latin1").replaceAll("Pe#a", "Pe\xa4a"), "latin1");
  const { handIns } = await readHandIns([new File([inCodePage437], "class.zip")]);
  assert.deepEqual(
    handIns.map(({ name }) => name),
    ["Peña", "Bo"],
  );
});

test("a zip past a limit, or a damaged one, is refused with its cause", async () => {
  const many = Object.fromEntries(Array.from({ length: 2001 }, (_, index) => [`${index}.png`, ""]));
  const stored = () => Buffer.from(zipSync({ "a.js": Buffer.from(BOT) }, { level: 0 }));
  const flipped = stored();
  flipped[flipped.indexOf("return")] ^= 1;
  const lying = Buffer.from(zipOf({ "a.js": BOT.repeat(50) }));
  // The size once unpacked stands in the entry's own header, and again in the zip's directory.
  lying.writeUInt32LE(10, 22);
  lying.writeUInt32LE(10, lying.indexOf("PK\x01\x02") + 24);
  const zips = {
    "many.zip": [zipOf(many), /many.zip has more than the limit of 2,000 files/],
    "bomb.zip": [zipOf({ "a.js": Buffer.alloc(17 * 1024 * 1024) }), /bomb.zip unpacks to more than the limit of 16 MB/],
    "huge.zip": [Buffer.alloc(33 * 1024 * 1024), /huge.zip is larger than the limit of 32 MB/],
    "cut.zip": [zipOf({ "a.js": BOT }).subarray(0, 40), /cut.zip is damaged/],
    "flipped.zip": [flipped, /flipped.zip is damaged/],
    "lying.zip": [lying, /lying.zip is damaged/],
  };
  for (const [name, [bytes, cause]] of Object.entries(zips)) {
    const { handIns, refusals } = await readHandIns([new File([bytes], name)]);
    assert.deepEqual(handIns, [], name);
    assert.match(refusals.join(), cause);
  }
  assert.equal((await readHandIns([new File([stored()], "sound.zip")])).handIns.length, 1);
});
