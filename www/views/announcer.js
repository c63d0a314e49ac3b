/** @import { Needs } from "./needs.js" */

import { html } from "../ui/dom.js";
import { resultText, sideName } from "./wording.js";

/**
 * Tells a screen reader the score, unless the game is only playing to itself in somebody's page.
 * @param {Needs<"t" | "session" | "tracker" | "best" | "signal"> & { isFocused: () => boolean }} needs
 */
export function createAnnouncer(needs) {
  const { t, session, isFocused, signal } = needs;
  const element = html("div", { class: "unseen", role: "status" });
  session.on(
    "frame",
    (events) => {
      for (const { type, side, item } of events.length > 0 && (session.people.length > 0 || isFocused())
        ? events
        : []) {
        if (type === "ended") element.textContent = resultText(needs).join(". ");
        else if (type === "pickup")
          element.textContent = t("collected", { side: sideName(needs, side ?? "left"), item: t(`item.${item}`) });
        else if (type === "point") {
          const score = {
            ...session.match?.state().score,
            leftName: sideName(needs, "left"),
            rightName: sideName(needs, "right"),
          };
          element.textContent = session.setup?.players.right ? t("score", score) : `${score.left}`;
        }
      }
    },
    signal,
  );
  return element;
}
