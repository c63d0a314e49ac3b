// The screen for choosing a mode and who plays each side.

/** @import { Side } from "../../../types/core.js" */
/** @import { Build } from "./screens.js" */

import { catalogue, opponentOf } from "../catalogue.js";
import { box, button, capital, field, select } from "../dom.js";
import { about, primary, title } from "./screens.js";

/** @param {string[]} names */
const choices = (names) => names.map((name) => [name, capital(name)]);

/** @type {Build} */
export function setup(cabinet) {
  const { mode, left, difficulty } = cabinet.settings.values;
  const { modes, opponents } = catalogue();
  /** @type {(side: Side, player: string) => HTMLElement[]} */
  const seat = (side, player) => {
    const names = new Set(["human", ...opponents.map(({ name }) => name), player]);
    return [
      field(
        capital(side),
        select(choices([...names]), player, (name) => cabinet.choose(side, name)),
      ),
      about(opponentOf(player)?.about ?? "A person, with keys, a mouse, a finger or a gamepad."),
    ];
  };
  return [
    box(
      "heading",
      title("Modes"),
      button("Back", () => cabinet.menu.escape()),
      primary("Play", () => cabinet.session.start()),
    ),
    field(
      "Mode",
      select(choices(modes.map(({ name }) => name)), mode, (name) => cabinet.choose("mode", name)),
    ),
    about(modes.find(({ name }) => name === mode)?.about ?? ""),
    ...seat("left", left),
    ...(mode === "solo" ? [] : seat("right", cabinet.settings.right)),
    field(
      "Difficulty",
      select(choices(["easy", "normal", "hard"]), difficulty, (name) => cabinet.choose("difficulty", name)),
    ),
    about("How sharp adaptive and tactician are."),
  ];
}
