import assert from "node:assert/strict";
import { test } from "node:test";
import { Match } from "../../www/core/match.js";
import { inviteFragment, readInvitation } from "../../www/features/online/invitation.js";
import { newSeat } from "../../www/features/online/seat.js";
import { randomId } from "../../www/shared/util/random.js";
import { seeded } from "../support/random.js";
import { onlineMemory, playing, Room } from "../support/room.js";

const statuses = (...devices) => devices.map(({ session }) => session.status);
const replayOf = ({ session }) => session.match.replay();
const finish = (room, ...devices) => room.until(() => statuses(...devices).every((status) => status === "over"));

/** Both hold one replay, and have been told of each of its points exactly once. */
function assertAgree(ann, bo, listeners = [ann, bo]) {
  assert.deepEqual(replayOf(ann), replayOf(bo));
  const replay = Match.fromReplay(replayOf(ann));
  replay.advance(2 ** 31);
  const points = replay.takeEvents().filter(({ type }) => type === "point");
  for (const { heard } of listeners) {
    const told = heard.filter(([type]) => type === "point").map(([, detail]) => detail);
    assert.deepEqual(told, points);
  }
}

test("the inviter's set-up is played to the same replay, with both names, whatever each one's settings", () => {
  const room = new Room();
  const ann = room.invite({ mode: "arcade" });
  const bo = room.join({ name: " <b>Bo</b> ", debug: "predictions" });
  bo.input = { target: 30 };
  finish(room, ann, bo);
  assertAgree(ann, bo);
  const { mode, players } = Match.fromReplay(replayOf(bo)).describe();
  assert.deepEqual([mode, players.left.name, players.right.name], ["arcade", "Ann", "<b>Bo</b>"]);
  assert.deepEqual([ann.session.people, bo.session.people, bo.session.setup.near], [["left"], ["right"], "right"]);
  bo.session.playback.review();
  room.run(30);
  assert.deepEqual([bo.session.status, bo.state().tick], ["reviewing", 60]);
});

test("a guest who was in the middle of a local match can join", () => {
  const room = new Room();
  const bo = room.join();
  bo.session.play();
  room.run(30);
  bo.session.pause();
  const ann = room.invite();
  finish(room, ann, bo);
  assertAgree(ann, bo);
});

test("either can pause, either can resume, and resuming counts down from three", () => {
  const { room, ann, bo } = playing();
  bo.session.pause();
  room.run(5);
  assert.deepEqual(statuses(ann, bo), ["paused", "paused"]);
  assertAgree(ann, bo);
  const { tick } = ann.state();
  ann.session.play();
  const seen = new Set();
  room.until(() => seen.add(bo.pairing.series.progress?.countdown) && bo.state().tick > tick);
  assert.deepEqual([...seen], [undefined, 3, 2, 1, 0]);
});

test("nobody can move the time of a match that is shared", () => {
  const { room, ann } = playing();
  ann.session.pause();
  room.run(5);
  const before = ann.state();
  for (const action of ["seek", "scrub", "review"]) ann.session.playback[action](0);
  ann.session.stepOnce();
  assert.deepEqual([ann.state(), ann.session.status], [before, "paused"]);
});

test("a rematch needs both, has another seed, and keeps the tally", () => {
  const { room, ann, bo } = playing({ points: 1 });
  const seeds = [];
  for (const [first, second] of [
    [ann, bo],
    [bo, ann],
    [ann, bo],
  ]) {
    finish(room, ann, bo);
    seeds.push(ann.state().seed);
    first.session.rematch();
    room.run(60);
    assert.deepEqual(statuses(ann, bo), ["over", "over"]);
    second.session.play();
    room.run(5);
    assert.deepEqual(statuses(ann, bo), ["playing", "playing"]);
  }
  const { tally } = ann.pairing.series;
  assert.deepEqual([tally.left + tally.right, bo.pairing.series.tally, new Set(seeds).size], [3, tally, 3]);
});

