// From a date to its challenge. Links to past days must keep their match, so nothing here may change.

const DAY = 24 * 60 * 60 * 1000;
/** One for each day of the week, from Thursday: mode, opponent and level. */
const WEEK = [
  ["arcade", "linear", "18"],
  ["classic", "adaptive", "12"],
  ["power", "tactician", "10"],
  ["arcade", "champion", "9"],
  ["arcade", "vision:follow", "12"],
  ["classic", "champion", "8"],
  ["arcade", "adaptive", "10"],
];

export const today = () => new Date().toISOString().slice(0, 10);

/** Today and the days before it, one for each set-up. */
export const pastWeek = () => WEEK.map((_, ago) => new Date(Date.now() - ago * DAY).toISOString().slice(0, 10));

/** @param {string} text */
export const isDate = (text) => Date.parse(text) >= 0 && new Date(text).toISOString().slice(0, 10) === text;

/** @param {string} date Such as `2027-01-31`. */
export function challengeOf(date) {
  const [mode, right, difficulty] = WEEK[(Date.parse(date) / DAY) % WEEK.length];
  return { mode, left: "human", right, difficulty, points: 3, seed: Number(date.replaceAll("-", "")) };
}
