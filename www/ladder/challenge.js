// One match a day, the same for everyone. The UTC date alone decides it, so there is no server.

/** @import { Screen } from "../views/menus/parts.js" */
/** @import { Needs } from "../views/needs.js" */
/** @import { Result } from "./attempt.js" */

import { catalogue } from "../core/catalogue.js";
import { fromLinkText, toLinkText } from "../core/link.js";
import { progress } from "../settings/storage.js";
import { box, button, html } from "../views/dom.js";
import { about, heading, primary } from "../views/menus/parts.js";
import { bestOf } from "../views/menus/story.js";
import { thumbnail } from "../views/thumbnail.js";
import { challengeOf, isDate, pastWeek, today } from "./daily.js";

/** The date of each challenge that has been started, by its options. @type {WeakMap<object, string>} */
const dates = new WeakMap();
/** The run that came with a friend's link. @type {{ date: string, text: string } | undefined} */
let friendsRun;

/** @param {object} options */
export const dateOf = (options) => dates.get(options);

/** @type {(page: Needs<"t" | "notify"> & { menu: { show: (screen: string, detail: { text: string }) => void } }, link: { date: string, text?: string }) => void} */
export function openChallenge({ t, notify, menu }, { date, text }) {
  if (!isDate(date)) return notify(t("challenge.badDate"));
  friendsRun = text ? { date, text } : undefined;
  menu.show("challenge", { text: date });
}

/** @param {string} date */
function bestScore(date) {
  const score = progress.load("challenges")[date];
  return Array.isArray(score) && score.length === 2 && score.every(Number.isInteger) ? score : undefined;
}

/** Keeps a challenge's result if it has the best margin so far. @param {Result} result */
export function keepChallenge({ options, score: { left, right }, isAssisted }) {
  const date = dateOf(options);
  const best = date && bestScore(date);
  if (date && !isAssisted && (!best || left - right > best[0] - best[1]))
    progress.save("challenges", date, [left, right]);
}

/** @type {(t: Needs<"t">["t"], date: string) => string} */
function setupOf(t, date) {
  const { mode, right } = challengeOf(date);
  return t("challenge.setup", { mode: t(`mode.${mode}`), name: right });
}

/** @type {Screen} */
export function challengeScreen({ t, session, sharing, detail: { text: date = today() }, back, show }) {
  const [options, best, run] = [challengeOf(date), bestScore(date), friendsRun?.date === date && friendsRun.text];
  dates.set(options, date);
  const words = box(
    "words",
    html("b", { class: "name" }, setupOf(t, date)),
    about(
      `${date} · ${t("firstTo", { points: options.points })} · ${t("challenge.level", { level: options.difficulty, max: catalogue().maxLevel })}`,
    ),
    date === today() && html("p", {}, t("challenge.about")),
    best && html("p", { class: "flaw" }, t("challenge.best", { score: best.join(" – ") })),
  );
  const watch = run && button(t("challenge.watch"), () => sharing.watch(fromLinkText(run)));
  const days = pastWeek().map((day) => {
    const name = html(
      "span",
      {},
      setupOf(t, day),
      html("small", {}, ` ${day === today() ? t("challenge.today") : t("challenge.day", { day: new Date(day) })}`),
    );
    const score = html("span", { class: "tally" }, bestScore(day)?.join(" – ") ?? "");
    return button([name, score], () => show("challenge", { text: day }), {
      class: "rung",
      "aria-pressed": `${day === date}`,
    });
  });
  const picture = box("picture", thumbnail({ mode: options.mode, left: "linear", right: options.right }));
  return [
    heading(
      t(date === today() ? "challenge" : "challenge.dated"),
      button(t("back"), back),
      primary(t("play"), () => session.start(options)),
    ),
    box("split", box("feature", picture, words, watch), box("rungs", ...days)),
  ];
}

/** Two lines of plain text and a link. @type {(context: Parameters<Screen>[0], result: Result) => void} */
export function shareChallenge({ t, session: { match }, sharing }, { options, isWon, score, isAssisted }) {
  const date = dateOf(options);
  if (!match || !date) return;
  const { rallies } = match.story();
  const points = rallies.map(({ scorer }) => (scorer === "left" ? "●" : "○")).join("");
  const outcome = t(isWon ? "challenge.won" : "challenge.lost", {
    score: `${score.left}–${score.right}`,
    points,
    hits: bestOf(rallies).hits,
  });
  const text = `${t("challenge.title", { date, setup: setupOf(t, date) })}\n${outcome}${isAssisted ? ` ${t("challenge.assisted")}` : ""}`;
  const url = new URL(`?challenge=${date}#${toLinkText(match.replay())}`, location.href).href;
  const copy = () => sharing.copy(`${text}\n${url}`, t("challenge.copied"));
  // Closing the share sheet is a choice, and not a failure.
  if (navigator.share) navigator.share({ text, url }).catch(({ name }) => (name === "AbortError" ? undefined : copy()));
  else copy();
}
