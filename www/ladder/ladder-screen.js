// The ladder's screen: the rungs, and the flaw of the one that is chosen.

/** @import { Translate } from "../messages/index.js" */
/** @import { Screen } from "../views/menus/parts.js" */

import { box, button, html } from "../ui/dom.js";
import { capital } from "../util/text.js";
import { about, heading, primary } from "../views/menus/parts.js";
import { thumbnail } from "../views/thumbnail.js";
import { isRungOpen as isOpen, RUNGS } from "./ladder.js";
import { STARS, storedStars } from "./stars.js";

/** The three stars with their names. @type {(t: Translate, earned: string[]) => HTMLElement} */
export function starList(t, earned) {
  const stars = STARS.map((star) => {
    const name = t(`star.${star}`);
    const isEarned = earned.includes(star);
    const label = t(isEarned ? "star.earned" : "star.missing", { name });
    return html(
      "span",
      { class: isEarned ? "earned" : "", role: "img", "aria-label": label },
      `${isEarned ? "★" : "☆"} ${name}`,
    );
  });
  return box("stars", ...stars);
}

/** @type {(context: Parameters<Screen>[0], ladder: import("./ladder.js").Ladder) => ReturnType<Screen>} */
export function ladderScreen({ t, settings, detail, back }, ladder) {
  const earned = RUNGS.map(({ id }) => storedStars(id));
  const firstUnbeaten = earned.findIndex((stars) => stars.length === 0);
  let chosen = detail.text
    ? RUNGS.findIndex(({ id }) => id === detail.text)
    : firstUnbeaten < 0
      ? RUNGS.length - 1
      : firstUnbeaten;

  const picture = box("picture");
  const words = box("words");
  const start = primary(t("play"), () => ladder.play(chosen, true));
  const blind = button(t("ladder.blind"), () => ladder.play(chosen, false));
  const steps = RUNGS.map(({ options }, index) => {
    const stars = html(
      "span",
      {
        class: "tally",
        role: "img",
        "aria-label": t("ladder.total", { stars: earned[index].length, max: STARS.length }),
      },
      "★".repeat(earned[index].length).padEnd(STARS.length, "☆"),
    );
    const name = html("span", {}, capital(options.right), html("small", {}, ` ${t(`mode.${options.mode}`)}`));
    return button(
      [html("b", {}, `${index + 1}`), name, isOpen(index) ? stars : html("small", {}, t("ladder.lockedShort"))],
      () => choose(index),
      {
        class: isOpen(index) ? "rung" : "rung locked",
      },
    );
  });

  /** @param {number} index */
  function choose(index) {
    chosen = index;
    const { id, options } = RUNGS[index];
    for (const [each, step] of steps.entries()) step.setAttribute("aria-pressed", String(each === index));
    picture.replaceChildren(thumbnail({ mode: options.mode, left: "linear", right: options.right }));
    words.replaceChildren(
      html("b", { class: "name" }, t("ladder.rung", { number: index + 1, name: capital(options.right) })),
      about(`${t(`mode.${options.mode}`)} · ${t("firstTo", { points: options.points })}`),
      html("p", { class: "flaw" }, t(`rung.${id}`)),
      !isOpen(index)
        ? about(t("ladder.locked"))
        : settings.speed < 1
          ? about(t("ladder.slow"))
          : starList(t, earned[index]),
    );
    start.disabled = blind.disabled = !isOpen(index);
  }
  choose(chosen);

  return [
    heading(t("ladder"), button(t("back"), back), start),
    about(t("ladder.about")),
    box("split", box("feature", picture, words, blind), box("rungs", ...steps)),
  ];
}
