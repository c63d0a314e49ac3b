/** @import { Options } from "../../types/core.js" */

import { Game, init, Vision } from "pong-wasm/core";
import { median, repeat, time } from "./measure.js";

const HOUR = 60 * 60 * 120;
const TICKS = 400_000;

/** The package keeps its memory private, so it is caught as the module starts. */
async function initWatchingMemory() {
  /** @type {WebAssembly.Memory[]} */
  const memories = [];
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, [module, imports]) {
      const instance = new Instance(module, imports);
      memories.push(...Object.values(instance.exports).filter((value) => value instanceof WebAssembly.Memory));
      return instance;
    },
  });
  await init();
  return () => memories[0].buffer.byteLength / 1e6;
}

/** @param {() => number} megabytes */
function memoryAfterAnHour(megabytes) {
  const game = new Game({ mode: "arcade", left: "vision", right: "champion", points: 99, seed: 1 });
  while (game.state().tick < HOUR && game.state().phase !== "over") game.advance(1200);
  const text = `${megabytes().toFixed(1)} MB, with a recording of ${(game.replay().length / 1e6).toFixed(2)}`;
  game.free();
  return text;
}

/** Each way to play up to `TICKS` ticks. @type {Record<string, [Options, (game: Game) => unknown]>} */
const HEADLESS = {
  "adaptive v adaptive": [{ left: "adaptive" }, (game) => game.advance(TICKS)],
  "linear v linear": [{ left: "linear", right: "linear" }, (game) => game.advance(TICKS)],
  "follower v follower": [{ left: "follower", right: "follower" }, (game) => game.advance(TICKS)],
  "tactician v tactician, in power": [{ mode: "power", left: "tactician" }, (game) => game.advance(TICKS)],
  "champion v champion": [{ left: "champion", right: "champion" }, (game) => game.advance(TICKS)],
  "neural v neural": [{ left: "neural", right: "neural" }, (game) => game.advance(TICKS)],
  "a one-line bot through setBot": [
    {},
    (game) => {
      game.setBot("left", ({ ball }) => ({ target: ball.y }));
      game.advance(TICKS);
    },
  ],
  "a loop of state, input and advance(4)": [
    {},
    (game) => {
      for (let state = game.state(); state.tick < TICKS && !state.winner; state = game.state()) {
        game.input("left", { target: state.ball.y });
        game.advance(4);
      }
    },
  ],
};

/** @type {(way: (typeof HEADLESS)[string], seed: number) => number} */
function millionTicksASecond([options, play], seed) {
  const game = new Game({ ...options, points: 99, seed });
  const milliseconds = time(() => play(game));
  const { tick } = game.state();
  game.free();
  return tick / milliseconds / 1000;
}

/** The ways take turns, so that a busy moment of the machine's slows them all alike. @param {number} rounds */
function headless(rounds) {
  const ways = Object.entries(HEADLESS);
  const speeds = repeat(rounds, (seed) => ways.map(([, way]) => millionTicksASecond(way, seed)));
  return ways.map(([name], index) => [
    `Headless: ${name}`,
    `${median(speeds.map((round) => round[index])).toFixed(1)} million ticks/s`,
  ]);
}

/** The slowest seek is from a fresh replay's start to its end, with no checkpoint to use. */
function seeking() {
  const game = new Game({ left: "adaptive", seed: 1 });
  game.advance(HOUR);
  const bytes = game.replay();
  const times = repeat(9, () => {
    const replay = Game.fromReplay(bytes);
    return time(() => replay.seek(HOUR));
  });
  return `${median(times).toFixed(1)} ms, in a file of ${bytes.length} bytes`;
}

/**
 * Milliseconds for each frame of a rally, at a multiple of 640 × 480.
 * @param {number} scale
 */
function visionFrame(scale) {
  const width = 640 * scale;
  const height = 480 * scale;
  const data = new Uint8ClampedArray(4 * width * height);
  const pixels = new Uint32Array(data.buffer);
  const vision = new Vision({ side: "right" });
  /** @type {(x: number, y: number, w: number, h: number) => void} */
  const block = (x, y, w, h) => {
    for (let row = y * scale; row < (y + h) * scale; row++)
      pixels.fill(-1, row * width + x * scale, row * width + (x + w) * scale);
  };
  const times = repeat(300, (frame) => {
    pixels.fill(0xff000000);
    for (const y of [0, 468]) block(0, y, 640, 12);
    for (let y = 20; y < 460; y += 35) block(318, y, 4, 18);
    for (const x of [0, 628]) block(x, 200, 12, 60);
    for (const x of [245, 370]) block(x, 35, 27, 45);
    block(20 + 2 * frame, 30 + frame, 10, 10);
    return time(() => vision.see({ data, width, height }));
  });
  vision.free();
  return median(times);
}

/** @type {(browser: unknown, url: string, runs: number) => Promise<Record<string, string>>} */
export async function benchCore(_browser, _url, runs) {
  // First, while the memory holds nothing else.
  const memory = memoryAfterAnHour(await initWatchingMemory());
  const pairs = Array.from({ length: 5 }, () => [visionFrame(1), visionFrame(2)]);
  const [small, large] = [0, 1].map((which) => median(pairs.map((pair) => pair[which])));
  return {
    "Wasm memory after an hour, vision v champion": memory,
    ...Object.fromEntries(headless(3 * runs)),
    "Slowest seek in a classic replay": seeking(),
    "Vision, one 640 × 480 frame": `${small.toFixed(2)} ms`,
    "Vision, four times the pixels": `${large.toFixed(2)} ms (${(large / small).toFixed(1)} ×)`,
  };
}
