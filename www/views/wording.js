// Sentences that several views share.

/** @import { Side } from "../../types/core.js" */
/** @import { Player } from "../core/match.js" */
/** @import { Translate } from "../messages/index.js" */
/** @import { VoidReason } from "../session/tracker.js" */
/** @import { Needs } from "./needs.js" */

import { opponentOf } from "../core/catalogue.js";
import { capital, messageOf } from "../util/text.js";

/**
 * Such as "Classic · you v adaptive".
 * @type {(t: Translate, mode: string, players: Record<Side, Player | null | undefined>, isReplay?: boolean) => string}
 */
export function setupText(t, mode, players, isReplay = false) {
  const [left, right] = [players.left, players.right].map(
    (player) => player && (player.name || t(isReplay ? "person" : "you")),
  );
  const areBothPeople = players.left?.name === "" && players.right?.name === "";
  return `${t(`mode.${mode}`)} · ${areBothPeople ? t("twoPlayers") : right ? t("versus", { left, right }) : left}`;
}

/**
 * A headline and the lines under it, for a match or replay that has run out.
 * @param {Needs<"t" | "session" | "tracker" | "best">} needs
 */
export function resultText({ t, session: { match, people }, tracker, best }) {
  if (!match) return [];
  const { score, winner, phase } = match.state();
  const { players } = match.describe();
  const points = players.right ? `${score.left} – ${score.right}` : t("points", { count: score.left });
  if (phase !== "over") return [t("endOfReplay"), points];
  let verdict = bestText({ t, best });
  if (best.isNew) verdict = t("newBest");
  else if (tracker.voidReason && people.length > 0) verdict = voidText(t, "doesNotCount", tracker.voidReason);
  if (!winner) return [t("gameOver"), points, verdict].filter(Boolean);
  const { name } = players[winner] ?? players.left;
  if (!name && people.join() === winner) return [t("youWin"), points];
  return [
    t("wins", {
      name:
        name && players.left.name !== players.right?.name
          ? opponentOf(name)
            ? capital(name)
            : name
          : t(`side.${winner}`),
    }),
    points,
  ];
}

/** Says what a match no longer counts for, and why. @type {(t: Translate, key: string, reason: VoidReason) => string} */
export const voidText = (t, key, reason) => `${t(key)} ${t(`void.${reason.cause}`, reason)}`;

/** @param {Needs<"t" | "best">} needs */
export const bestText = ({ t, best }) => (best.value > 0 ? t("best", { score: best.value }) : "");

/** Such as "Left up" for the binding `left up`. @type {(t: Translate, binding: string) => string} */
export function bindingText(t, binding) {
  const [, side, action] = /^(?:(left|right) )?(.*)/.exec(binding) ?? [];
  return side
    ? t("sideAction", { side: t(`side.${side}`), action: t(`action.${action}`).toLowerCase() })
    : t(`action.${action}`);
}

/** The core gives a `code` to each error that a player may read. @type {(t: Translate, error: any) => string} */
export const errorText = (t, error) => (error?.code ? t(`error.${error.code}`) : messageOf(error));

/** The name that a side has been given, or else where it is. @type {(needs: Needs<"t" | "session">, side: Side) => string} */
export function sideName({ t, session }, side) {
  const name = session.setup?.players[side]?.name;
  return name && !opponentOf(name) ? name : t(`side.${side}`);
}
