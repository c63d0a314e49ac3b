// Who gets a seat, what the others learn, and how seats are kept.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Door } from "../../www/features/online/door.js";
import { newSeat } from "../../www/features/online/seat.js";
import { findSeat, forgetSeat, saveSeat } from "../../www/features/online/seat-storage.js";
import { fixture } from "../support/fixtures.js";
import { Room } from "../support/room.js";
import { useStorage } from "../support/session.js";

const SETUP = { mode: "classic", points: 2, leftName: "", rightName: "" };
globalThis.navigator ??= {};
Object.defineProperty(navigator, "locks", { value: { query: async () => ({ held: [] }) } });

/** A relay, and everyone who has opened one link. */
function invitation() {
  const visitors = [];
  const said = [];
  async function settle() {
    for (let count = -1; count !== said.length; ) {
      count = said.length;
      await Promise.all(visitors.map(({ door }) => door.idle));
    }
  }
  async function arrive(seat) {
    const visitor = { seat, rooms: [], isToldFull: false };
    const send = (message) => {
      said.push(message);
      for (const other of visitors) if (other !== visitor) other.door.hear(message);
    };
    const onFull = () => {
      visitor.isToldFull = true;
    };
    visitor.door = new Door({ seat, send, onFull, saveSeat() {}, onRoom: (key) => visitor.rooms.push(key) });
    visitors.push(visitor);
    visitor.door.announce();
    await settle();
    return visitor;
  }
  async function meet(...pair) {
    for (const { seat } of pair) seat.hasMet = true;
    for (const { door } of pair) door.turnOthersAway();
    await settle();
  }
  const leave = (visitor) => visitors.splice(visitors.indexOf(visitor), 1);
  return { said, settle, meet, leave, arrive, as: (side) => arrive(newSeat("secret", side, SETUP)) };
}

test("the two get one room, whichever comes first, and nothing that is said reveals its key", async () => {
  for (const order of [
    ["left", "right"],
    ["right", "left"],
  ]) {
    const link = invitation();
    const pair = [await link.as(order[0]), await link.as(order[1])];
    assert.deepEqual([pair[0].rooms.length, pair[0].rooms], [1, pair[1].rooms]);
    for (const { seat } of pair) {
      for (const secret of [seat.roomKey, seat.keys.privateKey, seat.id])
        assert.ok(!JSON.stringify(link.said).includes(secret));
    }
  }
});

test("once the two have met, a third is told only that it is full, even while one of them is missing", async () => {
  for (const missing of [undefined, 0, 1]) {
    const link = invitation();
    const pair = [await link.as("left"), await link.as("right")];
    await link.meet(...pair);
    if (missing !== undefined) link.leave(pair[missing]);
    link.said.length = 0;
    const third = await link.as("right");
    assert.deepEqual([third.isToldFull, third.rooms, pair[0].rooms.length], [true, [], 1]);
    assert.deepEqual(new Set(link.said.map(({ type }) => type)), new Set(["knock", "seated"]));
  }
});

test("knocking with the guest's public key does not give the room's key", async () => {
  const link = invitation();
  const ann = await link.as("left");
  const bo = await link.as("right");
  const { seat } = await invitation().as("right");
  seat.keys.publicKey = bo.seat.keys.publicKey;
  const impostor = await link.arrive(seat);
  assert.equal(impostor.rooms.length, 1);
  assert.notEqual(impostor.rooms[0], ann.rooms[0]);
});

test("of two who knock, the first keeps the seat for as long as they go on knocking, and no longer", async () => {
  const link = invitation();
  const ann = await link.as("left");
  const bo = await link.as("right");
  const cy = await link.as("right");
  async function knock(...guests) {
    for (let round = 0; round < 4; round++) {
      for (const { door } of guests) door.knockIfWaiting();
      await link.settle();
    }
  }
  await knock(bo, cy);
  assert.deepEqual([ann.rooms, cy.rooms], [bo.rooms, []]);
  assert.deepEqual([bo.door.isBusy, cy.door.isBusy], [false, true]);
  await knock(cy);
  assert.equal(cy.door.isBusy, false);
  assert.equal(ann.rooms.at(-1), cy.rooms[0]);
  await link.meet(ann, cy);
  assert.deepEqual([bo.isToldFull, cy.isToldFull], [true, false]);
});

test("a knock that makes no sense takes no seat", async () => {
  const link = invitation();
  const ann = await link.as("left");
  for (const data of [null, { type: "knock" }, { type: "knock", guest: "AAAA" }, { type: "knock", guest: "!" }])
    ann.door.hear(data);
  const bo = await link.as("right");
  assert.deepEqual([ann.rooms.length, ann.rooms], [1, bo.rooms]);
});

test("each invitation has a seat of its own, and giving one up leaves the others", async () => {
  useStorage();
  const seats = ["a", "b"].map((secret) => newSeat(secret, "left", SETUP));
  seats.forEach(saveSeat);
  assert.equal((await findSeat("a")).id, seats[0].id);
  forgetSeat(seats[1]);
  assert.deepEqual([(await findSeat("a")).id, await findSeat("b")], [seats[0].id, undefined]);
});

for (const [version, storage, key] of [
  [1, "sessionStorage", "pong-wasm-seat"],
  [1, "localStorage", "pong-wasm-seat-left"],
  [2, "localStorage", "pong-wasm-seat-41adaf68e110cb9c041981299b004f33"],
]) {
  test(`a seat of version ${version} in ${storage} leads back into its match`, async () => {
    useStorage();
    globalThis[storage].setItem(key, String(fixture(`seat-v${version}.json`)));
    assert.equal(await findSeat("another"), undefined);
    const seat = await findSeat("secret");
    const { session, state, pairing } = new Room().enter(seat);
    assert.deepEqual(
      [session.status, state().score, pairing.series.tally, session.setup.players.right.name],
      ["paused", { left: 1, right: 0 }, { left: 1, right: 0 }, "Bo"],
    );
    forgetSeat(seat);
    assert.equal(await findSeat("secret"), undefined);
  });
}

test("two seats of version 1 get the same room", async () => {
  const left = JSON.parse(fixture("seat-v1.json"));
  const right = { ...left, side: "right", token: left.friendToken, friendToken: left.token };
  const keys = [];
  for (const seat of [left, right]) {
    useStorage();
    sessionStorage.setItem("pong-wasm-seat", JSON.stringify(seat));
    keys.push((await findSeat("secret")).roomKey);
  }
  assert.deepEqual([keys[0].length, keys[0]], [64, keys[1]]);
});
