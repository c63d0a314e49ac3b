// The screens of a match's life. Each gives the children of its card.

/** @import { Cabinet } from "../cabinet.js" */
/** @import { Child } from "../dom.js" */

import { box, button, drawing, html } from "../dom.js";
import { pickFile } from "../files.js";
import { bestText, resultText, setupText } from "./wording.js";

/** @typedef {(cabinet: Cabinet, text: string) => Child[]} Build */

const LOGO = "M0 0h4v3H1v2H0zM1 1v1h2V1zM5 0h4v5H5zM6 1v3h2V1zM10 0h4v5h-1V1h-2v4h-1zM15 0h4v1h-3v3h2V3h-1V2h2v3h-4z";

/** @param {string} text */
export const title = (text) => html("p", { class: "title" }, text);
/** @param {string} text */
export const about = (text) => html("p", { class: "about" }, text);
/** @type {(label: string, click: () => void) => HTMLButtonElement} */
export const primary = (label, click) => button(label, click, { class: "primary" });
/** @type {(label: string, click: () => void) => HTMLButtonElement} */
const link = (label, click) => button(label, click, { class: "link" });

/**
 * Starts a match with this many people in it, and the chosen opponents in the other seats.
 * @param {Cabinet} cabinet
 * @param {number} people
 */
export function startWith(cabinet, people) {
  const { settings } = cabinet;
  const chosen = [settings.values.left, settings.right].filter((player) => player !== "human");
  const [left, right] = [chosen[0] ?? settings.usualOpponent, chosen.at(-1) ?? settings.usualOpponent];
  const isAsChosen = chosen.length === 2 - people && settings.values.mode !== "solo";
  cabinet.notify("");
  cabinet.session.start(isAsChosen ? {} : { left: people > 0 ? "human" : left, right: people > 1 ? "human" : right });
}

/** @type {Build} */
export const loading = () => [drawing("logo", "19 5", LOGO), about("Loading…")];

/** @type {Build} */
export const failed = (cabinet, cause) => [
  title("Pong could not start"),
  html("p", { role: "alert" }, cause),
  primary("Try again", () => cabinet.whenOpen(() => {})),
];

/** @type {Build} */
export function start(cabinet) {
  const { menu, session, settings } = cabinet;
  const { mode, left } = settings.values;
  /** @type {(people: number, label: string) => Child} */
  const shortcut = (people, label) =>
    button([html("kbd", { "aria-hidden": "true" }, `${people}`), label], () => startWith(cabinet, people), {
      "aria-keyshortcuts": people,
    });
  const best = mode === "solo" && bestText();
  return [
    drawing("logo", "19 5", LOGO),
    html("p", { class: "tagline" }, "Watch the computer think."),
    primary("Play", () => session.start()),
    about(setupText(mode, left, settings.right) + (best ? ` · ${best}` : "")),
    box("row", shortcut(1, "One player"), mode !== "solo" && shortcut(2, "Two players"), shortcut(0, "Watch")),
    box(
      "row",
      link("Modes", () => menu.show("setup")),
      link("Help", () => menu.show("help")),
      link("Settings", () => menu.show("settings")),
      link("Open replay", () => pickFile(cabinet)),
    ),
  ];
}

/**
 * What the pause and end screens both offer.
 * @param {Cabinet} cabinet
 */
function replayChoices(cabinet) {
  const { match, setup } = cabinet.session;
  if (!match) return null;
  const canRewind = match.raw.is_recording() && match.raw.tick() > 0;
  /** @param {boolean} lastPointOnly */
  const review = (lastPointOnly) => () => cabinet.session.review(lastPointOnly);
  const inspect = () => {
    if (!cabinet.settings.shows("inspector")) cabinet.toggleOverlay("inspector");
    cabinet.menu.hideForInspector();
  };
  // The match is read at the click, since another may have begun by the time that the extras come.
  const save = () => {
    const [name, bytes] = [`${setup?.mode}-${match.state().seed}`, match.replay()];
    cabinet.withExtras(({ saveFile }) => saveFile(name, bytes));
  };
  const share = () => {
    const bytes = match.replay();
    cabinet.withExtras(({ copyLink }) => copyLink(cabinet, bytes));
  };
  return box(
    "row",
    canRewind && link("Watch last point", review(true)),
    canRewind && link("Watch match", review(false)),
    link("Inspect", inspect),
    link("Save replay", save),
    cabinet.isOwnPage && link("Copy link", share),
  );
}

/** @type {Build} */
export function paused(cabinet) {
  const { menu, session } = cabinet;
  const { setup, isReplay, match } = session;
  const isRewound = !isReplay && session.isShowingTape;
  return [
    title(isReplay ? "Replay" : "Paused"),
    setup && about(setupText(setup.mode, setup.players.left, setup.players.right)),
    primary(isReplay && match?.raw.tick() === 0 ? "Play" : "Resume", () => session.play()),
    box(
      "row",
      isRewound && button("Skip to now", () => session.seek(Number.MAX_SAFE_INTEGER)),
      button("Help", () => menu.show("help")),
      button("Settings", () => menu.show("settings")),
      button("Quit", () => (isReplay ? session.stop() : menu.show("confirm"))),
    ),
    replayChoices(cabinet),
  ];
}

/** @type {Build} */
export const confirm = ({ session }) => [
  title("Abandon this match?"),
  box(
    "row",
    primary("Keep playing", () => session.play()),
    button("Abandon", () => session.stop()),
  ),
];

/** @type {Build} */
export function over(cabinet) {
  const { session } = cabinet;
  const [headline, score, best] = resultText(session);
  return [
    title(headline),
    html("p", { class: "score" }, score),
    best && about(best),
    box(
      "row",
      session.isReplay ? primary("Watch again", () => session.play()) : primary("Rematch", () => session.rematch()),
      button("Menu", () => session.stop()),
    ),
    replayChoices(cabinet),
  ];
}
