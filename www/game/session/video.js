// The replay that `src` names. It is downloaded when it is first needed, and plays as a video would.

/** @import { Settings } from "../settings/settings.js" */
/** @import { Session } from "./session.js" */

import { catalogue } from "../../core/catalogue.js";
import { playToMidCourt } from "../../core/exhibition.js";
import { findReplayText, fromLinkText } from "../../core/link.js";
import { downloadStart } from "../../shared/util/download.js";
import { ReplayDriver } from "./drivers.js";

/** Any link to a replay has more text than this. Less is a file's address that happens to have `replay=` in it. */
const MIN_LINK_TEXT = 40;

/** The bytes that a `src` has in it, if it is a link and not a file's address. @param {string} src */
export function replayTextIn(src) {
  const text = findReplayText(src);
  return text && text.length >= MIN_LINK_TEXT ? text : undefined;
}

/** @param {number} seconds */
const toTick = (seconds) => Math.round(seconds * catalogue.ticksPerSecond);

class VideoDriver extends ReplayDriver {
  firstTick = 0;
  lastTick = 0;
  /** @type {import("../../core/match.js").Match | undefined} */
  poster;

  /** Keeps it to a part, in seconds, and goes to the start of that. @type {(start: number | null, end: number | null) => void} */
  keepTo(start, end) {
    const { match } = this;
    this.firstTick = Math.min(toTick(start ?? 0), match.length);
    this.lastTick = end === null ? match.length : Math.min(toTick(end), match.length);
    match.stopAt(this.lastTick);
  }

  makePoster() {
    const { match } = this;
    match.scrub(this.firstTick);
    playToMidCourt(match, this.firstTick);
    this.poster = match.fork();
    match.scrub(this.firstTick);
  }

  dropPoster() {
    this.poster?.free();
    this.poster = undefined;
  }
}

export class Video {
  /** Whether the element has come near enough to the screen to download it. */
  isNear = false;
  /** The tick that a script has asked for before the replay has arrived. @type {number | undefined} */
  pendingTick;
  /** @type {Promise<void> | undefined} */
  #opening;
  /** @type {Promise<Uint8Array> | undefined} */
  #bytes;
  #download = new AbortController();
  /** @type {VideoDriver | undefined} */
  #driver;
  #needs;

  /** @param {{ session: Session, settings: Settings, loadCore: () => Promise<void>, baseAddress: () => string }} needs */
  constructor(needs) {
    this.#needs = needs;
    const { session, settings } = needs;
    settings.on("change", (name) => {
      if (name === "src") this.reload();
      if (name === "start" || name === "end") this.#followPart();
    });
    session.on("jump", () => this.#driver?.dropPoster());
    session.on("change", () => {
      if (session.isRunning || session.board.isOpen || session.driver !== this.#driver) this.#driver?.dropPoster();
    });
    session.on("event", (type) => type === "stop" && this.showIfNear());
  }

  /** Forgets the replay, and any download of it that is under way. */
  reload() {
    const { session } = this.#needs;
    this.#download.abort();
    this.#download = new AbortController();
    this.#bytes = undefined;
    this.#opening = undefined;
    this.pendingTick = undefined;
    session.allowAutoplay();
    if (this.#driver && session.realDriver === this.#driver) session.stop();
    this.showIfNear();
  }

  showIfNear() {
    // A failure has been shown and fired as an event already.
    if (this.isNear) this.show().catch(() => {});
  }

  /** Settles once the latest `src` is on show. A failure is reported too, and the next call tries again. */
  async show() {
    const { session, settings } = this.#needs;
    if (!settings.values.src || (this.#driver && session.realDriver === this.#driver)) return;
    const { signal } = this.#download;
    this.#opening ??= this.#open(signal);
    await this.#opening;
    if (signal.aborted) await this.show();
  }

  /** @param {AbortSignal} signal It aborts if `src` changes meanwhile. */
  async #open(signal) {
    const { session, loadCore } = this.#needs;
    try {
      await loadCore();
      if (signal.aborted) return;
      this.#bytes ??= this.#read(signal);
      const bytes = await this.#bytes;
      if (!signal.aborted) this.#putOnShow(bytes);
    } catch (error) {
      if (signal.aborted) return;
      this.#bytes = undefined;
      if (session.status !== "loading") session.emit("error", "replay", error);
      throw error;
    } finally {
      if (!signal.aborted) this.#opening = undefined;
    }
  }

  /** @param {AbortSignal} signal */
  async #read(signal) {
    const { src } = this.#needs.settings.values;
    const text = replayTextIn(src);
    if (text) return fromLinkText(text);
    try {
      // One byte past the limit is enough for the core to refuse it.
      return await downloadStart(new URL(src, this.#needs.baseAddress()), catalogue.replayLimit + 1, signal);
    } catch (cause) {
      const message = `The replay ${src.slice(0, 100)} could not be downloaded: ${Object(cause).message}`;
      throw Object.assign(new Error(message), { code: "missing" });
    }
  }

  /** @param {Uint8Array} bytes */
  #putOnShow(bytes) {
    const { session, settings } = this.#needs;
    const driver = new VideoDriver(bytes, { kind: "video" });
    this.#driver = driver;
    driver.keepTo(settings.values.start, settings.values.end);
    if (this.pendingTick === undefined) driver.makePoster();
    else driver.match.scrub(this.pendingTick);
    this.pendingTick = undefined;
    session.take(driver, driver.match.isFinished ? "over" : "paused", { keepsAutoplay: true });
  }

  #followPart() {
    const { session, settings } = this.#needs;
    const driver = this.#driver;
    if (!driver || session.driver !== driver) return;
    driver.keepTo(settings.values.start, settings.values.end);
    const { tick } = driver.match;
    session.playback.seek(tick >= driver.firstTick && tick < driver.lastTick ? tick : driver.firstTick);
  }

  /** The element has gone for good. */
  close() {
    this.isNear = false;
    this.#download.abort();
    this.#download = new AbortController();
    this.#opening = undefined;
    this.#bytes = undefined;
  }
}
