import type {
  Bot,
  BotOptions,
  Difficulty,
  GameEvent,
  Mode,
  Odds,
  Player,
  Position,
  Side,
  State,
  Thought,
} from "./core.js";

export type {
  Bot,
  BotOptions,
  Difficulty,
  GameEvent,
  Input,
  Mode,
  Odds,
  Player,
  Position,
  Side,
  State,
  Thinking,
  Thought,
} from "./core.js";

export interface ChangeDetail {
  /** The property that one of the element's own controls has changed. */
  name: string;
  value: string | number | boolean;
}

export interface ErrorDetail {
  code: "option" | "load" | "replay" | "bot" | "recording";
  message: string;
  /** For `bot`: whose it was. */
  side?: Side;
}

export interface Participant {
  kind: "person" | "opponent" | "script";
  /** It is empty for a person who has been given none. */
  name: string;
}

export interface EndedDetail extends GameEvent {
  score: { left: number; right: number };
  /** Who had each side at the end. A `script` is a bot or a network. `solo` has nobody on the right. */
  players: { left: Participant; right: Participant | null };
  /** Whether it was a recording that ended, and not a live match. */
  replay: boolean;
}

/** `{name}` stands for a value. A plural is chosen by `{count}`. */
export type Message = string | { one: string; other: string };

/** None of them bubbles. */
export interface PongGameEventMap {
  play: CustomEvent<null>;
  pause: CustomEvent<null>;
  /** After any jump in time, the start of a review and the return from one included. */
  seeked: CustomEvent<null>;
  /** These come when they would from a `<video>`. */
  seeking: CustomEvent<null>;
  playing: CustomEvent<null>;
  timeupdate: CustomEvent<null>;
  durationchange: CustomEvent<null>;
  loadedmetadata: CustomEvent<null>;
  loadeddata: CustomEvent<null>;
  canplay: CustomEvent<null>;
  canplaythrough: CustomEvent<null>;
  /** The match was abandoned. */
  stop: CustomEvent<null>;
  hit: CustomEvent<GameEvent>;
  point: CustomEvent<GameEvent>;
  ended: CustomEvent<EndedDetail>;
  change: CustomEvent<ChangeDetail>;
  error: CustomEvent<ErrorDetail>;
}

/**
 * The Pong in which you can watch the computer think. Importing the package defines it, wherever there is a DOM.
 *
 * @tagname pong-game
 * @fires {CustomEvent<null>} play - A match has started or resumed.
 * @fires {CustomEvent<null>} pause - It has paused.
 * @fires {CustomEvent<null>} seeked - It has jumped in time.
 * @fires {CustomEvent<null>} timeupdate - Its `currentTime` has moved on.
 * @fires {CustomEvent<null>} durationchange - Its `duration` has changed.
 * @fires {CustomEvent<null>} loadedmetadata - A replay has opened.
 * @fires {CustomEvent<null>} stop - It has been abandoned.
 * @fires {CustomEvent<GameEvent>} hit - A side has returned the ball.
 * @fires {CustomEvent<GameEvent>} point - A side has scored.
 * @fires {CustomEvent<EndedDetail>} ended - A match or a replay has ended.
 * @fires {CustomEvent<ChangeDetail>} change - A player has changed an option.
 * @fires {CustomEvent<ErrorDetail>} error - An option, the core, a replay or a bot has failed.
 * @cssprop --pong-background - The court and the menus.
 * @cssprop --pong-foreground - The walls and the text.
 * @cssprop --pong-left - The left paddle.
 * @cssprop --pong-right - The right paddle.
 * @cssprop --pong-ball - The ball.
 * @cssprop --pong-accent - Highlights and the focus ring.
 * @cssprop --pong-score - Both scores; `transparent` hides them.
 * @cssprop --pong-net - The net; `transparent` hides it.
 * @cssprop --pong-caption - A computer's face and sentence on the court; `transparent` hides them.
 * @cssprop --pong-font - The font family of the menus.
 * @csspart court - The canvas.
 * @csspart menu - The screen on show.
 * @csspart toolbar - The buttons over the court.
 * @csspart button - Every button.
 * @csspart legend - The overlay's legend.
 * @csspart inspector - The board's controls, and a replay's.
 */
