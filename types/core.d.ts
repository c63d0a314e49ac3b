// Lengths are court units (640 × 480, y down), positions are centres, and speeds are per second.

import type { GameEvent, Mode, Player, Side, State } from "./generated.js";

// The state, the events, and the names of modes, players and items all come from the core.
export * from "./generated.js";

/** A level, from "1" to "20", sets any opponent's strength, and so does `easy`. `hard` changes only `adaptive`, `tactician` and `neural`. */
export type Difficulty = "easy" | "normal" | "hard" | `${number}`;

export interface Options {
  /** Default: `classic`. */
  mode?: Mode;
  /** Default: `human`. */
  left?: Player;
  /** Default: `adaptive`, or `tactician` in `power`. `solo` ignores it. */
  right?: Player;
  /** Default: `normal`. */
  difficulty?: Difficulty | number;
  /** The score that wins, 1 to 99. Default: the mode's. */
  points?: number | null;
  /** 0 to 4294967295. Default: random. */
  seed?: number | null;
  /** Where the match starts, such as `"ball: 60 240 300 450; right: 380"`. Default: a serve. */
  position?: string | Position | null;
  /** Shown wherever that side is named, and kept in its replay. It is cut at 24 characters. */
  leftName?: string | null;
  rightName?: string | null;
  /** Any of `predictions`, `predictions:left`, `predictions:right`, `odds`, `unfolded`, `landing` and `footprints`; `true` means `predictions`. */
  debug?: string | boolean | null;
}

/** A moment in a rally. Any `state` with a ball in flight is one. */
export interface Position {
  ball: { x: number; y: number; dx: number; dy: number };
  /** A paddle's y, which may be given here or in `paddles`. Default: the middle. */
  left?: number;
  right?: number;
  paddles?: { left?: { y: number } | null; right?: { y: number } | null };
  score?: { left: number; right: number };
  /** The returns so far in this rally. */
  hits?: number;
}

/** Give `move` or `target`, not both. With neither, the paddle stays. */
export interface Input {
  /** From −1 (up at full speed) to 1, in steps of 1/127. */
  move?: number;
  /** A y to head for, at the paddle's normal speed. */
  target?: number;
  /** In `power`. */
  sprint?: boolean;
  /** In `power`: the slot whose item to use. It is kept until a tick takes it. */
  use?: 0 | 1;
}

/** Called on every even tick: 60 times a second of game time. */
export type Bot = (state: State, side: Side) => Input & { thinking?: Thinking };

/** What the overlay shows for a bot, until its next answer. */
export interface Thinking {
  /** A caption. It is cut at 80 characters. */
  text?: string;
  /** The y that it is heading for. */
  target?: number;
  /** Up to 64 points, which are joined by a line. */
  path?: { x: number; y: number }[];
  /** Up to 8 amounts from 0 to 1, such as probabilities. A label is cut at 16 characters. */
  bars?: { label: string; value: number }[];
}

/** What a computer is thinking. Its words are in English. */
export interface Thought extends Required<Omit<Thinking, "target">> {
  /** The y that it is heading for, if it has one. It may lie off the court. */
  target?: number;
  mood: "watching" | "sure" | "guessing" | "tired" | "caught";
}

export interface Odds {
  /** The side that the ball reaches next. */
  side: Side;
  /** That it returns the ball, from 0 to 1. */
  chance: number;
}

/** One way to return the ball. */
export interface Shot {
  /** Where the ball meets the paddle, from −1 at its top to 1 at its bottom. */
  offset: number;
  /** The way that the paddle is moving: −1 (up), 0 or 1. */
  push: number;
  /** The ball's speed as it leaves. */
  dx: number;
  dy: number;
  /** That it scores, from 0 to 1. */
  chance: number;
}

/** The speeds that a miss map covers. Each cell has the speed at its middle. `columns × rows × samples` is at most a million. */
export interface Grid {
  dx: [from: number, to: number];
  dy: [from: number, to: number];
  /** The steps of `dx`. Default: 48. */
  columns?: number;
  /** The steps of `dy`. Default: 64. */
  rows?: number;
  /** The rollouts for each cell. Default: 16. */
  samples?: number;
}

