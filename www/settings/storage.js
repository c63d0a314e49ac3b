// Settings and best scores, in one versioned record. docs/playing.md gives its format.

const KEY = "pong-wasm";
const VERSION = 1;

/** @typedef {"settings" | "best"} Section */

/** Stands in for storage that is blocked, full, or a newer version's. @type {Record<string, any>} */
let unsaved = {};

/** @returns {Record<string, any>} */
function read() {
  try {
    return Object(JSON.parse(localStorage.getItem(KEY) ?? ""));
  } catch {
    return {};
  }
}

/** @param {Record<string, any>} record @param {Section} section @returns {Record<string, unknown>} */
function sectionOf(record, section) {
  const values = record.version === VERSION && record[section];
  return values?.constructor === Object ? values : {};
}

/** @param {Section} section */
export const load = (section) => ({ ...sectionOf(read(), section), ...unsaved[section] });

/**
 * Changes one value, and leaves whatever other games and tabs have stored.
 * @param {Section} section
 * @param {string} name
 * @param {unknown} value
 */
export function save(section, name, value) {
  const record = read();
  unsaved = { ...unsaved, [section]: { ...unsaved[section], [name]: value } };
  if (record.version > VERSION) return;
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, settings: load("settings"), best: load("best") }));
    unsaved = {};
  } catch {
    // It is kept until the page closes.
  }
}
