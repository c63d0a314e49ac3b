import type { Side } from "../../../types/core.js";
import type { Match } from "../../core/match.js";
import type { Driver, Purpose } from "./drivers.js";
import type { Lineup } from "./lineup.js";
import type { Overlays } from "./overlays.js";
import type { Playback } from "./playback.js";

/** What the board needs of the session that holds it. */
export interface Owner {
  driver: Driver | undefined;
  realDriver: Driver | undefined;
  match: Match | undefined;
  setup: ReturnType<Match["describe"]> | undefined;
  purpose: Purpose | undefined;
  people: Side[];
  isRunning: boolean;
  isReplay: boolean;
  lineup: Lineup;
  overlays: Overlays;
  playback: Playback;
  play(): void;
  pause(): void;
  branch(driver: Driver): void;
  endBranch(): void;
  emit(topic: "change"): void;
  emit(topic: "error", code: "bot", error: unknown): void;
}
