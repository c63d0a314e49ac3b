// The screens of a match's life.

/** @import { Player } from "../../core/match.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Screen } from "./parts.js" */

import { box, button, drawing, html } from "../../ui/dom.js";
import { bestText, resultText, setupText } from "../wording.js";
import { about, link, primary, title } from "./parts.js";
import { bestOf, story } from "./story.js";

const LOGO = [
  "M0 0h4v3H1v2H0zM1 1v1h2V1z",
  "M5 0h4v5H5zM6 1v3h2V1z",
  "M10 0h1v5h-1zM11 1h1v1h-1zM12 2h1v1h-1zM13 3h1v1h-1zM14 0h1v5h-1z",
  "M16 0h4v1h-3v3h2V3h-1V2h2v3h-4z",
].join("");

/** @type {Screen} */
export const loading = ({ t }) => [drawing("logo", "20 5", LOGO), about(t("loading"))];

/** @type {Screen} */
export const failed = ({ t, detail: { text }, whenLoaded }) => [
  title(t("failed")),
  html("p", { role: "alert" }, text),
  primary(t("retry"), () => whenLoaded()),
];

/** @type {Screen} */
export function start(context) {
  const { t, session, settings, best, sharing, plugins, show, live } = context;
  const entries = plugins.flatMap(({ titleEntries }) => titleEntries?.(context) ?? []);
  const shortcuts = [1, 2, 0].map((people) => {
    const label = [html("kbd", { "aria-hidden": "true" }, `${people}`), t(`players${people}`)];
    return button(label, () => session.startWith(people), { "aria-keyshortcuts": people });
  });
  const summary = about("");
  /** @type {(choice: string, name: string) => Player} */
  const player = (choice, name) =>
    choice === "human" ? { kind: "person", name } : { kind: "opponent", name: name || choice };
  live(() => {
    const { mode, left, leftName, rightName } = settings.values;
    const players = {
      left: player(left, leftName),
      right: mode === "solo" ? undefined : player(settings.right, rightName),
    };
    summary.textContent = [setupText(t, mode, players), mode === "solo" && bestText({ t, best })]
      .filter(Boolean)
      .join(" · ");
    shortcuts[1].hidden = mode === "solo";
  });
  const pages = ["modes", "help", "settings"].map((page) => link(t(page), () => show(page)));
  return [
    drawing("logo", "20 5", LOGO),
    html("p", { class: "tagline" }, t("tagline")),
    primary(t("play"), () => session.start()),
    summary,
    entries.length > 0 && box("row features", ...entries),
    box("row", ...shortcuts),
    box("row", ...pages, link(t("openReplay"), sharing.pickFile)),
  ];
}

/** What the pause and end screens both offer. @type {Screen} */
export function replayChoices({ t, session, settings, sharing, hasLinks, offer, show }) {
  const { tick = 0, recording = false, score, phase } = session.match?.state() ?? {};
  const hasPoint = phase === "over" || Boolean(score?.left || score?.right);
  const inspect = () => {
    settings.openInspector();
    show(null);
  };
  const seeWhy = offer();
  const rallies = session.match?.story().rallies ?? [];
  const best = session.status === "over" && rallies.length > 1 && bestOf(rallies);
  return [
    seeWhy && link(t("seeWhy"), seeWhy),
    recording && best && link(t("watchBest"), () => session.review(best.start, best.end)),
    recording && hasPoint && link(t("watchPoint"), () => session.reviewLastPoint()),
    recording && tick > 0 && link(t("watchMatch"), () => session.review()),
    link(t("inspect"), inspect),
    link(t("saveReplay"), sharing.saveFile),
    hasLinks && link(t("copyLink"), sharing.copyLink),
  ];
}

/** `note` goes over Resume. @type {(context: Parameters<Screen>[0], note?: Child) => Child[]} */
export function paused(context, note) {
  const { t, session, show } = context;
  const { setup, isReplay, match } = session;
  return [
    title(t(isReplay ? "replay" : "paused")),
    setup && about(setupText(t, setup.mode, setup.players, isReplay)),
    note,
    primary(t(isReplay && match?.tick === 0 ? "play" : "resume"), () => session.play()),
    box(
      "row",
      Boolean(session.driver?.ticksToReview) && button(t("skipToNow"), () => session.seek(Number.MAX_SAFE_INTEGER)),
      ...["help", "settings"].map((page) => button(t(page), () => show(page))),
      button(t("quit"), () => (isReplay ? session.stop() : show("confirm"))),
    ),
    box("row", ...replayChoices(context)),
  ];
}

/** @type {Screen} */
export const confirm = ({ t, session, back }) => [
  title(t("abandonQuestion")),
  box(
    "row",
    primary(t("keepPlaying"), back),
    button(t("abandon"), () => session.stop()),
  ),
];

/** @type {Screen} */
export const replace = ({ t, detail, back }) => [
  title(t("replaceQuestion")),
  box(
    "row",
    primary(t("keepPlaying"), back),
    button(t("watchReplay"), () => detail.proceed?.()),
  ),
];

/** `outcome` is a line about the result, and `next` the button that leads on. @type {(context: Parameters<Screen>[0], outcome?: Child, next?: Child) => Child[]} */
export function over(context, outcome, next) {
  const { t, session } = context;
  const [headline, score, best] = resultText(context);
  const again = button(
    t(session.isReplay ? "watchAgain" : "rematch"),
    () => (session.isReplay ? session.play() : session.rematch()),
    { class: !next && "primary" },
  );
  return [
    box("result", title(headline), html("p", { class: "score" }, score)),
    best && about(best),
    outcome,
    ...story(context),
    box(
      "row",
      next,
      again,
      button(t("menu"), () => session.stop()),
    ),
    box("row", ...replayChoices(context)),
  ];
}
