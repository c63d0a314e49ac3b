import type { Translate } from "../messages/index.js";
import type { Session } from "../session/session.js";
import type { BestScore } from "../settings/best-score.js";
import type { Settings } from "../settings/settings.js";
import type { Orientation } from "./orientation.js";

/** All that a view can be given. Each names the few that it uses, with `Needs<"a" | "b">`. */
interface Services {
  t: Translate;
  session: Session;
  settings: Settings;
  best: BestScore;
  orientation: Orientation;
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
