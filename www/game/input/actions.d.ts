import type { Side } from "../../../types/core.js";
import type { Session } from "../session/session.js";

type MenuAction = "back" | "close" | "accept" | "press" | "previous" | "next" | "less" | "more";
/** What a press can ask for, apart from steering. */
export type Action = MenuAction | "pause" | "predictions" | "mute" | `players${0 | 1 | 2}`;
/** `playsToo` says that its key or button also steers, sprints or uses an item. Returns whether the action had a use. */
export type Dispatch = (action: Action, playsToo?: boolean) => boolean;

export interface PointerNeeds {
  /** The game's shadow root. */
  root: ShadowRoot;
  isFocused(): boolean;
  win: Window;
  signal: AbortSignal;
  session: Session;
  focus(): void;
  /** The half of the court that a point of the window is over, and its y there in court units. */
  locate(event: MouseEvent): { side: Side; y: number };
}
