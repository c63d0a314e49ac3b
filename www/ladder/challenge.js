// One match a day, the same for everyone: starting it, the best run of each date, and a friend's run.

/** @import { Models } from "../views/needs.js" */

import { fromLinkText } from "../core/link.js";
import { Match } from "../core/match.js";
import { challengeRuns, progress } from "../settings/storage.js";
import { fromBase64, toBase64 } from "../util/base64.js";
import { addDays, challengeOf, today } from "./daily.js";

/**
 * @typedef {object} Run
 * @property {string} date
 * @property {number[]} score The player's, then the opponent's.
 * @property {Uint8Array} [replay] A result that was stored without its replay has none.
 * @property {ReturnType<Match["story"]>["rallies"]} [rallies]
 * @property {boolean} [isVoid]
 */

/** @param {string} date */
export function bestScore(date) {
  const score = progress.load("challenges")[date];
  return Array.isArray(score) && score.length === 2 && score.every(Number.isInteger) ? score : undefined;
}

/** How many days in a row have a result. Today does not break it while there is still time to play. */
export function streak() {
  const latest = bestScore(today()) ? today() : addDays(today(), -1);
  let days = 0;
  while (bestScore(addDays(latest, -days))) days++;
  return days;
}

/** @type {(date: string, match: Match) => Run} */
function runOf(date, match) {
  const { left, right } = match.state().score;
  return { date, score: [left, right], replay: match.replay(), rallies: match.story().rallies };
}

/** @type {(date: string) => Run | undefined} */
export function bestRun(date) {
  const score = bestScore(date);
  if (!score) return undefined;
  const run = storedRun(date);
  // An older game on the same site may have stored a better score, with no replay.
  return run?.score.join() === score.join() ? run : { date, score };
}

/** @param {string} date */
function storedRun(date) {
  let match;
  try {
    match = Match.fromReplay(fromBase64(challengeRuns.load("replays")[date] ?? ""));
    match.scrub(match.length);
    return runOf(date, match);
  } catch {
    return undefined;
  } finally {
    match?.free();
  }
}

export class Challenge {
  /** The run on show, once it has ended. @type {Run | undefined} */
  run;
  /** The run that came with a friend's link. @type {{ date: string, linkText: string } | undefined} */
  friendsRun;
  #models;

  /** @param {Pick<Models, "session" | "tracker" | "navigation">} models */
  constructor(models) {
    this.#models = models;
    const { session, tracker } = models;
    session.on("match", () => {
      this.run = undefined;
    });
    tracker.on("end", () => {
      const { purpose, match } = session;
      if (purpose?.kind !== "challenge" || !purpose.id || !match) return;
      this.run = { ...runOf(purpose.id, match), isVoid: Boolean(tracker.voidReason) };
      if (!this.run.isVoid) keepIfBest(this.run);
    });
  }

  /** @param {string} date */
  play(date) {
    this.#models.session.start({ kind: "challenge", id: date, options: { ...challengeOf(date), rightName: "" } });
  }

  watchFriendsRun() {
    if (!this.friendsRun) return;
    const { date, linkText } = this.friendsRun;
    this.#models.navigation.watchReplay(fromLinkText(linkText), { kind: "replay", id: date });
  }
}

/** The best run is the one with the widest margin. @param {Run} run */
function keepIfBest({ date, score, replay }) {
  const margin = (/** @type {number[]} */ [ours, theirs]) => ours - theirs;
  const best = bestScore(date);
  if (best && margin(score) <= margin(best)) return;
  progress.save("challenges", date, score);
  if (replay) challengeRuns.save("replays", date, toBase64(replay));
}
