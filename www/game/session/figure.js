// A figure is a board whose one ball is given by the element's options. Each follows the other at once.

/** @import { Settings } from "../settings/settings.js" */
/** @import { Session } from "./session.js" */

import { catalogue } from "../../core/catalogue.js";

/** With no seed given, a figure must still be the same at every visit. */
const DEFAULT_SEED = 1;
/** The options that the board's own controls can change. */
const EDITABLE = /** @type {const} */ (["position", "left", "right"]);

export class Figure {
  /** Whether the element is in a document. */
  isWanted = false;
  /** What it last put on show, as JSON. */
  #shown = "";
  #isWriting = false;
  #session;
  #settings;

  /**
   * @param {Session} session
   * @param {Settings} settings
   */
  constructor(session, settings) {
    this.#session = session;
    this.#settings = settings;
    settings.on("change", () => this.follow());
    session.lineup.on("change", () => this.follow(true));
    session.on("event", (type) => type === "stop" && this.follow());
    session.board.on("edit", (options) => this.#write(options));
  }

  /** @returns {Record<string, unknown>} */
  get #options() {
    const { matchOptions, values } = this.#settings;
    const position = values.position ?? catalogue.boardPosition;
    return { ...matchOptions, seed: values.seed ?? DEFAULT_SEED, position };
  }

  /** Brings the figure into line with the options. @param {boolean} [arePlayersNew] */
  follow(arePlayersNew = false) {
    const session = this.#session;
    const { board } = session;
    if (session.status === "loading" || !this.isWanted || this.#isWriting) return;
    if (!this.#settings.isFigure) {
      if (board.opener === "figure") board.dismiss();
      return;
    }
    const { leftNetwork, rightNetwork } = this.#settings.values;
    const wanted = JSON.stringify([this.#options, leftNetwork, rightNetwork]);
    const isOnShow = board.opener === "figure" && Boolean(session.match) && wanted === this.#shown;
    this.#shown = wanted;
    if (board.opener !== "figure") {
      board.dismiss();
      board.open("figure");
    }
    if (!isOnShow || arePlayersNew) board.showVariation(this.#options);
    else board.refresh();
  }

  /** @param {Record<string, unknown>} edited */
  #write(edited) {
    if (this.#session.board.opener !== "figure") return;
    const changed = EDITABLE.filter((name) => edited[name] !== this.#options[name]);
    this.#isWriting = true;
    try {
      for (const name of changed) this.#settings.choose(name, edited[name]);
    } finally {
      this.#isWriting = false;
    }
    // A listener may have changed the options again.
    this.follow();
  }
}
