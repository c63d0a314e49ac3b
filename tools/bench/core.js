import { Game, init, Vision } from "pong-wasm/core";
import { median, repeat, time } from "./measure.js";

const HOUR = 60 * 60 * 120;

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

/** @param {number} seed */
function millionTicksASecond(seed) {
  const game = new Game({ left: "adaptive", points: 99, seed });
  const milliseconds = time(() => game.advance(Number.MAX_SAFE_INTEGER));
  const { tick } = game.state();
  game.free();
  return tick / milliseconds / 1000;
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
  const [width, height] = [640 * scale, 480 * scale];
  const data = new Uint8ClampedArray(4 * width * height);
  const [pixels, vision] = [new Uint32Array(data.buffer), new Vision({ side: "right" })];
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

export async function benchCore() {
  // First, while the memory holds nothing else.
  const memory = memoryAfterAnHour(await initWatchingMemory());
  const pairs = Array.from({ length: 5 }, () => [visionFrame(1), visionFrame(2)]);
  const [small, large] = [0, 1].map((which) => median(pairs.map((pair) => pair[which])));
  return {
    "Wasm memory after an hour, vision v champion": memory,
    "Headless classic, adaptive v adaptive": `${median(repeat(41, millionTicksASecond)).toFixed(1)} million ticks/s`,
    "Slowest seek in a classic replay": seeking(),
    "Vision, one 640 × 480 frame": `${small.toFixed(2)} ms`,
    "Vision, four times the pixels": `${large.toFixed(2)} ms (${(large / small).toFixed(1)} ×)`,
  };
}
