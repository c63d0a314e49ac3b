/** @import { GameEvent } from "../../../types/core.js" */
/** @import { Player } from "../../core/match.js" */
/** @import { Driver } from "./drivers.js" */

const PUBLIC_EVENTS = ["hit", "point", "ended"];

/** @param {Player | null} player */
const participant = (player) => player && { kind: player.kind, name: player.name };

/** What the host page is told of a match that has ended, or of a video that has run out. @param {Driver} driver */
export function endedDetail({ match, isReplay }) {
  const { left, right } = match.describe().players;
  const { winner, tick, score } = match.state();
  const players = { left: participant(left), right: participant(right) };
  return { type: /** @type {const} */ ("ended"), side: winner, tick, score, replay: isReplay, players };
}

/** What the host page is told of some events. @type {(events: GameEvent[], driver: Driver) => GameEvent[]} */
export function publicDetails(events, driver) {
  // A video ends where it stops, which need not be where its match does.
  const types = PUBLIC_EVENTS.filter((type) => type !== "ended" || driver.purpose.kind !== "video");
  const told = events.filter(({ type }) => types.includes(type));
  return told.map((event) => (event.type === "ended" ? endedDetail(driver) : event));
}
