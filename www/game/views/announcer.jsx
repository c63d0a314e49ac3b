/** @import { GameEvent } from "../../../types/core.js" */
/** @import { Ui } from "./context.js" */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useUi } from "./ui.js";
import { resultOf, sideName } from "./wording.js";

/** Tells a screen reader the score, unless the game is only playing to itself in somebody's page. */
export function Announcer() {
  const ui = useUi();
  const text = useSignal("");
  useLayoutEffect(() => {
    /** @param {GameEvent[]} events */
    function announce(events) {
      if (events.length === 0 || (ui.session.people.length === 0 && !ui.isFocused())) return;
      for (const event of events) text.value = sentenceFor(ui, event) ?? text.value;
    }
    function clear() {
      text.value = "";
    }
    ui.session.on("frame", announce, ui.signal);
    ui.session.on("match", clear, ui.signal);
  }, [ui, text]);
  return (
    <div class="unseen" role="status">
      {text.value}
    </div>
  );
}

/** @type {(ui: Ui, event: GameEvent) => string | undefined} */
function sentenceFor(ui, { type, side, item }) {
  const { t, session } = ui;
  const players = session.setup?.players;
  if (type === "ended") return Object.values(resultOf(ui)).filter(Boolean).join("\n");
  if (type === "pickup" && side && item)
    return t("collected", { side: sideName(t, players, side), item: t(`item.${item}`) });
  if (type !== "point") return undefined;
  const score = session.match?.state().score;
  if (!players?.right) return `${score?.left}`;
  return t("score", { ...score, leftName: sideName(t, players, "left"), rightName: sideName(t, players, "right") });
}