test("a match waits for an inviter who is away, and then starts by itself; later it takes a press", () => {
  const room = new Room();
  const ann = Object.assign(room.invite(), { isAway: true });
  const bo = room.join();
  const setAway = (isAway) => {
    ann.isAway = isAway;
    ann.pairing.series[isAway ? "interrupt" : "announce"]();
    room.run(10);
  };
  room.run(60);
  assert.deepEqual([bo.session.status, bo.pairing.series.isFriendAway], ["paused", true]);
  setAway(false);
  assert.deepEqual(statuses(ann, bo), ["playing", "playing"]);
  setAway(true);
  bo.session.play();
  setAway(false);
  assert.deepEqual(statuses(ann, bo), ["paused", "paused"]);
});

test("of two tabs with one seat, the newer plays", () => {
  const { room, ann, bo } = playing();
  bo.session.pause();
  room.run(5);
  const copy = room.enter(structuredClone(bo.savedSeat));
  room.run(10);
  assert.equal(bo.pairing.ending, "moved");
  copy.session.play();
  finish(room, ann, copy);
  assertAgree(ann, copy, [ann]);
});

test("after a reload, an account that changes the player's own moves ends the match", () => {
  const { room, ann, bo } = playing({ points: 9 });
  ann.pairing.series.interrupt();
  const { tick } = ann.state();
  room.disconnect(ann);
  const account = Buffer.alloc(4 + 6 * 200, Buffer.from([0, 0, 0, 0, 127, 0]));
  account.writeUInt32LE(tick);
  room.tamper = (data, to) => (data.account && to !== bo ? { ...data, account: account.toString("base64") } : data);
  const reloaded = room.enter(ann.savedSeat);
  room.run(10);
  assert.deepEqual([reloaded.pairing.ending, reloaded.state().tick], ["desync", tick]);
});

test("different versions are told of before play", () => {
  const room = new Room();
  const devices = [room.invite(), room.join({ version: "2" })];
  room.run(10);
  for (const { pairing, session } of devices) assert.deepEqual([pairing.ending, session.status], ["version", "idle"]);
});

test("through seeded pauses, absences, lost connections and reloads, both end with the same replay", () => {
  for (let seed = 1; seed <= 40; seed++) {
    const { below } = seeded(seed);
    const { room, ann, bo } = playing({ points: 3, mode: ["classic", "arcade", "power"][seed % 3] });
    const pair = [ann, bo];
    room.delay = 1 + below(8);
    while (!pair.every(({ session }) => session.status === "over")) {
      const index = below(2);
      const device = pair[index];
      const actions = [
        () => device.session.pause(),
        () => {
          device.isAway = true;
          device.pairing.series.interrupt();
          room.run(below(20));
          device.isAway = false;
          device.pairing.series.announce();
        },
        () => {
          room.disconnect(device);
          room.run(20);
          room.connect(device);
        },
        () => {
          // A tab that is killed keeps the seat as it last stored it.
          const seat = device.savedSeat;
          room.disconnect(device);
          pair[index] = room.enter(seat);
        },
      ];
      actions[below(30)]?.();
      device.input = { target: below(480), use: below(2) };
      if (device.session.status === "paused") pair[index].session.play();
      room.run(below(80));
      assert.deepEqual([pair[0].pairing.ending, pair[1].pairing.ending], [undefined, undefined], `seed ${seed}`);
    }
    assertAgree(
      ...pair,
      [ann, bo].filter((device) => pair.includes(device)),
    );
  }
});

const ENDINGS = {
  left: ({ ann }) => ann.session.stop(),
  malformed: ({ ann, bo }) => ann.link.sendPacket(bo.id, new Uint8Array()),
};
for (const [ending, cause] of Object.entries(ENDINGS)) {
  test(`when the cause is "${ending}", the other is told at once, and keeps the replay`, () => {
    const match = playing();
    const { tick } = match.bo.state();
    cause(match);
    match.room.run(3);
    const { pairing, session, state } = match.bo;
    assert.deepEqual([pairing.ending, session.isReplay, session.status], [ending, true, "over"]);
    assert.ok(state().tick >= tick);
  });
}

test("worlds that differ are found out by their hashes", () => {
  const room = new Room();
  room.tamper = (data) => (data.setup ? { ...data, setup: { ...data.setup, seed: 2 } } : data);
  const devices = [room.invite(), room.join()];
  room.until(() => devices.every(({ pairing }) => pairing.ending));
  for (const { pairing } of devices) assert.equal(pairing.ending, "desync");
});

