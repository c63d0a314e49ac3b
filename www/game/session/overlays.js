// The overlays that are on show: the player's own, under any that something has lent for a while.
// What is lent is never stored, and never reaches an attribute or the address.

/** @import { Settings } from "../settings/settings.js" */

import { Emitter } from "../../shared/util/emitter.js";
import { OVERLAYS } from "../settings/settings.js";

/** @typedef {Record<string, boolean>} Loan Each overlay that it turns on or off. */

/** @extends {Emitter<Record<"change", []>>} */
export class Overlays extends Emitter {
  /** By who has lent them. A later one wins. @type {Map<"match" | "board", Loan>} */
  #loans = new Map();
  /** While nobody is steering, the odds spoil nothing, so they come with the predictions. */
  #areOddsOffered = false;
  #settings;

  /** @param {Settings} settings */
  constructor(settings) {
    super();
    this.#settings = settings;
    settings.on("change", (name) => name === "debug" && this.emit("change"));
  }

  /** @type {(name: string) => boolean} */
  has(name) {
    const isOffered = name === "odds" && this.#areOddsOffered && this.has("predictions");
    const lent = [...this.#loans.values()].map((loan) => loan[name]).filter((isOn) => isOn !== undefined);
    return lent.at(-1) ?? (isOffered || this.#settings.overlays.has(name));
  }

  /** @param {"left" | "right"} side */
  showsThinkingOf(side) {
    return this.has("predictions") || this.has(`predictions:${side}`);
  }

  /** As the `debug` option's words. */
  get text() {
    return OVERLAYS.filter((name) => this.has(name)).join(" ");
  }

  /** Call it as a match begins. @param {boolean} isWatched Whether nobody at this device steers it. */
  offerOdds(isWatched) {
    this.#areOddsOffered = isWatched && this.#settings.values.controls === "full";
  }

  /** With no loan, it takes the lender's back. @type {(lender: "match" | "board", loan: Loan | undefined) => void} */
  lend(lender, loan) {
    const hadLoan = this.#loans.delete(lender);
    if (loan) this.#loans.set(lender, { ...loan });
    if (loan || hadLoan) this.emit("change");
  }

  /** Whatever the player switches one to is their own choice, and stays. @param {string} name */
  toggle(name) {
    const isOn = !this.has(name);
    if (name === "odds") this.#areOddsOffered = false;
    for (const loan of this.#loans.values()) delete loan[name];
    this.#settings.chooseOverlay(name, isOn);
    this.emit("change");
  }
}
