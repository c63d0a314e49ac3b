import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, init, opponents } from "pong-wasm/core";
import { ODDS } from "../support/fixtures.js";

await init();

const POSITION = "ball: 60 240 300 450; left: 240; right: 380; score: 3 2; hits: 4";
const RANGES = { dx: [200, 800], dy: [-600, 600] };

test("a position may be text, an object or a state", () => {
  const ball = { x: 60, y: 240, dx: 300, dy: 450 };
  const game = new Game({ position: { ball, right: 380, score: { left: 3, right: 2 }, hits: 4 } });
  assert.equal(game.position(), POSITION);
  game.advance(50);
  const { ball: copied, paddles } = new Game({ position: game.state() }).state();
  assert.deepEqual([copied, paddles], [game.state().ball, game.state().paddles]);

  assert.throws(() => new Game({ position: { ball: { ...ball, dy: "1" } } }), /position.ball.dy must be a number/);
  assert.throws(() => new Game({ position: { ball: { ...ball, dy: Number.NaN } } }), /finite/);
  assert.throws(() => new Game({ position: 3 }), /position must be an object/);
  assert.throws(() => new Game({ position: POSITION, points: 3 }), /score must be under the 3 points/);
  assert.equal(new Game({ position: "ball: 60 240 300 0; score: 20 0", points: 21 }).state().score.left, 20);
});

test("a fork keeps its bots, and goes on as the original does", () => {
  const game = new Game({ mode: "power", seed: 3 });
  game.setBot("left", ({ ball }) => ({ target: ball.y, thinking: { text: "Here.", target: ball.y } }));
  game.advance(1001);
  const fork = game.fork();
  assert.equal(fork.thinking("left").text, "Here.");
  fork.advance(2000);
  assert.equal(game.state().tick, 1001);
  game.advance(2000);
  assert.deepEqual(fork.state(), game.state());
});

test("thinking has the answer that lies off the court, and can be a bot's own", () => {
  const game = new Game({ mode: "arcade", right: "linear", position: POSITION });
  const { mood, ...thinking } = game.thinking("right");
  assert.equal(mood, "guessing");
  assert.ok(thinking.target < 0);
  assert.equal(thinking.path.at(-1).y, thinking.target);
  assert.equal(game.thinking("left"), null);
  game.setBot("left", () => ({ thinking }));
  game.advance(2);
  assert.equal(game.thinking("left").target, thinking.target);
  assert.throws(() => game.thinking("top"), /side must be left or right/);
});

test("the odds are those of the native build", () => {
  for (const { options, chance } of ODDS) assert.deepEqual(new Game(options).odds(), { side: "right", chance });
});

test("a ball that is coming to a person has shots, and no odds", () => {
  const game = new Game({ mode: "arcade", right: "linear", position: "ball: 400 60 -300 150" });
  assert.equal(game.odds(), null);
  assert.equal(game.shots().length, 7);
  assert.deepEqual(Object.keys(game.shots()[0]), ["offset", "push", "dx", "dy", "chance"]);
});

test("a map has a cell for each speed, and a bad one is refused", () => {
  const game = new Game({ right: "linear", position: POSITION });
  const map = game.missMap({ ...RANGES, columns: 6, rows: 8 });
  assert.ok(map instanceof Float32Array);
  assert.equal(map.length, 48);
  assert.deepEqual([...new Set(map)].sort(), [0, 1]);
  assert.throws(() => game.missMap({ ...RANGES, columns: 2 ** 32 + 1 }), /a million/);
  assert.throws(() => game.missMap({ ...RANGES, rows: 0.5 }), /rows must be a whole number/);
  assert.throws(() => game.missMap({ dx: [1], dy: [0, 1] }), /dx must be a list of two speeds/);
});

test("the manual's table has each parameter as its opponent declares it", () => {
  const manual = readFileSync("docs/opponents.md", "utf8").replace(/ +/g, " ");
  const rows = opponents().flatMap(({ name, parameters }) =>
    parameters.map((it) => `| \`${name}\` | \`${it.name}\` | ${it.min} to ${it.max} | ${it.default} | ${it.unit} |`),
  );
  assert.deepEqual(manual.match(/^\| `\w+` \| `\w+` \| [\d.]+ to .*$/gm), rows);
});
