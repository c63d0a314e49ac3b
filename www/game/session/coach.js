// Decides what to teach just now: how to steer, what an item does, or why a point was lost.

/** @import { GameEvent, Item, Side } from "../../../types/core.js" */
/** @import { Explanation } from "#bindings" */
/** @import { Session } from "./session.js" */

import { catalogue } from "../../core/catalogue.js";
import { otherSide } from "../../core/checks.js";
import { progress } from "../../shared/storage/records.js";
import { Emitter } from "../../shared/util/emitter.js";

/** A paddle that has moved this far from the middle has been steered. */
const STEERED_DISTANCE = 30;
const TIP_TICKS = 5 * catalogue.ticksPerSecond;
const SAVE_TICKS = 2.5 * catalogue.ticksPerSecond;
/** A return is worth a word if its chance was under this, and a miss if its chance was over the other. */
const UNLIKELY = 0.35;
const LIKELY = 0.65;
/** See why shows this much before the miss, this slowly, and then holds still for this many seconds. */
const WHY_TICKS = 2 * catalogue.ticksPerSecond;
const WHY_SPEED = 0.4;
const WHY_HOLD_SECONDS = 1.5;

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
  /** The match that See why has led into the inspector. @type {Session["match"]} */
  #inspected;
  /** @type {{ miss: Explanation, clip: Session["playback"]["clip"] } | undefined} */
  #explained;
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
    session.inspector.on("change", () => this.#returnFromInspector());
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
      this.#show({ kind: "point", until, scorer: side, chance: chance > LIKELY ? chance : undefined });
    } else if (type === "hit" && !isPerson) {
      const chance = match?.openingChance(side) ?? 1;
      if (chance < UNLIKELY && !this.#needsSteering) this.#show({ kind: "save", until: tick + SAVE_TICKS, chance });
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
    const { match, canSeek, isReplay } = this.#session;
    const { clip } = this.#session.playback;
    return Boolean(match?.isRecording) && canSeek && !isReplay && !clip && this.#latestMissTick !== undefined;
  }

  /** The miss that is being shown again. */
  get miss() {
    return this.#explained?.clip === this.#session.playback.clip ? this.#explained?.miss : undefined;
  }

  /** See why: shows the run-up to the latest miss slowly, and then goes back to playing or to the pause. */
  explain() {
    const session = this.#session;
    const { match } = session;
    const missTick = this.#latestMissTick;
    if (!match || missTick === undefined) return;
    const { tick } = match;
    match.scrub(missTick);
    let miss;
    do {
      match.catchUp(missTick);
      miss = match.inspect().miss;
    } while (match.isCatchingUp);
    match.scrub(tick);
    const resumes = session.isRunning;
    // One tick earlier, the guess and the true path are both still drawn.
    const clip = { end: missTick - 1, speed: WHY_SPEED, hold: WHY_HOLD_SECONDS, showsThinking: true, resumes };
    session.playback.review(Math.max(0, missTick - WHY_TICKS), clip);
    this.#explained = miss ? { miss, clip: session.playback.clip } : undefined;
    this.#show(undefined);
  }

  /** Opens the inspector at the miss that is being shown. */
  inspect() {
    const tick = this.miss?.tick ?? 0;
    this.#session.inspector.open({ loan: { predictions: true } });
    this.#session.playback.scrub(tick);
    this.#inspected = this.#session.match;
  }

  /** The player only meant to look, so closing the inspector leads back to the present. */
  #returnFromInspector() {
    const match = this.#inspected;
    if (!match || this.#session.inspector.isOpen) return;
    this.#inspected = undefined;
    if (match === this.#session.match) this.#session.playback.scrub(match.length);
  }
}
