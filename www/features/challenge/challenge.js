// One match a day, the same for everyone: starting it, the best run of each date, and a friend's run.

/** @import { Models } from "../../game/views/needs.js" */

import { challengeOf } from "../../core/contest.js";
import { fromLinkText } from "../../core/link.js";
import { Match } from "../../core/match.js";
import { challengeRuns, migrateChallengeRuns } from "../../shared/storage/challenge-runs.js";
import { challengeNotes, progress } from "../../shared/storage/records.js";
import { retrying } from "../../shared/util/retrying.js";
import { addDays, today } from "./dates.js";

/**
 * @typedef {object} Run
 * @property {string} date
 * @property {number[]} score The player's, then the opponent's.
 * @property {Uint8Array} [replay] A result that was stored without its replay has none.
 * @property {ReturnType<Match["story"]>["rallies"]} [rallies]
 * @property {boolean} [hadHelp] It was slowed, or a bot or the landing guide had a part in it.
 */

/** @param {string} date */
export function bestScore(date) {
  const score = progress.load("challenges")[date];
  return Array.isArray(score) && score.length === 2 && score.every(Number.isInteger) ? score : undefined;
}

/** @param {string} date */
const wasPlayedOnItsDay = (date) => Boolean(bestScore(date)) && !challengeNotes.load("late")[date];

/** How many days in a row have been played on the day. Today does not break it while there is still time to play. */
export function streak() {
  const latest = wasPlayedOnItsDay(today()) ? today() : addDays(today(), -1);
  let days = 0;
  while (wasPlayedOnItsDay(addDays(latest, -days))) days++;
  return days;
}

/** @type {(date: string, match: Match) => Run} */
function runOf(date, match) {
  const { left, right } = match.state().score;
  return { date, score: [left, right], replay: match.replay(), rallies: match.story().rallies };
}

/** Reads the stored replays, which `bestRun` needs. */
export const loadRuns = retrying(() => challengeRuns.load());

/** @param {string} date */
const storedRunsOf = (date) => challengeRuns.items.filter((item) => item.date === date);

/** @type {(date: string) => Run | undefined} */
export function bestRun(date) {
  const score = bestScore(date);
  if (!score) return undefined;
  // An older game on the same site may have stored a better score, with no replay.
  const runs = storedRunsOf(date).map(({ replay }) => readRun(date, replay));
  const run = runs.find((run) => run?.score.join() === score.join()) ?? { date, score };
  return { ...run, hadHelp: Boolean(challengeNotes.load("guided")[date]) };
}

/** It is undefined if the replay is damaged. @type {(date: string, replay: Uint8Array) => Run | undefined} */
function readRun(date, replay) {
  let match;
  try {
    match = Match.fromReplay(replay);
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
  /** The date on which the match on show began. One that runs over midnight still counts for that day. */
  #startedOn = "";
  #models;

  /** @param {Pick<Models, "session" | "tracker" | "navigation">} models */
  constructor(models) {
    this.#models = models;
    const { session, tracker } = models;
    migrateChallengeRuns();
    session.on("match", () => {
      this.run = undefined;
      this.#startedOn = today();
    });
    tracker.on("end", () => {
      const { purpose, match } = session;
      if (purpose?.kind !== "challenge" || !purpose.id || !match) return;
      this.run = { ...runOf(purpose.id, match), hadHelp: Boolean(tracker.voidReason) || tracker.usedLandingGuide };
      if (!tracker.voidReason) keepIfBest(this.run, this.#startedOn);
    });
  }

  /** @param {string} date */
  play(date) {
    const { session } = this.#models;
    const options = challengeOf(date);
    session.start({
      kind: "challenge",
      id: date,
      options: { ...options },
      seats: session.lineup.seatsAgainst(options.right),
    });
  }

  watchFriendsRun() {
    if (!this.friendsRun) return;
    const { date, linkText } = this.friendsRun;
    this.#models.navigation.watchReplay(fromLinkText(linkText), { kind: "replay", id: date });
  }
}

/** The best run is the one with the widest margin, and of two such, one without help. @param {Run} run */
function isBest({ date, score, hadHelp }) {
  const best = bestScore(date);
  if (!best) return true;
  const margin = (/** @type {number[]} */ [ours, theirs]) => ours - theirs;
  if (margin(score) !== margin(best)) return margin(score) > margin(best);
  return !hadHelp && Boolean(challengeNotes.load("guided")[date]);
}

/** @type {(run: Run, startedOn: string) => Promise<void>} */
async function keepIfBest(run, startedOn) {
  if (!isBest(run)) return;
  const { date, score, replay, hadHelp } = run;
  if (date !== startedOn && !bestScore(date)) challengeNotes.save("late", date, true);
  challengeNotes.save("guided", date, hadHelp || undefined);
  progress.save("challenges", date, score);
  if (!replay) return;
  const item = challengeRuns.create({ date, replay });
  if (!(await challengeRuns.put(item))) return;
  await loadRuns();
  const beaten = storedRunsOf(date).filter(({ time }) => time < item.time);
  for (const { id } of beaten) challengeRuns.remove(id);
}
