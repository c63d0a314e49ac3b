// The screen for changing keys.

/** @import { Screen } from "./parts.js" */

import { canBind, DEFAULT_KEYS, keyLabel, rebind } from "../../settings/keys.js";
import { box, button, html } from "../../ui/dom.js";
import { bindingText } from "../wording.js";
import { heading, primary } from "./parts.js";

/** @type {Screen} */
export function keys({ t, settings, notify, back, live }) {
  /** @type {(binding: string, code: string) => void} */
  function bind(binding, code) {
    // Another tab may have changed other keys.
    settings.refresh();
    const [loser] =
      Object.entries(settings.values.keys).find(([other, codes]) => other !== binding && codes.includes(code)) ?? [];
    settings.choose("keys", rebind(settings.values.keys, binding, code));
    if (loser)
      notify(t("keySwapped", { key: keyLabel(t, code), action: bindingText(t, loser), keys: labelsOf(loser) }));
  }
  const labelsOf = (/** @type {string} */ binding) =>
    settings.values.keys[binding].map((code) => keyLabel(t, code)).join(" / ");

  /** @param {string} binding */
  function row(binding) {
    let isWaiting = false;
    /** @param {boolean} waiting */
    const show = (waiting) => {
      isWaiting = waiting;
      key.textContent = waiting ? t("pressAKey") : labelsOf(binding);
      key.setAttribute("aria-label", `${bindingText(t, binding).toLowerCase()}: ${key.textContent}`);
    };
    /** @param {KeyboardEvent} event */
    const keydown = (event) => {
      if (!isWaiting || event.code === "Tab") return;
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat) return;
      // Otherwise the release of Space would press the button again.
      key.addEventListener("keyup", (release) => release.preventDefault(), { once: true });
      show(false);
      if (canBind(event.code)) bind(binding, event.code);
      else if (event.code !== "Escape") notify(t("keyReserved", { key: event.key }));
    };
    // Only the focused row can wait for a key. Safari does not focus a button that is clicked.
    const wait = () => {
      key.focus();
      show(true);
    };
    const key = button("", wait, { keydown, blur: () => show(false) });
    live(() => show(false));
    return box("field", html("span", {}, bindingText(t, binding)), key);
  }
  return [
    heading(
      t("keys"),
      button(t("resetKeys"), () => settings.choose("keys", DEFAULT_KEYS)),
      primary(t("done"), back),
    ),
    box("columns", ...Object.keys(DEFAULT_KEYS).map(row)),
  ];
}