export interface Opponent {
  /** What the `left` and `right` options call it. */
  name: Player;
  title: string;
  about: string;
  /** Each can follow the name, as in `adaptive:reaction=0.5,error=80`. */
  parameters: { name: string; min: number; max: number; default: number; unit: string }[];
}

/** Every built-in opponent. It needs no `init()`. */
export function opponents(): Opponent[];

export interface BotOptions {
  /** Default: the side's name, or else "Bot" or "Network". It is cut at 24 characters. */
  name?: string;
}

/** CSS colours. */
export interface Colors {
  background?: string;
  foreground?: string;
  left?: string;
  right?: string;
  ball?: string;
}

export interface RenderOptions {
  colors?: Colors;
  /** Turns the court a quarter, with a lone person (or else the left side) at the bottom. */
  rotate?: boolean;
}

/** Readies the WebAssembly module. Safe to call twice, or concurrently. */
export function init(): Promise<void>;

/** One match. A bad option or argument throws an `Error`, and leaves the match usable. */
export class Game {
  constructor(options?: Options);
  /** A recorded match at tick 0, which plays itself back. */
  static fromReplay(bytes: Uint8Array | ArrayBuffer): Game;
  /** Replaces a human side's held input. */
  input(side: Side, input: Input): void;
  /** Gives a seat to a script; null gives it back. */
  setBot(side: Side, bot: Bot | null, options?: BotOptions): void;
  /** Gives a seat to the network in a `.pongnet` file; null gives it back. */
  setNetwork(side: Side, bytes: Uint8Array | ArrayBuffer | null, options?: BotOptions): void;
  /** Plays the ticks due in this much real time, of which at most 0.25 s counts. */
  step(seconds: number, speed?: number): GameEvent[];
  /** Plays exactly this many ticks (120 to a second), or to the end of the match. */
  advance(ticks: number): GameEvent[];
  /** Paints the whole canvas, with the court letterboxed into it. */
  render(context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D, options?: RenderOptions): void;
  setDebug(debug: string | boolean | null): void;
  state(): State;
  /** The present moment, as the `position` option takes it, with at most two decimals. */
  position(): string;
  /** A new live game that shares this one's past up to the present tick. Its bots are the same functions. */
  fork(): Game;
  /** Null for a person, and for a bot that has said nothing. */
  thinking(side: Side): Thought | null;
  /** Null unless a ball is on its way to an opponent or a network. */
  odds(): Odds | null;
  /** Each different return for the side that the ball is coming to. There are none unless it plays an opponent or a network. */
  shots(): Shot[];
  /** The chance of a miss if the ball had each cell's speed, row by row. A cell with no odds is NaN. */
  missMap(grid: Grid): Float32Array;
  /** The match so far, as the bytes of a `.pong` file. */
  replay(): Uint8Array<ArrayBuffer>;
  /** Goes forward or back to a tick, or to the end of the recording if that comes first. */
  seek(tick: number): this;
  /** Gives its memory back. It cannot be used afterwards. */
  free(): void;
}

export interface VisionOptions {
  side: Side;
  /** The part of each frame to look at, in whole pixels. Default: all of it. */
  court?: { x: number; y: number; width: number; height: number };
}

/** RGBA pixels, as in an `ImageData`. */
export interface Frame {
  data: Uint8ClampedArray | Uint8Array;
  width: number;
  height: number;
}

/** In the frame's pixels. */
export interface Sight {
  /** −1 is up. */
  move: -1 | 0 | 1;
  /** Null while the ball is out of sight. */
  ball: { x: number; y: number } | null;
  /** Where it expects the ball at its paddle; null unless the ball is coming. */
  target: number | null;
}

/** Plays any Pong from its frames. */
export class Vision {
  constructor(options: VisionOptions);
  see(frame: Frame): Sight;
  /** Gives its memory back. It cannot be used afterwards. */
  free(): void;
}
