/** @import { GameEvent } from "../../../types/core.js" */
/** @import { Player } from "../../core/match.js" */
/** @import { Driver } from "./drivers.js" */

const PUBLIC_EVENTS = ["hit", "point", "ended"];

/** @param {Player | null} player */
const participant = (player) => player && { kind: player.kind, name: player.name };

/** What the host page is told of some events. @type {(events: GameEvent[], driver: Driver) => GameEvent[]} */
export function publicDetails(events, { match, isReplay }) {
  /** @param {GameEvent} event */
  function detailOf(event) {
    if (event.type !== "ended") return event;
    const { left, right } = match.describe().players;
    const players = { left: participant(left), right: participant(right) };
    return { ...event, score: match.state().score, replay: isReplay, players };
  }
  return events.filter(({ type }) => PUBLIC_EVENTS.includes(type)).map(detailOf);
}
