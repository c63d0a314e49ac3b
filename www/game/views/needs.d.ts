import type { Signal } from "@preact/signals";
import type { Translate } from "../../shared/messages/index.js";
import type { Backdrop } from "../session/backdrop.js";
import type { BestScore } from "../session/best-score.js";
import type { Coach } from "../session/coach.js";
import type { Navigation } from "../session/navigation.js";
import type { Orientation } from "../session/orientation.js";
import type { Session } from "../session/session.js";
import type { Study } from "../session/study.js";
import type { Tracker } from "../session/tracker.js";
import type { Video } from "../session/video.js";
import type { Settings } from "../settings/settings.js";
import type { Plugin } from "./plugin.js";

/** What an app holds, which outlives its views. */
export interface Models {
  t: Translate;
  language: string;
  /** Translations of the opponents' labels and sentences, by their English. */
  words: Record<string, string>;
  colors: Signal<Record<string, string>>;
  host: HTMLElement;
  /** What counts as inside the game, for keys, focus and dropped files. */
  scope: HTMLElement;
  session: Session;
  settings: Settings;
  tracker: Tracker;
  best: BestScore;
  coach: Coach;
  study: Study;
  video: Video;
  navigation: Navigation;
  backdrop: Backdrop;
  orientation: Orientation;
  plugins: Plugin[];
  /** Tells of a change of language, texts or plugins, for as long as the app lasts. */
  onChange: (listener: () => void) => void;
  /** For a feature whose views are downloaded later. */
  addPlugin: (plugin: Plugin) => void;
  /** Loads the core, and then runs the action. */
  whenLoaded: (action?: () => void) => void;
  /** Tells of a change of language, texts or plugins. */
  on(topic: "change", listener: () => void, signal?: AbortSignal): void;
  emit(topic: "change"): void;
}

/** What lasts while the element is in a document. */
export interface Services extends Omit<Models, "on" | "emit" | "addPlugin" | "onChange" | "language" | "words"> {
  app: Models;
  /** The window that the element is in just now, which need not be the one that loaded the script. */
  win: Window & typeof globalThis;
  root: ShadowRoot;
  /** Aborts when the element goes. */
  signal: AbortSignal;
  /** Shows a short message. An empty one takes it away. */
  notify(text: string): void;
  /** Puts the focus on the game as a whole. */
  focus(): void;
  isVisible(): boolean;
  isFocused(): boolean;
}

/** The few of those that one thing uses. */
export type Needs<Names extends keyof Services> = Pick<Services, Names>;

/** The few of an app's models that one feature uses. */
export type Uses<Names extends keyof Models> = Pick<Models, Names>;
