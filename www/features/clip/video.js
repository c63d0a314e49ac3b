// Draws a point from its replay, a frame at a time, and encodes that as a video. Nothing on screen has a part in it.

/** @import { Look, Match } from "../../core/match.js" */

import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_HIGH,
  WebMOutputFormat,
} from "mediabunny";
import { catalogue } from "../../core/catalogue.js";
import { createCanvas } from "../../game/views/elements.js";

const WIDTH = 960;
const HEIGHT = 720;
const FRAMES_PER_SECOND = 30;
const TICKS_PER_FRAME = catalogue.ticksPerSecond / FRAMES_PER_SECOND;
/** A clip is at most the last ten seconds of its point. */
const MAX_TICKS = 10 * catalogue.ticksPerSecond;
/** It goes on for this long after the point, which ends before the next serve. */
const TICKS_AFTER = 0.9 * catalogue.ticksPerSecond;
/** In court units. A clip is mostly watched on a phone. */
const TEXT_SIZE = 15;
/** The opponents are rerun for this many ticks at a time, so that the page can answer in between. */
const CATCH_UP_TICKS = 1000;

const letPageAnswer = () => new Promise((resolve) => setTimeout(resolve));

/**
 * Returns undefined if this browser can encode no video. It rejects if the signal aborts.
 * @param {Match} match A replay, which is the clip's to wind.
 * @param {{ start: number, end: number }} rally
 * @param {{ look: Look, signal: AbortSignal, onProgress: (share: number) => void }} options
 */
export async function encodeClip(match, rally, { look, signal, onProgress }) {
  // Every phone plays H.264 in MP4. A browser without that encoder has one of WebM's.
  const codec = await getFirstEncodableVideoCodec(["avc", "vp9", "vp8"], { width: WIDTH, height: HEIGHT });
  if (!codec) return undefined;
  const format = codec === "avc" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();

  const start = Math.max(rally.start, rally.end - MAX_TICKS);
  match.scrub(start);
  while (match.isCatchingUp) {
    match.catchUp(CATCH_UP_TICKS);
    await letPageAnswer();
    signal.throwIfAborted();
  }

  const canvas = createCanvas(WIDTH, HEIGHT);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  const source = new CanvasSource(canvas, { codec, bitrate: QUALITY_HIGH });
  const target = new BufferTarget();
  const output = new Output({ format, target });
  output.addVideoTrack(source, { frameRate: FRAMES_PER_SECOND });
  await output.start();
  const frameCount = Math.ceil((rally.end + TICKS_AFTER - start) / TICKS_PER_FRAME);
  try {
    for (let frame = 0; frame < frameCount; frame++) {
      match.render(context, { ...look, keepsLabels: true, feedback: true, faces: true, textSize: TEXT_SIZE });
      await source.add(frame / FRAMES_PER_SECOND, 1 / FRAMES_PER_SECOND);
      signal.throwIfAborted();
      match.advance(TICKS_PER_FRAME);
      onProgress(frame / frameCount);
    }
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  return new File([target.buffer ?? ""], `pong-best-point${format.fileExtension}`, { type: format.mimeType });
}