export class PongGame extends HTMLElement {
  /**
   * `classic`, `arcade`, `solo` or `power`. Like the next nine, it applies at the next match.
   * @attribute mode
   */
  mode: Mode;
  /**
   * `human`, or an opponent.
   * @attribute left
   */
  left: Player;
  /**
   * `human`, or an opponent.
   * @attribute right
   */
  right: Player;
  /**
   * `easy`, `normal`, `hard`, or a level from 1 to 20.
   * @attribute difficulty
   */
  difficulty: Difficulty;
  /**
   * The score that wins, 1 to 99.
   * @attribute points
   */
  points: number | null;
  /**
   * 0 to 4294967295. With none, each match is different.
   * @attribute seed
   */
  seed: number | null;
  /**
   * Where each free match starts, such as `ball: 60 240 300 450; right: 380`. An object, such as a `state`, becomes that text.
   * @attribute position
   */
  position: string | Position | null;
  /**
   * The left side's name. It is cut at 24 characters.
   * @attribute left-name
   */
  leftName: string;
  /**
   * The right side's name. It is cut at 24 characters.
   * @attribute right-name
   */
  rightName: string;
  /**
   * A `.pongnet` file in base64url, whose network takes the left side.
   * @attribute left-network
   */
  leftNetwork: string;
  /**
   * The same for the right side.
   * @attribute right-network
   */
  rightNetwork: string;
  /**
   * Any of `predictions`, `predictions:left`, `predictions:right`, `odds`, `misses`, `unfolded`, `landing`, `footprints`, `stats` and `inspector`, separated by spaces.
   * @attribute debug
   */
  debug: string;
  /**
   * 0.1 to 4.
   * @attribute speed
   */
  speed: number;
  /**
   * Silences it.
   * @attribute muted
   */
  muted: boolean;
  /**
   * Starts a match once it is on screen.
   * @attribute autoplay
   */
  autoplay: boolean;
  /**
   * Starts a new match when one ends, or repeats a figure's ball or a replay.
   * @attribute loop
   */
  loop: boolean;
  /**
   * `minimal` has only play and pause, `none` is the court alone, and `board` makes it a figure.
   * @attribute controls
   */
  controls: "full" | "minimal" | "none" | "board";
  /**
   * What can be dragged: any of `ball`, `speed`, `left` and `right`, or `none`. It makes it a figure. The board's default is all four.
   * @attribute handles
   */
  handles: string | null;
  /**
   * Up to three opponents, separated by spaces. Each is a ghost that plays the same ball.
   * @attribute compare
   */
  compare: string;
  /**
   * What a screen reader is told, in place of its own description.
   * @attribute alt
   */
  alt: string;
  /**
   * A replay to show, by the address of its file or by its link.
   * @attribute src
   */
  src: string;
  /**
   * The second of `src` at which to start.
   * @attribute start
   */
  start: number | null;
  /**
   * The second of `src` at which to end.
   * @attribute end
   */
  end: number | null;
  /**
   * In CSS pixels, as on a video. Any CSS overrides it. It is 0 if there is none.
   * @attribute width
   */
  width: number;
  /**
   * The same for the height.
   * @attribute height
   */
  height: number;
  /** Replaces any of the player's texts, by key. */
  messages: Record<string, Message> | null;

  /** In seconds. Setting it seeks. */
  currentTime: number;
  /** Another name for `speed`. */
  playbackRate: number;
  /** 0 to 1. */
  volume: number;
  /** In seconds. It is NaN with no match, and Infinity while one is being played. */
  readonly duration: number;
  readonly ended: boolean;
  /** 4 with a match on show, and otherwise 0. */
  readonly readyState: number;

  /** Settles once the game has loaded. Reading it loads a game that is not yet on screen. */
  readonly ready: Promise<void>;
  readonly paused: boolean;
  /** Null before the first match. */
  readonly state: State | null;

  /** Starts a match, or resumes one. */
  play(): Promise<void>;
  pause(): void;
  /** Downloads `src` afresh, whether or not the element is near the screen. */
  load(): void;
  /** Abandons the match, and shows the start menu. */
  stop(): void;
  /** Gives a seat to a script, in this match and later ones; null gives it back. */
  setBot(side: Side, bot: Bot | null, options?: BotOptions): void;
  /** The same for the network in a `.pongnet` file. A bad file throws, or before the game has loaded, fires `error`. */
  setNetwork(side: Side, bytes: Uint8Array | ArrayBuffer | null, options?: BotOptions): void;
  /** The match so far, as the bytes of a `.pong` file. Throws before the first match. */
  replay(): Uint8Array<ArrayBuffer>;
  /** Opens a recorded match, paused at tick 0. A bad one throws, and leaves the match alone. */
  loadReplay(bytes: Uint8Array | ArrayBuffer): void;
  /** Goes forward or back in the match. Throws before the first match. */
  seek(tick: number): void;
  /** What a side's computer is thinking. Null for a person, and before the first match. */
  thinking(side: Side): Thought | null;
  /** The chance that the ball in flight is returned. Null unless it is on its way to an opponent or a network. */
  odds(): Odds | null;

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
