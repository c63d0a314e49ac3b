import type { ComponentType } from "preact";
import type { Side } from "../../../types/core.js";

/** The places in the game's own views where a plugin can add one of its own. */
export interface Slots {
  /** The title's buttons, after Play. */
  title?: ComponentType;
  more?: ComponentType;
  settings?: ComponentType;
  /** The cards of those who can play a side. */
  players?: ComponentType<{ side: Side }>;
  /** Under the set-up, on the Modes screen. */
  setup?: ComponentType;
  /** Over the middle of the court. */
  court?: ComponentType;
  /** A layer of the court's own size and shape. */
  handles?: ComponentType;
  /** Around the court, which makes room for it. */
  board?: ComponentType;
  /** Beside "Match point" and the like. */
  status?: ComponentType;
  /** The end screen's links. */
  ending?: ComponentType;
}

/** What the ladder tells whichever feature gives its practice. */
export interface Lesson {
  /** The rung's place on the ladder, from 0. */
  index: number;
  /** Says how to make its shot with the device in hand. */
  How: ComponentType;
  /** Starts its match. */
  play: () => void;
}

/** What a page adds to the game. A plugin's model is made once, by the function that returns this. */
export interface Plugin {
  /**
   * Its screens, by name. One that is named for a kind of match, such as `over:rung`, stands in for
   * the game's own `over` in such a match.
   */
  screens?: Record<string, ComponentType>;
  slots?: Slots;
  /** CSS for its views. */
  styles?: string;
  /** Gives the options of a match that plays behind the title. */
  demonstration?: () => Record<string, unknown>;
  /** Gives the words for the point that a person has just won, if it has any of its own. */
  praise?: () => string | undefined;
  /** Gives the match that the title's Play should start in place of free play, if there is one just now. */
  firstMatch?: () => { text: string; start: () => void } | undefined;
  /** Is offered each key's and gamepad's action while no screen is on show. Returns whether it has taken it. */
  act?: (action: string) => boolean;
  /** Has the player practise a rung's shot. */
  practise?: (lesson: Lesson) => void;
  /** Leaves a figure that has the page to itself. Any other figure has no way out. */
  leaveFigure?: () => void;
  /** Is offered the page's address before any replay in it is opened. Returns whether it has taken it. */
  openAddress?: () => boolean;
  /** Whether the replay in the address is its own, and so must stay there when a match begins. */
  keepsAddress?: () => boolean;
  /** Is offered each file that is opened or dropped. Returns whether it has taken it. */
  openFile?: (file: File) => Promise<boolean>;
}
