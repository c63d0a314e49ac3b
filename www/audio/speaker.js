/** @import { GameEvent, Mode, Side, State } from "../../types/core.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Settings } from "../settings/settings.js" */

import { Guide, guideValues } from "./guide.js";
import { sound, toneFor } from "./tones.js";

/** One for the page, since browsers allow few. @type {AudioContext | undefined} */
let context;
let speakersAwake = 0;

/** One game's sound. It is silent, and queues nothing, until a gesture wakes it. */
export class Speaker {
  #settings;
  /** @type {GainNode | undefined} */
  #output;
  /** @type {Guide | undefined} */
  #guide;

  /** @param {{ session: Session, settings: Settings }} needs */
  constructor({ session, settings }) {
    this.#settings = settings;
    settings.on("change", () => this.#applySettings());
    settings.on("chosen", (name) => {
      this.wake();
      if (name === "volume") this.#play({ type: "hit", side: "left", tick: 0 }, "classic");
    });
    session.on("change", () => session.isRunning || this.silence());
    session.on("frame", (events) => {
      const { match, setup, people } = session;
      if (match && settings.values.guide) this.#updateGuide(match.state(), people[0]);
      for (const event of events) this.#play(event, setup?.mode ?? "classic");
    });
  }

  /** Call it on anything that may be a gesture. */
  wake() {
    if (this.#settings.values.muted || !navigator.userActivation?.isActive || !globalThis.AudioContext) return;
    context ??= new AudioContext();
    // Also brings it back after a phone call or a locked screen.
    if (context.state !== "running") context.resume().catch(() => {});
    if (this.#output) return;
    speakersAwake++;
    this.#connect(context);
  }

  /** @param {BaseAudioContext} context */
  #connect(context) {
    this.#output = new GainNode(context);
    this.#output.connect(context.destination);
    this.#applySettings();
  }

  #applySettings() {
    const { muted, volume, guide } = this.#settings.values;
    if (this.#output) this.#output.gain.value = muted ? 0 : volume;
    if (muted || !guide) this.silence();
  }

  get #audibleOutput() {
    return context?.state === "running" && !this.#settings.values.muted ? this.#output : undefined;
  }

  /** @param {GameEvent} event @param {Mode} mode */
  #play(event, mode) {
    const [output, tone] = [this.#audibleOutput, toneFor(event, mode)];
    if (output && tone) sound(output, tone);
  }

  /**
   * @param {State} state
   * @param {Side | undefined} side The listener's.
   */
  #updateGuide(state, side) {
    const output = this.#audibleOutput;
    if (!output || !side) return this.silence();
    this.#guide ??= new Guide(output);
    this.#guide.follow(guideValues(state, side));
  }

  /** Stops the guide. Short tones finish by themselves, unless they are cut off too. */
  silence(cutTones = false) {
    this.#guide?.stop();
    this.#guide = undefined;
    if (cutTones && this.#output) {
      this.#output.disconnect();
      this.#connect(this.#output.context);
    }
  }

  close() {
    if (!this.#output) return;
    this.silence();
    this.#output.disconnect();
    this.#output = undefined;
    if (--speakersAwake > 0) return;
    context?.close().catch(() => {});
    context = undefined;
  }
}
