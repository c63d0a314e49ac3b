// Keys are physical places (`KeyboardEvent.code`), so every layout has the same ones.

/** @typedef {Record<string, string[]>} Keys Each action's keys. */

/** @type {Keys} */
export const DEFAULT_KEYS = {
  "left up": ["KeyW", "KeyQ"],
  "left down": ["KeyS", "KeyA"],
  // No Shift, Ctrl or Alt, which set off system shortcuts when held or tapped.
  "left sprint": ["KeyC"],
  "left item 1": ["KeyE"],
  "left item 2": ["KeyR"],
  "right up": ["ArrowUp", "KeyP"],
  "right down": ["ArrowDown", "KeyL"],
  "right sprint": ["KeyK"],
  "right item 1": ["KeyI"],
  "right item 2": ["KeyO"],
  pause: ["Space"],
  predictions: ["KeyD"],
  mute: ["KeyM"],
};

/** @param {string} code */
export const canBind = (code) =>
  /^\w+$/.test(code) && !/^(Escape|Tab|(Numpad)?Enter|Control|Alt|Meta|OS|CapsLock|Unidentified|F\d)/.test(code);

/**
 * Stored keys, with the default in place of any that is damaged.
 * @param {any} stored
 * @returns {Keys}
 */
export function checkedKeys(stored) {
  const isValid = (/** @type {unknown} */ codes) =>
    Array.isArray(codes) && codes.length > 0 && codes.every((code) => typeof code === "string" && canBind(code));
  return Object.fromEntries(
    Object.entries(DEFAULT_KEYS).map(([action, defaults]) => [
      action,
      isValid(stored[action]) ? stored[action] : defaults,
    ]),
  );
}

/**
 * Gives an action one key. An action that this leaves with none gets the keys that were freed.
 * @type {(keys: Keys, action: string, code: string) => Keys}
 */
export function rebind(keys, action, code) {
  const entries = Object.entries(keys).map(([other, codes]) => {
    const kept = codes.filter((kept) => kept !== code);
    if (other === action) return [other, [code]];
    return [other, kept.length > 0 ? kept : keys[action]];
  });
  return Object.fromEntries(entries);
}

/** What each place is marked with, where the browser tells. @type {Map<string, string> | undefined} */
let layout;
/** @type {Promise<void> | undefined} */
let loading;

export function loadLayout() {
  // Frames are not allowed to ask, and only some browsers know how.
  loading ??= (async () => {
    layout = await /** @type {any} */ (navigator).keyboard.getLayoutMap();
  })().catch(() => {});
  return loading;
}

/** @type {Record<string, string>} */
const ARROWS = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→" };

/** @type {(t: import("../../shared/messages/index.js").Translate, code: string) => string} */
export const keyLabel = (t, code) =>
  code === "Space"
    ? t("key.space")
    : (ARROWS[code] ?? (layout?.get(code)?.trim().toUpperCase() || code.replace(/^(Key|Digit)/, "")));
