// The end screen: the result, the story of the match in one picture, and the one thing to do next.

/** @import { ComponentChildren } from "preact" */
/** @import { Side } from "../../../../types/core.js" */

import { Button, Face, Primary } from "../../../shared/ui/parts.jsx";
import { useUi } from "../ui.js";
import { resultOf } from "../wording.js";
import { About } from "./parts.jsx";
import { Story } from "./story.jsx";

/**
 * @param {object} props
 * @param {ComponentChildren} [props.children] They go under the result.
 * @param {ComponentChildren} [props.next] The next step, if that is not Rematch.
 * @param {string} [props.headline]
 * @param {"offered" | "asked" | "none"} [props.rematch]
 * @param {() => void} [props.onShare]
 */
export function Over({ children, next, headline, rematch = "offered", onShare }) {
  const ui = useUi();
  const { t, session, settings, navigation } = ui;
  const { match, isReplay } = session;
  if (!match) return null;
  const result = resultOf(ui);
  const isFull = settings.values.controls === "full";
  const offersRematch = Boolean(next) && rematch === "offered" && !isReplay;
  return (
    <>
      <div class="result">
        <Portrait side="left" />
        <div>
          <p class="title">{headline ?? result.headline}</p>
          <p class="score">{result.score}</p>
        </div>
        <Portrait side="right" />
      </div>
      {isFull && <Story />}
      <About>{result.remark}</About>
      {children}
      <div class="row">
        {next || (
          <Primary disabled={rematch === "asked"} onClick={() => (isReplay ? session.play() : session.rematch())}>
            {t(isReplay ? "watchAgain" : "rematch")}
          </Primary>
        )}
        {isFull && (
          <Button onClick={() => navigation.show("match", { offersRematch, share: onShare })}>{t("more")}</Button>
        )}
      </div>
    </>
  );
}

/** A computer's face, glad or sorry. @param {{ side: Side }} props */
function Portrait({ side }) {
  const { session } = useUi();
  const faces = session.setup?.players[side]?.faces;
  if (!faces) return null;
  const [glad, sorry] = faces;
  return (
    <span class={side}>
      <Face rows={session.match?.state().winner === side ? glad : sorry} />
    </span>
  );
}
