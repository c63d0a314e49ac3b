// The panel beside the game, or under it on a phone.

/** @import { Settings } from "../settings/settings.js" */
/** @import { Needs } from "../views/needs.js" */
/** @import { Sharing } from "../views/sharing.js" */

import { LANGUAGES } from "../messages/index.js";
import { loadLayout } from "../settings/keys.js";
import { attributeOf, MATCH_OPTIONS, OVERLAYS } from "../settings/settings.js";
import { button, html, select, write } from "../ui/dom.js";
import { keyTable } from "../views/key-table.js";
import { checkbox } from "../views/switches.js";
import { setupLink } from "./address.js";

/** The builder, opened on the game's set-up. @param {Settings} settings */
function builderLink(settings) {
  const values = { ...settings.values, debug: settings.sharedOverlays };
  const names = [...MATCH_OPTIONS, .../** @type {const} */ (["debug", "speed", "muted"])];
  const chosen = names
    .filter((name) => values[name] || values[name] === 0)
    .map((name) => [attributeOf(name), `${values[name]}`]);
  return `builder.html?${new URLSearchParams(chosen)}`;
}

/** @type {(needs: Needs<"signal" | "t" | "session" | "settings" | "orientation" | "focus"> & { sharing: Sharing }, chooseLanguage: (language: string) => void) => HTMLElement[]} */
export function createPanel({ signal, t, session, settings, orientation, sharing, focus }, chooseLanguage) {
  /** @param {() => void} update */
  const live = (update) => {
    settings.on("change", update, signal);
    session.on("change", update, signal);
    orientation.on("change", update, signal);
    loadLayout().then(update);
    update();
  };
  const difficulties = ["easy", "normal", "hard"].map((name) => {
    const input = html("input", {
      type: "radio",
      name: "difficulty",
      change: () => settings.choose("difficulty", name),
    });
    live(() => Object.assign(input, { checked: settings.values.difficulty === name }));
    return html("label", {}, input, t(`difficulty.${name}`));
  });
  const switches = ["muted", ...OVERLAYS].map((name) =>
    html("label", {}, t(name === "muted" ? "panel.sound" : `overlay.${name}`), checkbox(settings, name, live)),
  );
  const keys = html("div", {});
  live(() => keys.replaceChildren(keyTable(t, settings.values.keys, settings.values.mode === "power")));
  const embed = html("a", {}, t("panel.embed"));
  live(() => embed.setAttribute("href", builderLink(settings)));
  const languages = select(Object.entries(LANGUAGES), document.documentElement.lang, chooseLanguage);
  const link = button(t("panel.link"), () => sharing.copy(setupLink(settings), t("linkCopied")));
  const restart = button(t("panel.restart"), () => {
    focus();
    session.rematch();
  });
  const level = html("p", { class: "level" });
  live(() => write(level, Number(settings.values.difficulty) > 0 ? `${t("level")} ${settings.values.difficulty}` : ""));
  const pending = html("p", { class: "pending", role: "status" });
  live(() => {
    const isPending =
      session.purpose?.kind === "free" &&
      session.status !== "over" &&
      session.setup?.difficulty !== settings.values.difficulty;
    if (Boolean(isPending) !== pending.hasChildNodes())
      pending.replaceChildren(...(isPending ? [t("panel.nextMatch"), restart] : []));
  });

  const parts = [
    html("fieldset", { class: "choice" }, html("legend", {}, t("difficulty")), ...difficulties, level, pending),
    html("fieldset", {}, html("legend", {}, t("panel.switches")), ...switches),
    html("section", {}, html("h2", {}, t("panel.controls")), keys),
    html(
      "nav",
      {},
      html("a", { href: "how-it-plays.html" }, t("panel.lesson")),
      html("a", { href: "learn.html" }, t("panel.learn")),
      html("a", { href: "workshop.html" }, t("panel.workshop")),
      embed,
      link,
      html("label", {}, t("panel.language"), languages),
    ),
  ];
  // After a click the keys go back to the game, or Space and the arrows would work the panel.
  for (const part of parts)
    part.addEventListener(
      "click",
      ({ target }) =>
        /** @type {Element} */ (target).matches(":focus-visible, select, option, label:has(select)") || focus(),
    );
  return parts;
}
