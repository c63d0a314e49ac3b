// Which bot or network has each side of a match.

/** @import { Side } from "../../../types/core.js" */
/** @import { Guest } from "../../core/match.js" */
/** @import { Settings } from "../settings/settings.js" */
/** @import { Purpose } from "./drivers.js" */

import { fromBase64Url } from "../../shared/util/base64.js";

export class Guests {
  /** Those that the host page has seated, in every match. @type {Partial<Record<Side, Guest>>} */
  seated = {};
  /** Those that the player has chosen for free play. @type {Partial<Record<Side, Guest>>} */
  chosen = {};
  #loading = 0;
  #settings;

  /** @param {Settings} settings */
  constructor(settings) {
    this.#settings = settings;
  }

  /** While it is true, no tick is played. */
  get areLoading() {
    return this.#loading > 0;
  }

  /** @param {Promise<void>} loading A guest is not ready until this has settled. */
  async waitFor(loading) {
    this.#loading++;
    await loading;
    this.#loading--;
  }

  /**
   * @param {Side} side
   * @param {Purpose} [purpose]
   * @returns {Guest | undefined}
   */
  on(side, purpose = { kind: "free" }) {
    const isOpen = purpose.kind === "free" && purpose.options?.[side] !== "human";
    return this.seated[side] ?? (isOpen ? this.#inFreePlay(side) : purpose.guests?.[side]);
  }

  /** @param {Side} side */
  #inFreePlay(side) {
    const text = this.#settings.values[`${side}Network`];
    return this.chosen[side] ?? (text ? { name: "", network: fromBase64Url(text) } : undefined);
  }
}
