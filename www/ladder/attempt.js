/** @import { Needs } from "../views/needs.js" */

/**
 * @typedef {object} Result
 * @property {object} options The very object that the match was started with.
 * @property {boolean} isWon
 * @property {{ left: number, right: number }} score
 * @property {boolean} isAssisted It was slowed, stepped, or played by a bot.
 * @property {boolean} usedOverlay
 */

/** The first serve, before which the overlay shows nothing. */
const FIRST_SERVE = 120;

/**
 * Follows each live match, and tells `onEnd` how it was played.
 * @param {Needs<"session" | "settings"> & { onEnd: (result: Result) => void }} needs
 */
export function followAttempts({ session, settings, onEnd }) {
  // Nothing is known of a match that was under way before this began to follow it.
  let [isAssisted, usedOverlay, newest] = [session.isInProgress, false, 0];
  session.on("match", () => {
    [isAssisted, usedOverlay, newest] = [false, false, 0];
  });
  session.on("frame", (events, speed) => {
    const { match, people, isReplay, overrides } = session;
    // Looking back over a match changes nothing in it.
    if (!match || isReplay || match.raw.tick() <= newest) return;
    newest = match.raw.tick();
    isAssisted ||= speed < 1 || people.join() !== "left" || session.setup?.players.right?.kind !== "opponent";
    usedOverlay ||= newest > FIRST_SERVE && (settings.isOn("predictions") || settings.isOn("inspector"));
    if (!events.some(({ type }) => type === "ended")) return;
    const { winner, score } = match.state();
    onEnd({ options: overrides, isWon: winner === "left", score, isAssisted, usedOverlay });
  });
}
