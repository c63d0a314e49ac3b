// The screen for choosing a mode, who plays each side, how well, and for how long.

/** @import { Side } from "../../../types/core.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Screen } from "./parts.js" */

import { catalogue, opponentOf } from "../../core/catalogue.js";
import { SIDES } from "../../core/checks.js";
import { box, button, field, html } from "../../ui/dom.js";
import { capital } from "../../util/text.js";
import { thumbnail } from "../thumbnail.js";
import { about, heading, primary } from "./parts.js";

/** The points of a short match, which takes about two minutes. */
const SHORT = 3;
/** Letters that are typed within this many milliseconds of each other spell one name. */
const TYPING_GAP = 1000;

/** @type {Screen} */
export function modes({ t, session, settings, hasLinks, back, live }) {
  const { values } = settings;
  /** The side that the players' cards choose for. @type {Side} */
  let tab = "right";
  const side = () => (values.mode === "solo" ? "left" : tab);
  const playerOn = (/** @type {Side} */ side) => (side === "left" ? values.left : settings.right);
  const nameOf = (/** @type {string} */ player) => (player === "human" ? t("human") : capital(player));
  /** @type {(() => void)[]} */
  const updates = [];
  const update = () => {
    for (const each of updates) each();
  };

  /** @type {(label: () => Child[], isChosen: () => boolean, choose: () => void, kind?: string) => HTMLElement} */
  function choice(label, isChosen, choose, kind = "segment") {
    const element = button(
      label(),
      () => {
        choose();
        update();
      },
      { class: kind },
    );
    updates.push(() => {
      element.setAttribute("aria-pressed", String(isChosen()));
      if (kind === "segment") element.textContent = label().join("");
    });
    return element;
  }
  /** @type {(picture: Record<string, unknown>, name: string, sentence: string, footer: Child) => () => Child[]} */
  const face = (picture, name, sentence, footer) => () => [
    thumbnail(picture),
    html("b", {}, name),
    html("span", {}, sentence),
    footer,
  ];
  /** @type {(name: string, ...children: Child[]) => HTMLElement} */
  const section = (name, ...children) =>
    html("section", { role: "group", "aria-label": t(name) }, html("b", { class: "label" }, t(name)), ...children);

  const modeCards = catalogue.modes.map(({ name, points }) => {
    const goal = html("small", {}, name === "solo" ? t("oneMiss") : t("firstTo", { points }));
    const label = face({ mode: name, right: "tactician" }, t(`mode.${name}`), t(`mode.${name}.about`), goal);
    return choice(
      label,
      () => values.mode === name,
      () => settings.choose("mode", name),
      "choice",
    );
  });

  const players = [
    { name: "human", about: t("human.about"), strength: 0 },
    ...[...catalogue.opponents].sort((a, b) => a.strength - b.strength),
  ];
  const playerCards = players.map(({ name, about, strength }) => {
    const pips = html(
      "small",
      { class: "pips", role: "img", "aria-label": t("strength", { strength }) },
      t("strengthLabel"),
      ...[1, 2, 3, 4, 5].map((pip) => html("i", { class: pip <= strength ? "on" : "" })),
    );
    const picture = {
      mode: name === "tactician" ? "power" : "arcade",
      left: "linear",
      right: name,
      debug: strength > 0,
    };
    const isChosen = () => (opponentOf(playerOn(side()))?.name ?? "human") === name;
    return choice(
      face(picture, nameOf(name), t(`opponent.${name}`, {}, about), strength > 0 && pips),
      isChosen,
      () => settings.choose(side(), name),
      "choice",
    );
  });
  const tabs = SIDES.map((each) => {
    const label = () => [t("seat", { side: t(`side.${each}`), name: nameOf(playerOn(each)) })];
    return choice(
      label,
      () => side() === each,
      () => {
        tab = each;
      },
    );
  });

  const presets = ["easy", "normal", "hard"].map((name) =>
    choice(
      () => [t(`difficulty.${name}`)],
      () => values.difficulty === name,
      () => settings.choose("difficulty", name),
    ),
  );
  const level = html("input", { type: "range", min: 1, max: catalogue.maxLevel });
  const levelText = html("span", { class: "amount", "aria-hidden": "true" });
  level.addEventListener("input", () => levelText.replaceChildren(level.value));
  level.addEventListener("change", () => settings.choose("difficulty", level.value));

  const fullLength = () => catalogue.modes.find(({ name }) => name === values.mode)?.points;
  const lengths = section(
    "length",
    box(
      "segments",
      choice(
        () => [t("length.short", { points: SHORT })],
        () => values.points === SHORT,
        () => settings.choose("points", SHORT),
      ),
      choice(
        () => [t("length.full", { points: fullLength() })],
        () => (values.points ?? fullLength()) === fullLength(),
        () => settings.choose("points", null),
      ),
    ),
  );
  updates.push(() => {
    lengths.hidden = tabs[1].hidden = values.mode === "solo";
    const isLevel = Number(values.difficulty) > 0;
    if (isLevel) level.value = values.difficulty;
    levelText.textContent = isLevel ? level.value : "";
    level.classList.toggle("unused", !isLevel);
  });
  live(update);

  return [
    heading(
      t("modes"),
      button(t("back"), back),
      primary(t("play"), () => session.start()),
    ),
    section("mode", cardList(modeCards)),
    section("players", box("segments", ...tabs), cardList(playerCards)),
    section(
      "difficulty",
      box("segments", ...presets),
      field(t("level"), levelText, level),
      about(t("difficulty.about")),
    ),
    lengths,
    hasLinks && about(t("modes.about")),
  ];
}

/**
 * Typing the start of a card's name chooses it, as in a list.
 * @param {HTMLElement[]} cards
 */
function cardList(cards) {
  let typed = "";
  let lastKey = 0;
  /** @param {KeyboardEvent} event */
  const keydown = (event) => {
    if (!/^\p{L}$/u.test(event.key) || event.ctrlKey || event.altKey || event.metaKey) return;
    event.stopPropagation();
    typed = (event.timeStamp - lastKey < TYPING_GAP ? typed : "") + event.key.toLowerCase();
    lastKey = event.timeStamp;
    const card = cards.find(({ textContent }) => textContent?.toLowerCase().startsWith(typed));
    card?.focus();
    card?.click();
  };
  return html("div", { class: "choices", keydown }, ...cards);
}
