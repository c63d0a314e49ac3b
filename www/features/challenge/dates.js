// Dates as text, such as `2027-01-31`. A day begins at midnight in UTC, so that it is the same for everyone.

const DAY = 24 * 60 * 60 * 1000;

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
