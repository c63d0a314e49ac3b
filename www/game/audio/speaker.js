/** @import { Session } from "../session/session.js" */
/** @import { Settings } from "../settings/settings.js" */
/** @import { Tone } from "./tones.js" */

import { declareNeeds, openContext } from "./device.js";
import { Guide, guideValues } from "./guide.js";
import { sound, toneFor } from "./tones.js";

/** @type {Tone} */
const SAMPLE = { tune: [0.06, 440], timbre: "knock" };

/** One game's sound. It is silent, and queues nothing, until a gesture wakes it. */
export class Speaker {
  #needs;
  /** @type {GainNode | undefined} */
  #output;
  /** @type {Guide | undefined} */
  #guide;
  /** @type {Set<OscillatorNode>} */
  #sounding = new Set();

  /** @param {{ session: Session, settings: Settings, win: Window, signal: AbortSignal, isVisible: () => boolean }} needs */
  constructor(needs) {
    this.#needs = needs;
    const { session, settings, signal } = needs;
    session.on("change", this.update, signal);
    settings.on("change", this.update, signal);
    settings.on("chosen", (name) => this.#followChoice(name), signal);
    session.on("frame", (events) => this.#playFrame(events), signal);
    signal.addEventListener("abort", () => this.#close());
  }

  /** @param {string} name The setting that the player has changed. */
  #followChoice(name) {
    this.wake();
    if (name === "volume") this.play(SAMPLE);
  }

  /** @param {import("../../../types/core.js").GameEvent[]} events */
  #playFrame(events) {
    const { match, setup, people } = this.#needs.session;
    if (!match || !setup || this.#output?.context.state !== "running" || !this.#isAllowed) return;
    if (this.#needs.settings.values.guide && people[0]) {
      this.#guide ??= new Guide(this.#output);
      this.#guide.follow(guideValues(match.state(), people[0]));
    }
    if (events.length === 0) return;
    const listener = people.length === 1 ? people[0] : undefined;
    const moment = { ...match.story(), listener };
    for (const event of events) this.play(toneFor(event, setup, moment));
  }

  #close() {
    if (!this.#output) return;
    this.#guide?.stop();
    this.#output.disconnect();
    this.#output = undefined;
    declareNeeds(this, undefined);
  }

  /** Call it on anything that may be a gesture. It also brings sound back after a phone call. */
  wake() {
    const { settings, win, signal } = this.#needs;
    if (settings.values.muted || signal.aborted || !win.navigator.userActivation?.isActive || !globalThis.AudioContext)
      return;
    if (!this.#output) {
      this.#output = new GainNode(openContext());
      this.#output.connect(openContext().destination);
    }
    this.update();
  }

  get #isAllowed() {
    return !this.#needs.settings.values.muted && this.#needs.isVisible();
  }

  /** Follows the session, the settings and the game's visibility. */
  update = () => {
    if (!this.#output) return;
    const { session, settings } = this.#needs;
    const isGuiding = this.#isAllowed && settings.values.guide && session.isRunning && session.people.length > 0;
    if (!isGuiding) {
      this.#guide?.stop();
      this.#guide = undefined;
    }
    // A tone finishes after a pause, but is cut off by muting or scrolling away.
    for (const tone of this.#isAllowed ? [] : this.#sounding) {
      tone.disconnect();
      this.#sounding.delete(tone);
    }
    this.#output.gain.value = settings.values.volume;
    declareNeeds(this, { isAudible: this.#isAllowed && (session.isRunning || this.#sounding.size > 0), isGuiding });
  };

  /** @param {Tone | undefined} tone */
  play(tone) {
    if (!tone || !this.#output || !this.#isAllowed) return;
    const oscillator = sound(this.#output, tone);
    const { session } = this.#needs;
    this.#sounding.add(oscillator);
    oscillator.onended = () => {
      const wasSounding = this.#sounding.delete(oscillator);
      if (wasSounding && !session.isRunning) this.update();
    };
    if (!session.isRunning) this.update();
  }
}
