// Words and small pictures that several screens share.

/** @import { Session } from "../session.js" */

import { catalogue } from "../catalogue.js";
import { capital, drawing } from "../dom.js";
import { bestSoloScore } from "../storage.js";

/**
 * Such as "Classic · you v adaptive".
 * @param {string} mode
 * @param {string | null} left
 * @param {string | null} right
 */
export function setupText(mode, left, right) {
  const players = (mode === "solo" ? [left] : [left, right])
    .map((player) => (player === "human" ? "you" : player))
    .join(" v ");
  return `${capital(mode)} · ${players === "you v you" ? "two players" : players}`;
}

/**
 * A headline and a line to go under it, for a match or replay that has run out.
 * @param {Session} session
 */
export function resultText({ match, setup, people, isNewBest }) {
  if (!match || !setup) return [];
  const { score, winner, phase } = match.state();
  const isSolo = setup.mode === "solo";
  const points = isSolo ? `${score.left} ${score.left === 1 ? "Point" : "Points"}` : `${score.left} – ${score.right}`;
  if (phase !== "over") return ["End of replay", points];
  if (!winner) return ["GAME OVER", points, isNewBest ? "A new best!" : bestText()].filter(Boolean);
  const { left, right } = setup.players;
  const name = left === right || setup.players[winner] === "human" ? winner : String(setup.players[winner]);
  return [people.length === 1 && people[0] === winner ? "You win!" : `${capital(name)} wins`, points];
}

export function bestText() {
  return bestSoloScore() > 0 ? `Your best: ${bestSoloScore()}` : "";
}

/** @param {string} name */
export function itemIcon(name) {
  const item = catalogue().items.find((item) => item.name === name);
  const cells = item?.icon.flatMap((row, y) =>
    [0, 1, 2, 3, 4, 5, 6].map((x) => (row & (64 >> x) ? `M${x + 1} ${y + 1}h1v1h-1z` : "")),
  );
  const icon = drawing("item", "9 9", cells?.join("") ?? "");
  icon.style.background = item?.colour ?? "";
  return icon;
}
