// Another trainer can write a network from docs/learning.md alone.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { Game, init } from "pong-wasm/core";
import { ROOT } from "../../tools/lib/run.js";
import { fixture } from "../support/fixtures.js";
import { seeded } from "../support/random.js";

await init();

const manual = readFileSync(join(ROOT, "docs/learning.md"), "utf8");
/** The formulas in the manual's table of inputs, which is all that this file knows of them. */
const FORMULAS = Array.from(manual.matchAll(/^\| \d +\|[^|]+\| `([^`]+)`/gm), ([, formula]) => formula);
const inputsOf = new Function("ball", "me", "other", "toward", "pace", "abs", "max", `return [${FORMULAS}]`);
const PACES = { classic: 198, arcade: 400 };

/** Three layers. Each has a row for every unit that feeds it, and then a row of biases. */
function randomLayers(width, random) {
  const weight = () => Math.round(random.between(-300, 300)) / 256;
  const layer = (inputs, units) => Array.from({ length: inputs + 1 }, () => Array.from({ length: units }, weight));
  return [layer(8, width), layer(width, width), layer(width, 5)];
}

function fileOf(layers) {
  const weights = Buffer.from(Int16Array.from(layers.flat(2), (weight) => 256 * weight).buffer);
  const content = Buffer.concat([Buffer.from("PNET"), Buffer.of(1, layers[0][0].length), weights]);
  return Buffer.concat([content, Buffer.from(Uint32Array.of(crc32(content)).buffer)]);
}

function botOf(layers, mode) {
  let move = 0;
  return ({ tick, ball, paddles }, side) => {
    if (tick % 12 !== 0) return { move };
    const other = paddles[side === "left" ? "right" : "left"];
    let values = inputsOf(ball, paddles[side], other, side === "left" ? -1 : 1, PACES[mode], Math.abs, Math.max);
    for (const rows of layers) {
      const sums = rows
        .at(-1)
        .map((bias, unit) => values.reduce((sum, value, row) => sum + value * rows[row][unit], bias));
      values = rows === layers.at(-1) ? sums : sums.map((sum) => Math.max(0, sum));
    }
    const logits = values.slice(0, 3);
    move = logits.indexOf(Math.max(...logits)) - 1;
    return { move };
  };
}

test("a file written from the manual plays exactly as the manual's arithmetic does, on both sides", () => {
  assert.equal(FORMULAS.length, 8);
  const random = seeded(1);
  let lively = 0;
  for (let seed = 0; seed < 24; seed++) {
    const layers = randomLayers(random.pick([3, 8, 32]), random);
    const mode = random.pick(Object.keys(PACES));
    const side = random.pick(["left", "right"]);
    const options = { mode, left: "linear", right: "linear", seed };
    const byFile = new Game(options);
    const byHand = new Game(options);
    byFile.setNetwork(side, fileOf(layers));
    byHand.setBot(side, botOf(layers, mode));
    const places = new Set();
    for (let second = 0; second < 20; second++) {
      for (const game of [byFile, byHand]) game.advance(120);
      assert.equal(byFile.state().hash, byHand.state().hash, `seed ${seed}`);
      places.add(byFile.state().paddles[side].y);
    }
    if (places.size > 5) lively++;
  }
  assert.ok(lively >= 6, "enough of the networks must depend on their inputs");
});

test("null gives the seat back, a bad file is refused, and the replay has the network's name", () => {
  const game = new Game({ right: "linear", seed: 1 });
  assert.throws(() => game.setNetwork("right", fixture("v1.pongnet").subarray(0, 99)), /wrong length/);
  game.setNetwork("right", fixture("v1.pongnet"), { name: "Nettie" });
  game.advance(200);
  assert.equal(game.state().predictions.right, null);
  game.setNetwork("right", null);
  game.advance(2);
  assert.ok(game.state().predictions.right);
  assert.match(new TextDecoder().decode(game.replay()), /Nettie/);
});

test("the evolution example is under 80 lines, and its network learns to return the ball", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "pong-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const example = join(ROOT, "examples/evolve.js");
  assert.ok(readFileSync(example, "utf8").split("\n").length < 80);
  execFileSync(process.execPath, ["--random-seed=1", example, join(folder, "net")]);
  const game = new Game({ mode: "arcade", left: "adaptive:0", points: 99, seed: 500 });
  game.setNetwork("right", readFileSync(join(folder, "net")));
  const returns = game.advance(60_000).filter(({ type, side }) => type === "hit" && side === "right").length;
  const misses = game.state().score.left;
  assert.ok(returns / (returns + misses) > 0.8, `${returns} returns and ${misses} misses`);
});
