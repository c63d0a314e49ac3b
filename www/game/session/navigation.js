// Which screen is over the court, and where Back leads from it.

/** @import { Purpose } from "./drivers.js" */
/** @import { Session } from "./session.js" */

import { Emitter } from "../../shared/util/emitter.js";

/** @typedef {{ text?: string, reason?: string, proceed?: () => void, wasRunning?: boolean, returnTo?: string, offersRematch?: boolean, share?: () => void }} Detail What a screen was asked to show or do. */
/** @typedef {{ question: string, screen: string }} Stake Something that lasts only while its screen is open, and the question to ask before leaving it. */

/** The screens that lie over the court before, during or after a match. Any other is a page, which covers the whole game. */
const CARDS = ["failed", "start", "paused", "confirm", "replace", "over"];
/** @type {Record<string, string | undefined>} */
const SCREEN_OF_STATUS = { loading: "start", idle: "start", paused: "paused", over: "over" };

/** @extends {Emitter<Record<"change", []>>} */
export class Navigation extends Emitter {
  /** @type {string | null} */
  screen = "start";
  /** Where Back leads from each page that was opened from another, latest last. @type {{ screen: string, detail: Detail }[]} */
  #trail = [];
  /** A short message over whatever is on show. */
  notice = "";
  /** @type {Detail} */
  detail = {};
  /** Such as an invitation that is waiting for its guest. @type {Stake | undefined} */
  stake;
  #session;
  /** How the session stood when the screen last followed it. @type {string | undefined} */
  #followedStatus = "loading";

  /** @param {Session} session */
  constructor(session) {
    super();
    this.#session = session;
    session.on("match", () => {
      this.#followedStatus = undefined;
    });
    session.on("change", () => {
      const status = session.isScreenless ? `${session.status} with no screen` : session.status;
      if (this.#followedStatus === status) return;
      this.#followedStatus = status;
      this.showStatus();
    });
    session.on("warning", this.notify);
    session.on("frame", (events) => {
      if (events.some(({ type }) => type === "point")) this.notify("");
    });
    session.on("jump", () => this.showStatus());
  }

  get isOnPage() {
    return this.screen !== null && !CARDS.includes(this.screen);
  }

  /** @type {(screen: string | null, detail?: Detail) => void} */
  show = (screen, detail = {}) => {
    if (screen !== this.screen) this.#noteDeparture();
    this.screen = screen;
    this.detail = detail;
    this.emit("change");
  };

  /** Back returns to a page, but from a card it leads wherever the session's status says. */
  #noteDeparture() {
    if (this.isOnPage && this.screen) this.#trail.push({ screen: this.screen, detail: this.detail });
    else this.#trail = [];
  }

  /** Shows the screen that goes with the session's status. */
  showStatus() {
    const { status, isScreenless } = this.#session;
    this.show(isScreenless ? null : (SCREEN_OF_STATUS[status] ?? null));
  }

  /** Pauses, and shows a screen. @type {(screen: string, detail?: Detail) => void} */
  interrupt(screen, detail) {
    const wasRunning = this.#session.isRunning;
    this.#session.pause();
    this.show(screen, { ...detail, wasRunning });
  }

  /**
   * Does something that would end a match or whatever else is at stake, once the player has agreed to that.
   * Every file and link that takes the game over comes through here.
   * @param {() => void} action
   * @param {{ screen?: "confirm" | "replace", text?: string }} [question]
   */
  askFirst(action, { screen = "confirm", text } = {}) {
    const session = this.#session;
    const { stake } = this;
    const proceed = () => {
      session.stop();
      this.showStatus();
      action();
    };
    if (stake) this.show("confirm", { text: stake.question, proceed, returnTo: stake.screen });
    else if (session.isInProgress || session.realDriver?.hasCompany) this.interrupt(screen, { text, proceed });
    else action();
  }

  /** Leaves the match on show, but asks first if it is still being played. */
  quit = () => {
    if (this.#session.isReplay || this.#session.status === "over") this.#session.stop();
    else this.show("confirm");
  };

  /** Declines a question, and plays on. */
  keepPlaying = () => {
    // The pause screen is shown first, so that it stays if a match with a friend cannot resume.
    this.showStatus();
    if (this.#session.status === "paused" && !this.#session.isScreenless) this.#session.play();
  };

  /** Shows a short message over whatever is on show. An empty one takes it away. @param {string} text */
  notify = (text) => {
    if (text === this.notice) return;
    this.notice = text;
    this.emit("change");
  };

  /** Goes back a screen; in a match, asks before abandoning it. Returns whether there was anywhere to go. */
  back = () => {
    const session = this.#session;
    const earlier = this.isOnPage && this.#trail.pop();
    if (earlier) {
      // It is set first, so that `show` does not add the page that is being left to the trail.
      this.screen = earlier.screen;
      this.show(earlier.screen, earlier.detail);
    } else if (session.playback.clip && !this.screen && !session.board.isOpen) {
      session.playback.endClip();
    } else if (this.isOnPage) {
      this.showStatus();
    } else if (this.screen === "confirm" || this.screen === "replace") {
      if (this.detail.returnTo) this.show(this.detail.returnTo);
      else if (this.detail.wasRunning) this.keepPlaying();
      else this.showStatus();
    } else if (!session.match) {
      return false;
    } else if (session.board.isTrying) {
      session.board.endTrial();
    } else if (session.board.isOpen && session.board.opener !== "figure") {
      session.board.close();
    } else if (session.purpose?.hasOwnControls) {
      session.stop();
    } else if (session.isScreenless) {
      return false;
    } else if (session.status === "over" && !this.screen) {
      this.show("over");
    } else if ((session.isReplay || this.screen === "over") && !session.driver?.hasCompany) {
      session.stop();
    } else {
      this.interrupt("confirm");
    }
    return true;
  };

  /**
   * Plays a replay, but asks first if that would end a match.
   * @param {Uint8Array | ArrayBuffer} bytes
   * @param {Purpose} [purpose]
   */
  watchReplay(bytes, purpose) {
    const session = this.#session;
    try {
      session.checkReplay(bytes);
    } catch {
      // The session has reported why.
      return;
    }
    const proceed = () => {
      session.loadReplay(bytes, purpose);
      if (session.status === "paused") session.play();
    };
    this.notify("");
    this.askFirst(proceed, { screen: "replace" });
  }
}
