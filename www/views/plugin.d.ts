import type { Screen } from "./menus/parts.js";
import type { Needs } from "./needs.js";

/** Something that shows during play. It is built with the other views, and listens until `signal` aborts. */
export type Indicator = (needs: Needs<"t" | "session" | "signal">) => HTMLElement;

/** What a page adds to the game. A plugin's model is made once, by the function that returns this. */
export interface Plugin {
  /**
   * Its screens, by name. One that is named for a kind of match, such as `over:rung`, stands in for
   * the game's own `over` in such a match.
   */
  screens?: Record<string, Screen>;
  /** Gives its buttons on the title. */
  titleEntries?: Screen;
  /** Its indicators, by where they go. */
  indicators?: { court?: Indicator; status?: Indicator };
  /** CSS for its screens and indicators. */
  styles?: string;
  /** Gives the options of a match that plays behind the title. */
  demonstration?: () => Record<string, unknown>;
}
