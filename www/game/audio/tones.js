// Every sound is one oscillator and an envelope.

/** @import { Description } from "#bindings" */
/** @import { GameEvent } from "../../../types/core.js" */

import { modeOf, opponentOf } from "../../core/catalogue.js";

/**
 * @typedef {[seconds: number, ...hertz: number[]]} Tone Its notes share its length equally.
 */

/** By event type, or by item for a use. @type {Record<string, Tone>} */
const TONES = {
  left: [0.06, 440],
  right: [0.06, 587],
  wall: [0.04, 294],
  point: [0.24, 392, 196],
  ended: [0.64, 392, 494, 587, 784],
  streak: [0.4, 392, 196, 392, 494, 587],
  matchPoint: [0.3, 659, 494, 659],
  pickup: [0.1, 784, 1175],
  damage: [0.18, 147, 110, 82],
  fatigue: [0.36, 233, 208, 175],
  lightning: [0.18, 1760, 880, 1568, 659, 1319, 440],
  shield: [0.24, 330, 494, 494],
  speed: [0.16, 523, 659, 880, 1319],
  energy: [0.18, 440, 880, 880],
  heal: [0.3, 523, 659, 784],
  wide: [0.2, 220, 330, 440],
  banana: [0.2, 988, 831, 698, 587, 494],
  glue: [0.26, 165, 156, 165, 147],
  bomb: [0.24, 1047, 98, 1047, 98],
  smash: [0.15, 131, 262, 1047],
  bottle: [0.1, 1397, 1865],
};

/** The 1972 machine's pitches. @type {Record<string, Tone>} */
const ARCADE = { left: [0.03, 490], right: [0.03, 490], wall: [0.03, 246], point: [0.24, 246] };

const VOICE_SECONDS = 0.09;
const LOUDNESS = 0.16;
/** Seconds. A square wave that starts or stops at once clicks. */
const FADE = 0.004;

/** A side's third point in a row has a tune of its own. */
const MIN_STREAK = 3;
/** From a rally's third return, each is a quarter tone higher than the last, up to this many. */
const MAX_RISE = 14;
const CALM = { hits: 0, streak: 0, isMatchPoint: false };

/** @type {(event: GameEvent, setup: Pick<Description, "mode"> & Partial<Description>, story?: typeof CALM) => Tone | undefined} */
export function toneFor({ type, side, item }, { mode, players }, { hits, streak, isMatchPoint } = CALM) {
  // In solo each return is a point too, and one sound is enough.
  if (!modeOf(mode).hasRightSide && type === "point") return undefined;
  if (type === "serve") return isMatchPoint ? TONES.matchPoint : undefined;
  if (type === "point" && streak >= MIN_STREAK) return TONES.streak;
  /** @type {Record<string, unknown>} */
  const specificNames = { hit: side, use: item };
  const name = String(specificNames[type] ?? type);
  const [seconds, ...notes] = ((mode === "arcade" || mode === "power") && ARCADE[name]) || TONES[name];
  const rise = type === "hit" ? Math.max(0, Math.min(MAX_RISE, hits - 2)) : 0;
  // An opponent's hit ends on a second note, which is its voice.
  const voice = type === "hit" && side && opponentOf(players?.[side]?.opponent ?? "")?.voice;
  if (voice) notes.push(notes[0] * 2 ** (voice / 12));
  return [voice ? VOICE_SECONDS : seconds, ...notes.map((hertz) => hertz * 2 ** (rise / 24))];
}

/** @param {AudioNode} output @param {Tone} tone */
export function sound(output, [seconds, ...notes]) {
  const { context } = output;
  const now = context.currentTime;
  const oscillator = new OscillatorNode(context, { type: "square", frequency: notes[0] });
  notes.forEach((hertz, index) => {
    oscillator.frequency.setValueAtTime(hertz, now + (seconds * index) / notes.length);
  });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, now)
    .linearRampToValueAtTime(LOUDNESS, now + FADE)
    .setValueAtTime(LOUDNESS, now + seconds - FADE)
    .linearRampToValueAtTime(0, now + seconds);
  oscillator.connect(envelope).connect(output);
  oscillator.start(now);
  oscillator.stop(now + seconds);
  return oscillator;
}
