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

export const millisecondsToMidnight = () => DAY - (Date.now() % DAY);

/** @type {(date: string, days: number) => string} */
export const addDays = (date, days) => new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

/** Four whole weeks from a Monday, the last of which has today in it. */
export function calendarDates() {
  const daysSinceMonday = (new Date().getUTCDay() + 6) % 7;
  const first = addDays(today(), -21 - daysSinceMonday);
  return Array.from({ length: 28 }, (_, index) => addDays(first, index));
}

/** @param {string} text */
export const isDate = (text) => Date.parse(text) >= 0 && new Date(text).toISOString().slice(0, 10) === text;

/** @param {string} date Such as `2027-01-31`. */
export function challengeOf(date) {
  const [mode, right, difficulty] = WEEK[(Date.parse(date) / DAY) % WEEK.length];
  return {
    mode: /** @type {import("../../../types/core.js").Mode} */ (mode),
    left: "human",
    right,
    difficulty,
    points: 3,
    seed: Number(date.replaceAll("-", "")),
  };
}
