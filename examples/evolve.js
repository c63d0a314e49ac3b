// Trains a network by evolution, and saves it: node examples/evolve.js mine.pongnet
// docs/learning.md describes the network, and docs/formats.md its file.

import { writeFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { Game, init } from "pong-wasm/core";

const FILE_VERSION = 2;
/** The number by which a file names that mode. */
const ARCADE = 1;
const WIDTH = 4;
const WEIGHT_COUNT = (8 + 1) * WIDTH + (WIDTH + 1) * WIDTH + (WIDTH + 1) * 5;
const GENERATIONS = 60;
const POPULATION = 60;
const PARENTS = 8;
const TICKS_PER_TRIAL = 12_000;

/** @param {number[]} weights */
function toFile(weights) {
  const file = Buffer.alloc(7 + 2 * weights.length + 4);
  file.write("PNET");
  file[4] = FILE_VERSION;
  file[5] = WIDTH;
  file[6] = ARCADE;
  for (const [index, weight] of weights.entries()) {
    file.writeInt16LE(Math.round(256 * weight), 7 + 2 * index);
  }
  file.writeUInt32LE(crc32(file.subarray(0, -4)), file.length - 4);
  return file;
}

/**
 * Its returns, less its misses, against a sharp opponent.
 * @param {number[]} weights
 * @param {number} seed
 */
function fitness(weights, seed) {
  const game = new Game({ mode: "arcade", right: "adaptive:0", points: 99, seed });
  game.setNetwork("left", toFile(weights));
  const events = game.advance(TICKS_PER_TRIAL);
  const returns = events.filter(({ type, side }) => type === "hit" && side === "left").length;
  const misses = game.state().score.right;
  game.free();
  return returns - misses;
}

/** @param {number[]} weights */
const mutate = (weights) => weights.map((weight) => weight + 0.4 * (Math.random() - Math.random()));

await init();
let parents = [Array(WEIGHT_COUNT).fill(0)];
for (let generation = 1; generation <= GENERATIONS; generation++) {
  const children = Array.from({ length: POPULATION }, (_, index) => mutate(parents[index % parents.length]));
  // Everyone plays the same match, and each generation a new one, so that luck is not inherited.
  const scored = [...parents, ...children].map((weights) => ({ weights, score: fitness(weights, generation) }));
  scored.sort((a, b) => b.score - a.score);
  parents = scored.slice(0, PARENTS).map(({ weights }) => weights);
  console.log(`Generation ${generation}: the best scored ${scored[0].score}`);
}
writeFileSync(process.argv[2] ?? "evolved.pongnet", toFile(parents[0]));
