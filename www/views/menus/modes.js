// The screen for choosing a mode and who plays each side.

/** @import { Screen } from "./parts.js" */

import { catalogue, opponentOf } from "../../core/catalogue.js";
import { capital } from "../../util/text.js";
import { box, button, field, select } from "../dom.js";
import { about, heading, primary } from "./parts.js";

/** @type {Screen} */
export function modes({ t, session, settings, hasLinks, back, live }) {
  /** @type {(name: "mode" | "left" | "right" | "difficulty", names: string[]) => HTMLElement} */
  const option = (name, names) => {
    const isSide = name === "left" || name === "right";
    /** @param {string} value */
    const labelOf = (value) => (isSide && value !== "human" ? capital(value) : t(isSide ? value : `${name}.${value}`));
    /** @param {string} value */
    const explain = (value) =>
      isSide
        ? (opponentOf(value)?.about ?? t("human.about"))
        : t(name === "mode" ? `mode.${value}.about` : "difficulty.about");
    const choices = names.map((value) => [value, labelOf(value)]);
    const [list, line] = [select(choices, "", (value) => settings.choose(name, value)), about("")];
    const group = box("choice", field(t(isSide ? `side.${name}` : name), list), line);
    live(() => {
      const value = name === "right" ? settings.right : settings.values[name];
      if (![...list.options].some((option) => option.value === value)) list.add(new Option(capital(value), value));
      list.value = value;
      line.textContent = explain(value);
      group.hidden = name === "right" && settings.values.mode === "solo";
    });
    return group;
  };
  const [modes, opponents] = [catalogue().modes, catalogue().opponents].map((list) => list.map(({ name }) => name));
  return [
    heading(
      t("modes"),
      button(t("back"), back),
      primary(t("play"), () => session.start()),
    ),
    option("mode", modes),
    option("left", ["human", ...opponents]),
    option("right", ["human", ...opponents]),
    option("difficulty", ["easy", "normal", "hard"]),
    hasLinks && about(t("modes.about")),
  ];
}
