// The ladder and today's challenge, as plugins.

/** @import { Screen } from "../views/menus/parts.js" */
/** @import { Models } from "../views/needs.js" */
/** @import { Plugin } from "../views/plugin.js" */
/** @import { Challenge } from "./challenge.js" */

import { button, html } from "../ui/dom.js";
import { about, primary } from "../views/menus/parts.js";
import { over, paused } from "../views/menus/screens.js";
import { voidText } from "../views/wording.js";
import { challengeScreen, shareRun } from "./challenge-screen.js";
import { Ladder, RUNGS } from "./ladder.js";
import { ladderScreen, starList } from "./ladder-screen.js";
import { STARS, storedStars } from "./stars.js";

/** @type {(app: Models) => Plugin} */
export function ladderPlugin(app) {
  const { t, tracker, navigation } = app;
  const ladder = new Ladder(app);
  tracker.on("void", (reason) => {
    if (ladder.index !== undefined) navigation.notify(voidText(t, "ladder.void", reason));
  });
  tracker.on("overlay", () => {
    if (ladder.index !== undefined && ladder.isBlind && !tracker.voidReason) navigation.notify(t("ladder.overlayUsed"));
  });

  /** @type {Screen} */
  function rungOver(context) {
    const index = ladder.index ?? 0;
    const hasNext = index + 1 < RUNGS.length;
    const { id } = RUNGS[hasNext ? index + 1 : index];
    const next = primary(t(hasNext ? "ladder.next" : "ladder"), () => navigation.show("ladder", { text: id }));
    const outcome = tracker.voidReason
      ? about(voidText(t, "ladder.void", tracker.voidReason))
      : starList(t, ladder.stars);
    return over(context, outcome, ladder.stars.length > 0 && next);
  }

  return {
    screens: {
      ladder: (context) => ladderScreen(context, ladder),
      "paused:rung": (context) => paused(context, html("p", { class: "flaw" }, t(`rung.${app.session.purpose?.id}`))),
      "over:rung": rungOver,
    },
    titleEntries() {
      const stars = RUNGS.flatMap(({ id }) => storedStars(id)).length;
      const max = STARS.length * RUNGS.length;
      const tally = html(
        "small",
        { role: "img", "aria-label": t("ladder.total", { stars, max }) },
        ` ★ ${stars}/${max}`,
      );
      return [button([t("ladder"), tally], () => navigation.show("ladder"))];
    },
  };
}

/** @type {(app: Models, challenge: Challenge) => Plugin} */
export function challengePlugin({ t, session, tracker, navigation }, challenge) {
  tracker.on("void", (reason) => {
    if (session.purpose?.kind === "challenge") navigation.notify(voidText(t, "doesNotCount", reason));
  });

  /** @type {Screen} */
  function challengeOver(context) {
    const { run } = challenge;
    const outcome = tracker.voidReason && about(voidText(t, "doesNotCount", tracker.voidReason));
    return over(context, outcome, run && primary(t("challenge.share"), () => shareRun(context, run)));
  }

  return {
    screens: { challenge: (context) => challengeScreen(context, challenge), "over:challenge": challengeOver },
    titleEntries: () => [button(t("challenge"), () => navigation.show("challenge"))],
  };
}
