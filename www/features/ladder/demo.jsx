/** @import { Rung } from "./ladder.js" */

import { useLayoutEffect, useRef } from "preact/hooks";
import { useUi } from "../../game/views/ui.js";
import { playDemo } from "./demo-match.js";

/** It plays this many times, and then rests on its last picture. */
const SHOWINGS = 3;
const HOLD_MS = 1400;
/** In court units. The picture is small, so its text is large. */
const TEXT_SIZE = 19;

/** A few seconds of a real match, in which the left paddle uses a rung's flaw. @param {{ rung: Rung }} props */
export function Demo({ rung }) {
  const { t, app, win, backdrop } = useUi();
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));

  useLayoutEffect(() => {
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.current?.getContext("2d"));
    const { from, to } = rung.demo;
    const match = playDemo(rung);
    const draw = () => match.render(context, { words: app.words, textSize: TEXT_SIZE, isStill: match.tick === to });
    let showings = 0;
    let request = 0;
    let before = 0;
    let heldFor = HOLD_MS;

    /** @param {number} now */
    function frame(now) {
      const gap = now - (before || now);
      before = now;
      if (match.tick < to) {
        match.step(gap / 1000, 1, to - match.tick);
        draw();
      } else if (showings === SHOWINGS) {
        return;
      } else if (heldFor < HOLD_MS) {
        heldFor += gap;
      } else {
        heldFor = 0;
        showings++;
        match.seek(from);
      }
      request = win.requestAnimationFrame(frame);
    }

    draw();
    if (!backdrop.isMotionReduced) request = win.requestAnimationFrame(frame);
    return () => {
      win.cancelAnimationFrame(request);
      match.free();
    };
  }, [rung, app.words]);

  return <canvas ref={canvas} class="thumbnail" width={800} height={600} role="img" aria-label={t("ladder.demo")} />;
}
