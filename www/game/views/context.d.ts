import type { Signal } from "@preact/signals";
import type { Side } from "../../../types/core.js";
import type { Court } from "./court.js";
import type { Guard } from "./menus/guard.js";
import type { Services } from "./needs.js";
import type { createPulse } from "./pulse.js";
import type { createSharing } from "./sharing.js";
import type { createStopwatch } from "./stopwatch.js";

/** What `useUi` gives every view. */
export interface Ui extends Services {
  court: Court;
  sharing: ReturnType<typeof createSharing>;
  guard: Guard;
  stopwatch: ReturnType<typeof createStopwatch>;
  pulse: ReturnType<typeof createPulse>;
  hasFocus: Signal<boolean>;
  /** Whether a person's match is holding still, because they cannot steer it yet. */
  isWaitingForTap(): boolean;
  /** Whether the game has the page to itself, so that the address is its own. */
  hasLinks: boolean;
  hands: {
    /** The kind of device that was pressed last. */
    device: "keyboard" | "mouse" | "touch" | "gamepad";
    /** The sides whose on-screen Sprint is held. */
    sprinting: Set<Side>;
    gamepads: { input(side: null): { move?: number } };
    use(side: Side, slot: 0 | 1): void;
  };
}
