// The coach's words: how to steer, what an item does, and how a ball has fared.

/** @import { ComponentChildren } from "preact" */
/** @import { Side } from "../../../types/core.js" */
/** @import { Ui } from "./context.js" */

import { Button } from "../../shared/ui/parts.jsx";
import { watch } from "../../shared/ui/watch.js";
import { ItemIcon } from "./item-icon.jsx";
import { useFocusKeeper, useUi } from "./ui.js";
import { keyFor, percentOf, sideName, steeringKeys, voidText } from "./wording.js";

export function Tip() {
  const ui = useUi();
  const { t, session, coach, tracker, hands, plugins, pulse } = ui;
  watch(coach, tracker);
  pulse.watchEvents();
  const { tip } = coach;
  if (ui.isWaitingForTap()) return <Bubble key="tap">{t("hint.tap")}</Bubble>;
  if (ui.settings.values.controls !== "full") return null;
  if (!session.isSteered || session.isBranched) return null;
  if (!session.setup?.players.right && tracker.voidReason) {
    return <Bubble key="void">{voidText(t, "doesNotCount", tracker.voidReason)}</Bubble>;
  }
  if (!tip) return null;
  if (tip.kind === "steering") return <Bubble key="steering">{steeringText(ui)}</Bubble>;
  if (tip.kind === "save") {
    // No rollout may have got there, and yet it was not impossible.
    const chance = percentOf(t, Math.max(0.01, tip.chance));
    return <Bubble key="save">{t("odds.saved", { chance })}</Bubble>;
  }
  if (tip.kind === "item") {
    const key = keyFor(ui, `${tip.side} item ${tip.slot + 1}`);
    return (
      <Bubble key="item">
        <ItemIcon name={tip.item} />
        <span>
          <b>{t(`item.${tip.item}`)}: </b>
          {t(`item.${tip.item}.about`)} {t(`use.${hands.device}`, { key, button: tip.slot ? "B" : "X" })}
        </span>
      </Bubble>
    );
  }
  const isWon = session.people.includes(tip.scorer);
  const praise = isWon && plugins.map((plugin) => plugin.praise?.()).find(Boolean);
  const upset = tip.chance && t("odds.missed", { chance: percentOf(t, tip.chance) });
  return (
    <Bubble key="point" kind={praise ? "praise" : ""}>
      <span>{praise || upset || t(isWon ? "missed" : "youMissed")}</span>
      <Button onClick={() => coach.explain()}>{t("seeWhy")}</Button>
    </Bubble>
  );
}

/** It is on the player's own side. @param {{ kind?: string, children: ComponentChildren }} props */
function Bubble({ kind = "", children }) {
  const { session } = useUi();
  const ownSide = session.people.join() === "right" ? "right" : "left";
  return (
    <div class={`tip ${ownSide} ${kind}`} aria-live="polite" ref={useFocusKeeper()}>
      {children}
    </div>
  );
}

/** @param {Ui} ui */
function steeringText(ui) {
  const { t, session, hands } = ui;
  // The mouse steers from anywhere in the window, but the keys are still the page's.
  if (!ui.hasFocus.value) return t("hint.unfocused");
  const hasKeys = hands.device === "keyboard" || hands.device === "mouse";
  if (session.people.length < 2 || !hasKeys)
    return t(`hint.${hands.device}`, { keys: steeringKeys(ui), pause: keyFor(ui, "pause") });
  const keysOf = (/** @type {Side} */ side) => [keyFor(ui, `${side} up`), keyFor(ui, `${side} down`)];
  const nameOf = (/** @type {Side} */ side) => sideName(t, session.setup?.players, side);
  return t("hint.keyboardTwo", {
    left: keysOf("left"),
    right: keysOf("right"),
    leftName: nameOf("left"),
    rightName: nameOf("right"),
  });
}
