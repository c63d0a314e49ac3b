import type { Translate } from "../messages/index.js";
import type { Backdrop } from "../session/backdrop.js";
import type { BestScore } from "../session/best-score.js";
import type { Navigation } from "../session/navigation.js";
import type { Orientation } from "../session/orientation.js";
import type { Session } from "../session/session.js";
import type { Tracker } from "../session/tracker.js";
import type { Settings } from "../settings/settings.js";
import type { Plugin } from "./plugin.js";

/** What an app holds, which outlives its views. */
export interface Models {
  t: Translate;
  language: string;
  host: HTMLElement;
  /** What counts as inside the game, for keys, focus and dropped files. */
  scope: HTMLElement;
  session: Session;
  settings: Settings;
  tracker: Tracker;
  best: BestScore;
  navigation: Navigation;
  backdrop: Backdrop;
  orientation: Orientation;
  plugins: Plugin[];
  /** Loads the core, and then runs the action. */
  whenLoaded: (action?: () => void) => void;
}

/** All that a view can be given. Each names the few that it uses, with `Needs<"a" | "b">`. */
interface Services extends Models {
  /** The window that the element is in just now, which need not be the one that loaded the script. */
  win: Window & typeof globalThis;
  /** Aborts when the element goes. */
  signal: AbortSignal;
  /** Shows a short message. An empty one takes it away. */
  notify(text: string): void;
  /** Puts the focus on the game as a whole. */
  focus(): void;
  /** Does that only if the focus is in a part that is about to go. */
  keepFocusFrom(part: Element): void;
}

export type Needs<Names extends keyof Services> = Pick<Services, Names>;
