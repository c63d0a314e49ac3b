// The panel beside the game, or under it on a phone.

/** @import { Page } from "../element/pong-game.js" */

import { loadLayout } from "../settings/keys.js";
import { MATCH_OPTIONS, OVERLAYS } from "../settings/settings.js";
import { button, html, write } from "../views/dom.js";
import { keyTable } from "../views/key-table.js";
import { checkbox } from "../views/switches.js";
import { setupLink } from "./address.js";

/** @type {Record<string, unknown>} */
const DEFAULTS = { mode: "classic", left: "human", difficulty: "normal", speed: 1 };

/**
 * The two lines that embed the game as it is set up now. Every value has passed the parser.
 * @param {Page["settings"]} settings
 */
function embedCode(settings) {
  const values = { ...settings.values, debug: settings.sharedOverlays };
  const names = [...MATCH_OPTIONS, .../** @type {const} */ (["debug", "speed"])];
  const chosen = names.filter(
    (name) => values[name] !== null && values[name] !== "" && values[name] !== DEFAULTS[name],
  );
  const attributes = chosen.map((name) => ` ${name}="${values[name]}"`).join("") + (values.muted ? " muted" : "");
  return `<script src="${new URL("pong-embed.js", location.href)}"></script>\n<pong-game${attributes}></pong-game>`;
}

/** @param {Page} page */
export function createPanel({ t, session, settings, orientation, sharing, focus }) {
  /** @param {() => void} update */
  const live = (update) => {
    settings.on("change", update);
    session.on("change", update);
    orientation.on("change", update);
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
  const embed = button(t("panel.embed"), () => sharing.copy(embedCode(settings), t("panel.embedCopied")));
  const link = button(t("panel.link"), () => sharing.copy(setupLink(settings), t("linkCopied")));
  const restart = button(t("panel.restart"), () => {
    focus();
    session.rematch();
  });
  const level = html("p", { class: "level" });
  live(() => write(level, Number(settings.values.difficulty) > 0 ? `${t("level")} ${settings.values.difficulty}` : ""));
  const pending = html("p", { class: "pending", role: "status" });
  live(() => {
    const { driver, match, status } = session;
    const isPending =
      match &&
      status !== "over" &&
      driver?.source === "local" &&
      !("difficulty" in session.overrides) &&
      driver.options.difficulty !== settings.values.difficulty;
    if (Boolean(isPending) !== pending.hasChildNodes())
      pending.replaceChildren(...(isPending ? [t("panel.nextMatch"), restart] : []));
  });

  const parts = [
    html("fieldset", { class: "choice" }, html("legend", {}, t("difficulty")), ...difficulties, level, pending),
    html("fieldset", {}, html("legend", {}, t("panel.switches")), ...switches),
    html("section", {}, html("h2", {}, t("panel.controls")), keys),
    html("nav", {}, html("a", { href: "how-it-plays.html" }, t("panel.lesson")), link, embed),
  ];
  // After a click the keys go back to the game, or Space and the arrows would work the panel.
  for (const part of parts)
    part.addEventListener(
      "click",
      ({ target }) => /** @type {Element} */ (target).matches(":focus-visible") || focus(),
    );
  return parts;
}
