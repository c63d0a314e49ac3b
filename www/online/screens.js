// The pause and end screens of a match with a friend.

/** @import { Child } from "../ui/dom.js" */
/** @import { Screen } from "../views/menus/parts.js" */
/** @import { Translate } from "../messages/index.js" */
/** @import { Pairing } from "./pairing.js" */

import { box, button, html } from "../ui/dom.js";
import { about, link, primary, title } from "../views/menus/parts.js";
import { paused, replayChoices } from "../views/menus/screens.js";
import { story } from "../views/menus/story.js";
import { resultText, setupText } from "../views/wording.js";

/** @typedef {(context: Parameters<Screen>[0], online: import("./online.js").Online) => Child[]} PairedScreen */

/** @type {(t: Translate, pairing: Pairing) => string} */
const friendName = (t, { seat: { side, setup } }) =>
  setup[side === "left" ? "rightName" : "leftName"].trim() || t("online.friend");

/** Why the friend cannot play just now, if they cannot. @type {(t: Translate, pairing: Pairing) => string | false} */
function absence(t, pairing) {
  const { ending, isConnected, series } = pairing;
  const name = friendName(t, pairing);
  if (ending) return t(ending === "left" ? "online.left" : `online.failed.${ending}`, { name });
  if (!isConnected) return t("online.lost", { name });
  if (series?.isFriendAway) return t("online.away", { name });
  return !series?.friend && t("online.waitingFor", { name });
}

/** @param {string | false | undefined} text */
const news = (text) => text && html("p", { class: "flaw", role: "status" }, text);

/** @type {PairedScreen} */
export function pausedScreen(context, { pairing, trouble }) {
  const { t, session, sharing, show } = context;
  // A finished match is being looked back over.
  if (!pairing || session.canSeek) return paused(context);
  const { setup, match } = session;
  const reason = absence(t, pairing);
  const resume = primary(t("resume"), () => session.play());
  resume.disabled = Boolean(reason);
  return [
    title(t("paused")),
    setup && about(setupText(t, setup.mode, setup.players)),
    news(reason),
    trouble && trouble !== "nobody" && about(t(`online.trouble.${trouble}`)),
    resume,
    box(
      "row",
      ...["help", "settings"].map((page) => button(t(page), () => show(page))),
      button(t("quit"), () => show("confirm")),
    ),
    Boolean(match?.length) &&
      box("row", link(t("saveReplay"), sharing.saveFile), link(t("copyLink"), sharing.copyLink)),
  ];
}

/** @type {PairedScreen} */
export function overScreen(context, { pairing }) {
  if (!pairing?.series) return [];
  const { t, session } = context;
  const { series, seat, ending } = pairing;
  const [headline, score] = resultText(context);
  const name = friendName(t, pairing);
  const wish = series.wantsRematch ? "online.waitingFor" : series.friend?.wantsRematch && "online.wantsRematch";
  const { [seat.side]: yours, [seat.side === "left" ? "right" : "left"]: theirs } = series.tally;
  const rematch = primary(t("rematch"), () => session.rematch());
  rematch.disabled = series.wantsRematch;
  return [
    box("result", title(headline), html("p", { class: "score" }, score)),
    about(t("online.tally", { yours, theirs, name })),
    news(absence(t, pairing) || (wish && t(wish, { name }))),
    ...story(context),
    box(
      "row",
      !ending && rematch,
      (ending ? primary : button)(t("menu"), () => session.stop()),
    ),
    box("row", ...replayChoices(context)),
  ];
}

/** The match could not be finished, and is on show as a replay. @type {PairedScreen} */
export function abandonedScreen(context, { pairing }) {
  const { t, session } = context;
  return [
    box("result", title(t("online.ended")), html("p", { class: "score" }, resultText(context)[1])),
    news(pairing && absence(t, pairing)),
    primary(t("menu"), () => session.stop()),
    box("row", ...replayChoices(context)),
  ];
}
