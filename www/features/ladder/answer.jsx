/** @import { Rung } from "./ladder.js" */

import { useLayoutEffect, useRef } from "preact/hooks";
import { catalogue } from "../../core/catalogue.js";
import { Match } from "../../core/match.js";
import { useUi } from "../../game/views/ui.js";

/** In court units. The picture is small, so its text is large. */
const TEXT_SIZE = 19;
/** The picture is taken when the ball is this far across the court. */
const SHARE_ACROSS = 0.3;

/** A still of a real ball that is about to get past a rung's opponent. @param {{ rung: Rung }} props */
export function Answer({ rung }) {
  const { t, app, session } = useUi();
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const isLoaded = session.status !== "loading";

  useLayoutEffect(() => {
    if (!isLoaded) return;
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.current?.getContext("2d"));
    const [seed, position] = rung.answer;
    const match = Match.start({ ...rung.options, seed, position, debug: "predictions" });
    while (match.state().ball.x < SHARE_ACROSS * catalogue.courtWidth) match.advance(4);
    match.render(context, { words: app.words, textSize: TEXT_SIZE, isStill: true });
    match.free();
  }, [rung, app.words, isLoaded]);

  return <canvas ref={canvas} class="thumbnail" width={800} height={600} role="img" aria-label={t("ladder.demo")} />;
}
