// Decides what to teach just now: how to steer, what an item does, or why a point was lost.

/** @import { GameEvent, Item, Side } from "../../../types/core.js" */
/** @import { Session } from "./session.js" */

import { catalogue } from "../../core/catalogue.js";
import { otherSide } from "../../core/checks.js";
import { progress } from "../../shared/storage/records.js";
import { Emitter } from "../../shared/util/emitter.js";

/** A paddle that has moved this far from the middle has been steered. */
const STEERED_DISTANCE = 30;
const TIP_TICKS = 5 * catalogue.ticksPerSecond;
const SAVE_TICKS = 2.5 * catalogue.ticksPerSecond;
/** See why shows up to this much before the miss, this slowly. */
const WHY_TICKS = 2 * catalogue.ticksPerSecond;
const WHY_SPEED = 0.4;

/**
 * @typedef {{ kind: "steering" }
 *   | { kind: "item", until: number, side: Side, item: Item, slot: number }
 *   | { kind: "save", until: number, chance: number }
 *   | { kind: "point", until: number, scorer: Side, chance?: number }} Tip
 * `until` is the tick at which it goes, and `chance` that which the computer had of a return.
 */

/** @extends {Emitter<Record<"change", []>>} */
export class Coach extends Emitter {
  /** @type {Tip | undefined} */
  tip;
  #needsSteering = false;
  #session;

  /** @param {Session} session */
  constructor(session) {
    super();
    this.#session = session;
    session.on("match", () => {
      this.#needsSteering = session.people.length > 0 && !progress.load("learned").steering;
      this.#show(undefined);
    });
    session.on("jump", () => this.#show(undefined));
    session.on("frame", (events) => this.#follow(events));
  }

  /** @param {Tip | undefined} tip */
  #show(tip) {
    this.tip = tip ?? (this.#needsSteering ? { kind: "steering" } : undefined);
    this.emit("change");
  }

  /** @param {GameEvent[]} events */
  #follow(events) {
    const { match, isSteered } = this.#session;
    if (!isSteered || !match) return;
    if (this.#needsSteering && this.#hasEveryoneSteered) {
      progress.save("learned", "steering", true);
      this.#needsSteering = false;
      if (this.tip?.kind === "steering") this.#show(undefined);
    }
    if (this.tip && "until" in this.tip && match.tick > this.tip.until) this.#show(undefined);
    for (const event of events) this.#react(event);
  }

  get #hasEveryoneSteered() {
    const paddles = this.#session.match?.state().paddles;
    const middle = catalogue.courtHeight / 2;
    return this.#session.people.every((side) => Math.abs(Number(paddles?.[side]?.y) - middle) > STEERED_DISTANCE);
  }

  /** @param {GameEvent} event */
  #react({ type, side, item, tick }) {
    const { match, people, setup } = this.#session;
    if (!side) return;
    const until = tick + TIP_TICKS;
    const isPerson = people.includes(side);
    if (type === "point" && setup?.players.right && people.length === 1 && this.canExplain) {
      const chance = match?.openingChance(otherSide(side)) ?? 0;
      this.#show({ kind: "point", until, scorer: side, chance: chance > catalogue.likely ? chance : undefined });
    } else if (type === "hit" && !isPerson) {
      const chance = match?.openingChance(side) ?? 1;
      if (chance < catalogue.unlikely && !this.#needsSteering)
        this.#show({ kind: "save", until: tick + SAVE_TICKS, chance });
    } else if (type === "pickup" && item && isPerson) {
      const slot = Math.max(0, match?.state().paddles[side]?.items?.lastIndexOf(item) ?? 0);
      this.#show({ kind: "item", until, side, item, slot });
    } else if (type === "use" && isPerson && this.tip?.kind === "item" && this.tip.item === item) {
      this.#show(undefined);
    }
  }

  get #latestMissTick() {
    const rallies = this.#session.match?.story().rallies ?? [];
    return rallies.flatMap(({ missedAt }) => missedAt ?? []).at(-1);
  }

  get canExplain() {
    const { match, canSeek, isReplay, isBranched } = this.#session;
    const isLive = canSeek && !isReplay && !isBranched;
    return isLive && Boolean(match?.isRecording) && this.#latestMissTick !== undefined;
  }

  /** See why: opens the board, shows the run-up to the latest miss slowly, and stops there. */
  explain() {
    const { match, board, playback } = this.#session;
    const missTick = this.#latestMissTick;
    if (!match || missTick === undefined) return;
    board.open();
    // One tick earlier, the guess and the true path are both still drawn.
    const end = missTick - 1;
    playback.scrub(end);
    const from = Math.max(match.findings().start ?? 0, end - WHY_TICKS);
    if (from < end) playback.review(from, { end, speed: WHY_SPEED });
  }
}
