// Makes the game playable by ear. Pitch says whether the ball is above or below your paddle;
// pan says where it is across the court; the pulse quickens as it nears.

import { catalogue } from "../../core/catalogue.js";

/** @import { Side, State } from "../../../types/core.js" */

/** The pitch in hertz while the ball is level with the paddle. */
const LEVEL = 440;
/** The least that the pitch steps off `LEVEL`, in octaves, so that "level" is unmistakable. */
const STEP = 0.25;
const UNITS_PER_OCTAVE = 300;
/** Pulses a second, from the far end to your own. */
const SLOWEST = 2;
const FASTEST = 14;
const LOUDNESS = 0.07;
/** The seconds over which a change is smoothed. */
const GLIDE = 0.012;

/** @param {State} state @param {Side} side */
export function guideValues({ ball, paddles }, side) {
  const paddle = paddles[side] ?? paddles.left;
  const above = paddle.y - ball.y;
  const octaves = Math.abs(above) < paddle.height / 4 ? 0 : Math.sign(above) * STEP + above / UNITS_PER_OCTAVE;
  const across = Math.min(1, Math.max(0, ball.x / catalogue.courtWidth));
  const nearness = side === "left" ? 1 - across : across;
  return { pitch: LEVEL * 2 ** octaves, pan: 2 * across - 1, pulse: SLOWEST + (FASTEST - SLOWEST) * nearness ** 2 };
}

export class Guide {
  #voice;
  #pulse;
  #panner;

  /** @param {AudioNode} output */
  constructor(output) {
    const { context } = output;
    this.#voice = new OscillatorNode(context, { type: "triangle" });
    this.#pulse = new OscillatorNode(context, { frequency: SLOWEST });
    this.#panner = new StereoPannerNode(context);
    const level = new GainNode(context, { gain: LOUDNESS });
    this.#pulse.connect(new GainNode(context, { gain: LOUDNESS })).connect(level.gain);
    this.#voice.connect(level).connect(this.#panner).connect(output);
    this.#voice.start();
    this.#pulse.start();
  }

  /** @param {ReturnType<typeof guideValues>} values */
  follow({ pitch, pan, pulse }) {
    const now = this.#voice.context.currentTime;
    this.#voice.frequency.setTargetAtTime(pitch, now, GLIDE);
    this.#panner.pan.setTargetAtTime(pan, now, GLIDE);
    this.#pulse.frequency.setTargetAtTime(pulse, now, GLIDE);
  }

  stop() {
    this.#voice.stop();
    this.#pulse.stop();
    this.#panner.disconnect();
  }
}
