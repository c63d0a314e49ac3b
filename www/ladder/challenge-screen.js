// The challenge's screen, and sharing a run.

/** @import { Translate } from "../messages/index.js" */
/** @import { Screen } from "../views/menus/parts.js" */
/** @import { Challenge, Run } from "./challenge.js" */

import { catalogue } from "../core/catalogue.js";
import { toLinkText } from "../core/link.js";
import { box, button, html } from "../ui/dom.js";
import { canShare, share } from "../util/transfer.js";
import { about, heading, primary } from "../views/menus/parts.js";
import { bestOf } from "../views/menus/story.js";
import { thumbnail } from "../views/thumbnail.js";
import { bestRun, bestScore } from "./challenge.js";
import { challengeOf, pastWeek, today } from "./daily.js";

/** @type {(t: Translate, date: string) => string} */
function setupOf(t, date) {
  const { mode, right } = challengeOf(date);
  return t("challenge.setup", { mode: t(`mode.${mode}`), name: right });
}

/** @type {(context: Parameters<Screen>[0], challenge: Challenge) => ReturnType<Screen>} */
export function challengeScreen(context, challenge) {
  const { t, detail, back, show } = context;
  const date = detail.text ?? today();
  const options = challengeOf(date);
  const best = bestRun(date);
  const level = t("challenge.level", { level: options.difficulty, max: catalogue.maxLevel });
  const words = box(
    "words",
    html("b", { class: "name" }, setupOf(t, date)),
    about(`${date} · ${t("firstTo", { points: options.points })} · ${level}`),
    date === today() && html("p", {}, t("challenge.about")),
    best && html("p", { class: "flaw" }, t("challenge.best", { score: best.score.join(" – ") })),
    best && button(t("challenge.share"), () => shareRun(context, best)),
  );
  const watch = challenge.friendsRun?.date === date && button(t("challenge.watch"), () => challenge.watchFriendsRun());
  const days = pastWeek().map((day) => {
    const when = day === today() ? t("challenge.today") : t("challenge.day", { day: new Date(day) });
    const name = html("span", {}, setupOf(t, day), html("small", {}, ` ${when}`));
    const score = html("span", { class: "tally" }, bestScore(day)?.join(" – ") ?? "");
    const attributes = { class: "rung", "aria-pressed": `${day === date}` };
    return button([name, score], () => show("challenge", { text: day }), attributes);
  });
  const picture = box("picture", thumbnail({ mode: options.mode, left: "linear", right: options.right }));
  const play = primary(t("play"), () => challenge.play(date));
  return [
    heading(t(date === today() ? "challenge" : "challenge.dated"), button(t("back"), back), play),
    box("split", box("feature", picture, words, watch), box("rungs", ...days)),
  ];
}

/** @type {(t: Translate, run: Run) => string} */
function outcomeText(t, { score, rallies }) {
  if (!rallies) return score.join("–");
  const [ours, theirs] = score;
  const points = rallies.map(({ scorer }) => (scorer === "left" ? "●" : "○")).join("");
  const values = { score: score.join("–"), points, hits: bestOf(rallies).hits };
  return t(ours > theirs ? "challenge.won" : "challenge.lost", values);
}

/** Shares two lines of plain text and a link. @type {(context: Parameters<Screen>[0], run: Run) => Promise<void>} */
export async function shareRun({ t, sharing }, run) {
  const { date, replay, isVoid } = run;
  const title = t("challenge.title", { date, setup: setupOf(t, date) });
  const text = `${title}\n${outcomeText(t, run)}${isVoid ? ` ${t("challenge.assisted")}` : ""}`;
  const link = new URL(`?challenge=${date}`, location.href);
  if (replay) link.hash = toLinkText(replay);
  const isShared = canShare() && (await share({ text, url: link.href }));
  if (!isShared) await sharing.copy(`${text}\n${link}`, t("challenge.copied"));
}
