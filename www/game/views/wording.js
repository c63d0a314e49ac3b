// Names and sentences that several views share.

/** @import { Description, NoteReport } from "#bindings" */
/** @import { Side } from "../../../types/core.js" */
/** @import { Player } from "../../core/match.js" */
/** @import { Key, Translate } from "../../shared/messages/index.js" */
/** @import { VoidReason } from "../../core/match.js" */
/** @import { Needs } from "./needs.js" */

import { opponentOf } from "../../core/catalogue.js";
import { messageOf } from "../../shared/util/text.js";
import { keyLabel } from "../settings/keys.js";

/** What people see an opponent called, for an option such as `adaptive:2`. @param {string} option */
export const titleOf = (option) => opponentOf(option)?.title ?? option;

/** It is empty for a person who has been given no name. @param {Pick<Player, "kind" | "name">} player */
export const playerName = ({ kind, name }) => (kind === "opponent" ? titleOf(name) : name);

/** A side's name, or where it is if that would not tell it from the other. @type {(t: Translate, players: Description["players"] | undefined, side: Side) => string} */
export function sideName(t, players, side) {
  const left = players?.left && playerName(players.left);
  const right = players?.right && playerName(players.right);
  const name = side === "left" ? left : right;
  return name && left !== right ? name : t(`side.${side}`);
}

/**
 * Such as "Classic · you v Adaptive".
 * @type {(t: Translate, mode: Description["mode"], left: string, right: string | undefined) => string}
 */
export function setupText(t, mode, left, right) {
  let who = t("versus", { left: left || t("you"), right: right || t("you") });
  if (right === undefined) who = left || t("you");
  else if (!left && !right) who = t("twoPlayers");
  return `${t(`mode.${mode}`)} · ${who}`;
}

/** The set-up of the match on show. @param {Needs<"t" | "session">} needs */
export function matchText({ t, session: { setup, people } }) {
  if (!setup) return "";
  const { left, right } = setup.players;
  const areBothUnnamed = left.name === "" && right?.name === "";
  /** Only someone at this device is "you". @type {(player: Player, side: Side) => string} */
  const nameOf = (player, side) => playerName(player) || (people.includes(side) || areBothUnnamed ? "" : t("person"));
  return setupText(t, setup.mode, nameOf(left, "left"), right ? nameOf(right, "right") : undefined);
}

/** For a match or a replay that has run out. @param {Needs<"t" | "session" | "tracker" | "best">} needs */
export function resultOf({ t, session: { match, people }, tracker, best }) {
  if (!match) return { headline: "", score: "", remark: "" };
  const { score, winner, phase } = match.state();
  const { players } = match.describe();
  const points = players.right ? `${score.left} – ${score.right}` : t("points", { count: score.left });
  const result = { headline: t("endOfReplay"), score: points, remark: "" };
  if (phase !== "over") return result;
  if (winner) {
    const isYours = !players[winner]?.name && people.join() === winner;
    return { ...result, headline: isYours ? t("youWin") : t("wins", { name: sideName(t, players, winner) }) };
  }
  let remark = bestText({ t, best });
  if (best.isNew) remark = t("newBest");
  else if (tracker.voidReason && people.length > 0) remark = voidText(t, "doesNotCount", tracker.voidReason);
  return { ...result, headline: t("gameOver"), remark };
}

/** Says what a match no longer counts for, and why. @type {(t: Translate, key: Key, reason: VoidReason) => string} */
export const voidText = (t, key, reason) => `${t(key)} ${t(`void.${reason.cause}`, reason)}`;

/** @param {Needs<"t" | "best">} needs */
export const bestText = ({ t, best }) => (best.value > 0 ? t("best", { score: best.value }) : "");

/** @type {(t: Translate, difficulty: string) => string} */
export const difficultyText = (t, difficulty) =>
  Number(difficulty) ? `${t("level")} ${difficulty}` : t(/** @type {Key} */ (`difficulty.${difficulty}`));

/** @type {(t: Translate, share: number) => string} */
export const percentOf = (t, share) => t("percent", { amount: Math.round(100 * share) });

/** A sentence of the core's, translated, with its values in their gaps. @type {(needs: Needs<"t" | "app">, note: NoteReport) => string} */
export function noteText({ t, app }, { text, values }) {
  /** @param {number | string} value */
  function format(value) {
    if (typeof value === "string") return app.words[value] ?? t(/** @type {Key} */ (`item.${value}`), {}, value);
    return value.toLocaleString(app.language, { maximumFractionDigits: Math.abs(value) < 10 ? 2 : 0 });
  }
  return (app.words[text] ?? text).replace(/{(\d)}/g, (_, index) => format(values[index] ?? ""));
}

/** What a figure shows, for someone who cannot see it. @param {Needs<"t" | "app" | "session">} needs */
export function describeFigure({ t, app, session: { match, setup } }) {
  if (!match || !setup) return t("name");
  const { receiver } = match.findings();
  const { x, y } = match.handle("ball");
  const name = sideName(t, setup.players, receiver);
  const thought = match.thinking(receiver)?.text;
  const chance = match.openingChance(receiver);
  const sentences = [
    t("figure.ball", { x: Math.round(x), y: Math.round(y), name }),
    thought && `${name}: ${app.words[thought] ?? thought}`,
    chance !== undefined && t("figure.odds", { chance: percentOf(t, chance) }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Such as "Left up" for the binding `left up`. @type {(t: Translate, binding: string) => string} */
export function bindingText(t, binding) {
  const [, side, verb] = /^(?:(left|right) )?(.*)/.exec(binding) ?? [];
  const action = t(/** @type {Key} */ (`action.${verb}`));
  return side
    ? t("sideAction", { side: t(`side.${/** @type {Side} */ (side)}`), action: action.toLowerCase() })
    : action;
}

/** The label of a binding's first key. @type {(needs: Needs<"t" | "settings">, binding: string) => string} */
export const keyFor = ({ t, settings }, binding) => keyLabel(t, settings.values.keys[binding][0]);

/** The two keys with which a lone player steers. @param {Needs<"t" | "settings" | "orientation">} needs */
export const steeringKeys = (needs) =>
  needs.orientation.bottom ? ["←", "→"] : [keyFor(needs, "right up"), keyFor(needs, "right down")];

/** The core gives a `code` to each error that a player may read. @type {(t: Translate, error: any) => string} */
export const errorText = (t, error) => (error?.code ? t(/** @type {Key} */ (`error.${error.code}`)) : messageOf(error));
