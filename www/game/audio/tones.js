// Every sound is one oscillator, whose notes are struck and then die away.

/** @import { Description } from "#bindings" */
/** @import { GameEvent, Side } from "../../../types/core.js" */

import { modeOf, opponentOf } from "../../core/catalogue.js";

/**
 * @typedef {[seconds: number, ...hertz: number[]]} Tune Its notes share its length equally.
 * @typedef {{ tune: Tune, timbre: keyof typeof TIMBRES }} Tone
 */

/** The strength of each harmonic, from the first. */
const TIMBRES = {
  thud: [1, 0.15],
  knock: [1, 0.4, 0.25, 0.1],
  crack: [1, 0.5, 0.4, 0.3, 0.25, 0.2, 0.15, 0.1],
  bell: [1, 0.35, 0, 0.15],
  reed: [1, 0, 0.33, 0, 0.2, 0, 0.14],
};

/** By a tune's name. The rest have the reed. @type {Record<string, Tone["timbre"]>} */
const TIMBRE_OF = {
  left: "knock",
  right: "knock",
  wall: "thud",
  scored: "bell",
  streak: "bell",
  won: "bell",
  conceded: "thud",
};

/** By event type, or by item for a use. @type {Record<string, Tune>} */
const TONES = {
  left: [0.06, 440],
  right: [0.06, 587],
  wall: [0.04, 294],
  scored: [0.24, 523, 784],
  conceded: [0.3, 294, 196],
  won: [0.8, 392, 494, 587, 784, 988],
  lost: [0.9, 311, 294, 277, 196],
  streak: [0.4, 523, 784, 659, 1047],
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

/** The 1972 machine's pitches. @type {Record<string, Tune>} */
const ARCADE = { left: [0.03, 490], right: [0.03, 490], wall: [0.03, 246], conceded: [0.24, 246] };

const VOICE_SECONDS = 0.09;
const SPIN_SECONDS = 0.14;
const LOUDNESS = 0.26;
/** What is left of a note's loudness at its end. */
const DECAY = 0.3;
/** Seconds. A wave that starts or stops at once clicks. */
const FADE = 0.004;

/** A side's third point in a row has a tune of its own. */
const MIN_STREAK = 3;
/** From a rally's third return, each is a quarter tone higher than the last, up to this many. */
const MAX_RISE = 14;
const CALM = { hits: 0, streak: 0, isMatchPoint: false, touch: "plain" };
/** A spun return first slides up to its note, through these shares of its pitch. */
const SLIDE = [0.7, 0.8, 0.9];

/**
 * @typedef {Pick<Description, "mode"> & Partial<Description>} Setup
 * @typedef {typeof CALM & { listener?: Side }} Moment `listener` is the side of a lone person at this device.
 */

/** @type {(event: GameEvent, setup: Setup, moment: Moment) => string | undefined} */
function tuneName({ type, side, item }, { mode }, { streak, isMatchPoint, listener }) {
  const isSolo = !modeOf(mode).hasRightSide;
  if (type === "serve") return isMatchPoint ? "matchPoint" : undefined;
  if (type === "hit") return String(side);
  if (type === "use") return item;
  if (type === "point") {
    // In solo each return is a point too, and one sound is enough.
    if (isSolo) return undefined;
    if (side !== (listener ?? "left")) return "conceded";
    return streak >= MIN_STREAK ? "streak" : "scored";
  }
  if (type === "ended") {
    // Between two people at one screen, or two computers, somebody has always won.
    const isLost = isSolo || (listener && side !== listener);
    return isLost ? "lost" : "won";
  }
  return type;
}

/** @type {(event: GameEvent, setup: Setup, moment?: Moment) => Tone | undefined} */
export function toneFor(event, setup, moment = CALM) {
  const name = tuneName(event, setup, moment);
  if (!name) return undefined;
  const isArcade = setup.mode === "arcade" || setup.mode === "power";
  const tune = (isArcade && ARCADE[name]) || TONES[name];
  const timbre = TIMBRE_OF[name] ?? "reed";
  if (event.type !== "hit" || !event.side) return { tune, timbre };

  const [seconds, hertz] = tune;
  const rise = Math.max(0, Math.min(MAX_RISE, moment.hits - 2));
  const pitch = hertz * 2 ** (rise / 24);
  // An opponent's hit ends on a second note, which is its voice.
  const voice = opponentOf(setup.players?.[event.side]?.opponent ?? "")?.voice;
  const notes = voice ? [pitch, pitch * 2 ** (voice / 12)] : [pitch];
  if (moment.touch === "spun") {
    return { tune: [SPIN_SECONDS, ...SLIDE.map((share) => share * pitch), ...notes], timbre };
  }
  return { tune: [voice ? VOICE_SECONDS : seconds, ...notes], timbre: moment.touch === "steep" ? "crack" : timbre };
}

/** @param {AudioNode} output @param {Tone} tone */
export function sound(output, { tune, timbre }) {
  const [seconds, ...notes] = tune;
  const { context } = output;
  const now = context.currentTime;
  const periodicWave = new PeriodicWave(context, { imag: [0, ...TIMBRES[timbre]] });
  const oscillator = new OscillatorNode(context, { periodicWave, frequency: notes[0] });
  const envelope = new GainNode(context, { gain: 0 });
  const noteSeconds = seconds / notes.length;
  for (const [index, hertz] of notes.entries()) {
    const start = now + index * noteSeconds;
    oscillator.frequency.setValueAtTime(hertz, start);
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(LOUDNESS, start + FADE)
      .exponentialRampToValueAtTime(DECAY * LOUDNESS, start + noteSeconds - FADE)
      .linearRampToValueAtTime(0, start + noteSeconds);
  }
  oscillator.connect(envelope).connect(output);
  oscillator.start(now);
  oscillator.stop(now + seconds);
  return oscillator;
}
