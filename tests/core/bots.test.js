import assert from "node:assert/strict";
import { test } from "node:test";
import { Match } from "../../www/core/match.js";
import "../support/session.js";

const nameOf = (match) => match.describe().players.left.name;

test("a bot's name is its own, or else its side's, or else Bot, and its replay keeps it", () => {
  const match = Match.start({ leftName: "Side" });
  match.setBot("left", () => ({}));
  assert.equal(nameOf(match), "Side");
  match.setBot("left", () => ({}), { name: `  Ann's\n<b>${"x".repeat(99)}` });
  match.advance(4);
  assert.equal(nameOf(Match.fromReplay(match.replay())), `Ann's <b>${"x".repeat(15)}`);
  const plain = Match.start({});
  plain.setBot("left", () => ({}), { name: " " });
  assert.equal(nameOf(plain), "Bot");
  assert.throws(() => plain.setBot("left", () => ({}), { nmae: "x" }), /must be one of name/);
});

test("a bot's thinking is drawn with its labels and bars, and is rewound with the match", () => {
  const match = Match.start({ debug: "predictions", right: "human" });
  const path = [
    { x: 300, y: 200 },
    { x: 17, y: 100 },
  ];
  const bars = [{ label: "up", value: 0.25 }];
  match.setBot("left", ({ tick }) => (tick < 20 ? { thinking: { text: `at ${tick}`, target: 100, path, bars } } : {}));
  const texts = [];
  const context = new Proxy(
    { canvas: { width: 640, height: 480 }, fillText: (text) => texts.push(text) },
    { get: (it, key) => it[key] ?? (() => {}) },
  );
  const shown = () => {
    texts.length = 0;
    match.render(context, { isStill: true, textSize: 13 });
    return texts.toSorted();
  };
  match.advance(12);
  assert.deepEqual(shown(), ["at 10", "its target", "path it expects", "up"]);
  assert.deepEqual(match.minds().left.bars, [["up", 0.25]]);
  match.advance(12);
  assert.deepEqual(shown(), []);
  match.seek(3);
  assert.equal(shown()[0], "at 2");
});

test("bad thinking is refused with its cause and the bot's side", () => {
  const causes = [
    ["words", /thinking must be an object/],
    [{ target: Number.NaN }, /thinking.target must be a finite number/],
    [{ path: new Array(65).fill({ x: 0, y: 0 }) }, /at most 64/],
    [{ bars: [{ label: "a", value: 2 }] }, /a number from 0 to 1/],
    [{ bars: new Array(9).fill({ label: "a", value: 0 }) }, /at most 8/],
    [{ path: [[1, 2]] }, /an x in thinking.path/],
  ];
  for (const [thinking, message] of causes) {
    const match = Match.start({});
    match.setBot("right", () => ({ thinking }));
    assert.throws(() => match.advance(2), { message, side: "right" });
  }
});

test("state lists pickups and hazards in power, and only there", () => {
  assert.equal("pickups" in Match.start({}).state(), false);
  const match = Match.start({ mode: "power", left: "tactician", seed: 1 });
  while (match.state().hazards.length === 0) match.advance(1);
  const { pickups, hazards } = match.state();
  const { item } = match.takeEvents().findLast(({ type }) => type === "use");
  assert.deepEqual([hazards[0].item, Object.keys(hazards[0])], [item, ["item", "x", "y"]]);
  assert.ok(pickups.length > 0 && pickups.every(({ x, y }) => x >= 190 && x <= 450 && y >= 125 && y <= 400));
});
