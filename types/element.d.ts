import type { Bot, Difficulty, GameEvent, Mode, Player, Side, State } from "./core.js";

export type { Bot, Difficulty, GameEvent, Input, Mode, Player, Side, State } from "./core.js";

export interface ChangeDetail {
  /** The property that one of the element's own controls has changed. */
  name: string;
  value: string | number | boolean;
}

export interface ErrorDetail {
  code: "option" | "load" | "replay" | "bot" | "recording";
  message: string;
}

/** None of them bubbles. */
export interface PongGameEventMap {
  play: CustomEvent<null>;
  pause: CustomEvent<null>;
  /** After any jump in time, the start of a review and the return from one included. */
  seeked: CustomEvent<null>;
  /** The match was abandoned. */
  stop: CustomEvent<null>;
  hit: CustomEvent<GameEvent>;
  point: CustomEvent<GameEvent>;
  ended: CustomEvent<GameEvent>;
  change: CustomEvent<ChangeDetail>;
  error: CustomEvent<ErrorDetail>;
}

/** `<pong-game>`. Importing the package defines it, wherever there is a DOM. */
export class PongGame extends HTMLElement {
  // Each option is also an attribute. These six apply at the next match.
  mode: Mode;
  left: Player;
  right: Player;
  difficulty: Difficulty;
  points: number | null;
  seed: number | null;
  /** Any of `predictions`, `footprints`, `stats` and `inspector`, separated by spaces. */
  debug: string;
  /** 0.1 to 4. */
  speed: number;
  muted: boolean;
  autoplay: boolean;

  /** Settles once the game has loaded. Reading it loads a game that is not yet on screen. */
  readonly ready: Promise<void>;
  readonly paused: boolean;
  /** Null before the first match. */
  readonly state: State | null;

  /** Starts a match, or resumes one. */
  play(): Promise<void>;
  pause(): void;
  /** Abandons the match, and shows the start menu. */
  stop(): void;
  /** Gives a seat to a script, in this match and later ones; null gives it back. */
  setBot(side: Side, bot: Bot | null): void;
  /** The match so far, as the bytes of a `.pong` file. Throws before the first match. */
  replay(): Uint8Array<ArrayBuffer>;
  /** Opens a recorded match, paused at tick 0. A bad one throws, and leaves the match alone. */
  loadReplay(bytes: Uint8Array | ArrayBuffer): void;
  /** Goes forward or back in the match. Throws before the first match. */
  seek(tick: number): void;

  addEventListener<K extends keyof PongGameEventMap>(
    type: K,
    listener: (this: PongGame, event: PongGameEventMap[K]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (this: PongGame, event: HTMLElementEventMap[K]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<K extends keyof PongGameEventMap>(
    type: K,
    listener: (this: PongGame, event: PongGameEventMap[K]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | EventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "pong-game": PongGame;
  }
}
