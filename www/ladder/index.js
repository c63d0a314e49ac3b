// The ladder and today's challenge, as additions to the game's menus.

/** @import { Extension, Screen } from "../views/menus/parts.js" */
/** @import { Needs } from "../views/needs.js" */
/** @import { Result } from "./attempt.js" */

import { button, html } from "../views/dom.js";
import { about, primary } from "../views/menus/parts.js";
import { followAttempts } from "./attempt.js";
import { challengeScreen, dateOf, keepChallenge, shareChallenge } from "./challenge.js";
import { ladderScreen, RUNGS, starList } from "./ladder.js";
import { keepStars, STARS, starsFor, storedStars } from "./stars.js";

/** @type {(needs: Needs<"session" | "settings">) => Extension} */
export function createLadder({ session, settings }) {
  /** How the match on show ended. @type {Result | undefined} */
  let result;
  /** Whether the overlay was on before a rung set it. @type {boolean | undefined} */
  let ownOverlay;
  const currentRung = () =>
    session.match && !session.isReplay ? RUNGS.findIndex(({ options }) => options === session.overrides) : -1;

  /** It is a rung's choice and not the player's, so it is not stored. @param {boolean} isOn */
  const setOverlay = (isOn) =>
    settings.choose("debug", settings.values.debug.replace("predictions", "") + (isOn ? " predictions" : ""), false);

  /** @type {(index: number, withOverlay: boolean) => void} */
  function play(index, withOverlay) {
    session.start(RUNGS[index].options);
    ownOverlay ??= settings.isOn("predictions");
    setOverlay(withOverlay);
  }

  session.on("match", () => {
    result = undefined;
    if (ownOverlay === undefined || currentRung() >= 0) return;
    setOverlay(ownOverlay);
    ownOverlay = undefined;
  });
  /** @param {Result} ending */
  const onEnd = (ending) => {
    result = ending;
    if (currentRung() >= 0) keepStars(RUNGS[currentRung()].id, starsFor(ending));
    else keepChallenge(ending);
  };
  followAttempts({ session, settings, onEnd });

  /** @type {Screen} */
  function over(context) {
    const [{ t, show }, index, ending] = [context, currentRung(), result];
    if (!ending) return [];
    if (dateOf(ending.options)) return [null, primary(t("challenge.share"), () => shareChallenge(context, ending))];
    if (index < 0) return [];
    const stars = starsFor(ending);
    const hasNext = stars.length > 0 && index + 1 < RUNGS.length;
    return [
      ending.isAssisted ? about(t("ladder.slow")) : starList(t, stars),
      stars.length > 0 &&
        primary(t(hasNext ? "ladder.next" : "ladder"), () =>
          show("ladder", { text: RUNGS[index + Number(hasNext)].id }),
        ),
    ];
  }

  return {
    pages: { ladder: (context) => ladderScreen(context, play), challenge: challengeScreen },
    start({ t, show }) {
      const [stars, max] = [RUNGS.flatMap(({ id }) => storedStars(id)).length, STARS.length * RUNGS.length];
      const tally = html(
        "small",
        { role: "img", "aria-label": t("ladder.total", { stars, max }) },
        ` ★ ${stars}/${max}`,
      );
      return [button([t("ladder"), tally], () => show("ladder")), button(t("challenge"), () => show("challenge"))];
    },
    paused: ({ t }) => (currentRung() >= 0 ? [html("p", { class: "flaw" }, t(`rung.${RUNGS[currentRung()].id}`))] : []),
    over,
  };
}
