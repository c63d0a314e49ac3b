// Who would play each side in free play.

/** @import { Side } from "../../../types/core.js" */
/** @import { Seat, Seats } from "../../core/seat.js" */
/** @import { Settings } from "../settings/settings.js" */

import { modeOf } from "../../core/catalogue.js";
import { SIDES } from "../../core/checks.js";
import { isOwnAi, isPerson, seatFromOption } from "../../core/seat.js";
import { fromBase64Url, toBase64Url } from "../../shared/util/base64.js";
import { Emitter } from "../../shared/util/emitter.js";

/** @extends {Emitter<Record<"change", []>>} */
export class Lineup extends Emitter {
  /** The bots and networks that the host's script has seated. They take over in every match. @type {Seats} */
  byHost = {};
  /** The player's own AIs, which no option can name. @type {Seats} */
  own = {};
  /** The named players that the page's options gave, and that the player has since replaced. @type {Seats} */
  replaced = {};
  #settings;

  /** @param {Settings} settings */
  constructor(settings) {
    super();
    this.#settings = settings;
  }

  /** @type {(side: Side) => Seat} */
  #fromOptions(side) {
    const { values } = this.#settings;
    const name = values[`${side}Name`];
    const network = values[`${side}Network`];
    if (network) return { name, network: fromBase64Url(network) };
    return seatFromOption(side === "left" ? values.left : this.#settings.right, name);
  }

  /** Those who begin a match. @returns {Record<Side, Seat>} */
  get seats() {
    return { left: this.own.left ?? this.#fromOptions("left"), right: this.own.right ?? this.#fromOptions("right") };
  }

  /** Who would really be playing a side. @param {Side} side */
  playing(side) {
    return this.byHost[side] ?? this.seats[side];
  }

  /** The sides that the mode has. */
  get sides() {
    return modeOf(this.#settings.values.mode).hasRightSide ? SIDES : SIDES.slice(0, 1);
  }

  get hasPeople() {
    return this.sides.some((side) => isPerson(this.playing(side)));
  }

  /** The player has chosen a person, an opponent, or one that the options gave before. @type {(side: Side, seat: Seat) => void} */
  choose(side, seat) {
    const settings = this.#settings;
    const before = this.#fromOptions(side);
    if (before.network || (before.name && !isPerson(before))) this.replaced[side] = before;
    this.own[side] = undefined;
    // A name belongs to whoever it was given for.
    const name = isPerson(before) && isPerson(seat) ? before.name : seat.name;
    if (name !== before.name) settings.choose(`${side}Name`, name || null);
    if (seat.network || before.network) settings.choose(`${side}Network`, seat.network && toBase64Url(seat.network));
    if (!seat.network) settings.choose(side, seat.opponent ?? "human");
    if (seat.name || seat.network) this.replaced[side] = undefined;
    this.emit("change");
  }

  /** The player has chosen an AI of their own, or with none, has taken it away. @type {(side: Side, seat: Seat | undefined) => void} */
  chooseOwn(side, seat) {
    this.own[side] = seat;
    this.emit("change");
  }

  /** The player on the left, against this opponent. @type {(opponent: string) => Record<Side, Seat>} */
  seatsAgainst(opponent) {
    return { left: this.#personOn("left"), right: seatFromOption(opponent) };
  }

  /** Someone keeps their name only on a side that was a person's. @param {Side} side */
  #personOn(side) {
    return isPerson(this.seats[side]) ? this.seats[side] : { name: "" };
  }

  /**
   * The same computers as far as they go, in a match with this many people in it.
   * @type {(people: number) => Record<Side, Seat>}
   */
  seatsWith(people) {
    const { seats } = this;
    const computers = Object.values(seats).filter((seat) => !isPerson(seat));
    if (computers.length === 2 - people && this.sides.length === 2) return seats;
    const standIn = seatFromOption(modeOf(this.#settings.values.mode).defaultOpponent);
    /** An opponent that fills in on the other side leaves its name behind. @type {(side: Side, seat: Seat) => Seat} */
    const fillIn = (side, seat) => (seat.opponent && seat !== seats[side] ? seatFromOption(seat.opponent) : seat);
    return {
      left: people > 0 ? this.#personOn("left") : fillIn("left", computers.at(0) ?? standIn),
      right: people > 1 ? this.#personOn("right") : fillIn("right", computers.at(-1) ?? standIn),
    };
  }
}

/** The options that would name these seats, as far as options can. @param {Seats} seats */
export function optionsFor(seats) {
  /** @type {Record<string, string>} */
  const options = {};
  for (const side of SIDES) {
    const seat = seats[side];
    if (!seat) continue;
    options[`${side}Name`] = isOwnAi(seat) ? "" : seat.name;
    if (!isOwnAi(seat)) options[side] = seat.opponent ?? "human";
  }
  return options;
}