test("100,000 mutated or oversized packets and messages trap nothing, and memory stays flat", () => {
  const { below } = seeded(1);
  const mutateBytes = (bytes) => {
    const length = [bytes.length, bytes.length, bytes.length, below(bytes.length), 1200, 70_000][below(6)];
    const copy = new Uint8Array(length);
    copy.set(bytes.subarray(0, length));
    for (let flips = 1 + below(3); flips > 0; flips--) copy[below(bytes.length)] = [0, 255, below(256)][below(3)];
    return copy;
  };
  const ODD = [null, -1, 1.5, 2 ** 32 - 1, 2 ** 53, "", "\0", "x".repeat(7e6), [], {}, true, "status", "bye"];
  const mutate = (message) => {
    const keys = Object.keys(message);
    const key = keys[below(keys.length)];
    if (key === "account")
      return {
        ...message,
        account: Buffer.from(mutateBytes(Buffer.from(message.account, "base64"))).toString("base64"),
      };
    return below(20)
      ? { ...message, [key]: key === "setup" ? mutate(message.setup) : ODD[below(ODD.length)] }
      : ODD[below(ODD.length)];
  };
  // The series turns every error into an ending, so traps are looked for where they are made.
  const traps = [];
  let mutations = 0;
  let sizeAfterWarmUp = 0;
  while (mutations < 100_000) {
    const room = new Room();
    const ann = room.invite({ mode: "power" });
    const bo = room.join();
    const samples = [];
    room.tamper = (data, to) => {
      if (to === bo) samples.push(data);
      return data;
    };
    room.run(200);
    const { match } = bo.session;
    match.onFrame = () => {};
    match.onFault = (error) => {
      throw error;
    };
    const attempt = (call) => {
      try {
        call();
      } catch (error) {
        if (!error.code) traps.push(error);
      }
    };
    const [packets, messages] = [true, false].map((isPacket) =>
      samples.filter((it) => it instanceof Uint8Array === isPacket),
    );
    // Straight into the core, since a pairing would hang up at the first.
    for (let count = 0; count < 400; count++, mutations++) {
      attempt(() => match.receive(mutateBytes(packets[below(packets.length)])));
      attempt(() => match.step(1 / 60, 1));
      if (count % 4 === 0) attempt(() => match.adopt(mutateBytes(ann.session.match.account())));
    }
    for (; !bo.pairing.ending && mutations % 100 < 99; mutations++)
      bo.link.emit("message", ann.id, mutate(messages[below(messages.length)]));
    for (const { session } of [ann, bo]) session.close();
    if (mutations < 20_000) sizeAfterWarmUp = onlineMemory.buffer.byteLength;
  }
  assert.deepEqual(traps, []);
  assert.equal(onlineMemory.buffer.byteLength, sizeAfterWarmUp);
});

test("a link survives what chat programs do to it, and one that is cut short is refused", () => {
  const seat = newSeat(randomId(), "left", { mode: "power", points: 7, leftName: "Zoë & #1", rightName: "" });
  const fragment = inviteFragment(seat);
  const expected = { secret: seat.secret, choices: { mode: "power", points: 7 }, name: "Zoë & #1" };
  assert.deepEqual(readInvitation(fragment), expected);
  assert.deepEqual(readInvitation(`${fragment.split("&name")[0].toUpperCase()}).`), { ...expected, name: "" });
  assert.equal(readInvitation(`#join=${seat.secret}.`).secret, seat.secret);
  assert.equal(readInvitation(fragment.slice(0, 30)), undefined);
});

test("a match that has outgrown its recording resumes after a pause", () => {
  const { room, ann, bo } = playing();
  // Three hours would take too long to play, so the record is made to stop here.
  for (const { session } of [ann, bo]) Object.defineProperty(session.match, "length", { value: 60 });
  bo.session.pause();
  room.run(5);
  const { tick } = ann.state();
  ann.session.play();
  room.until(() => bo.state().tick > tick);
  assert.deepEqual(statuses(ann, bo), ["playing", "playing"]);
});
