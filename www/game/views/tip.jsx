// The coach's words: how to steer, what an item does, and why a ball was missed.

/** @import { ComponentChildren } from "preact" */
/** @import { Explanation } from "#bindings" */
/** @import { Side } from "../../../types/core.js" */
/** @import { Key } from "../../shared/messages/index.js" */
/** @import { Ui } from "./context.js" */

import { otherSide } from "../../core/checks.js";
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
  const { tip, miss } = coach;
  if (ui.isWaitingForTap()) return <Bubble key="tap">{t("hint.tap")}</Bubble>;
  if (ui.settings.values.controls !== "full") return null;
  if (miss && session.isRunning) {
    return (
      <Bubble key="why" kind="why">
        <b>{whyText(ui, miss)}</b>
        <Button onClick={() => coach.inspect()}>{t("inspect")}</Button>
        <Button onClick={() => session.playback.endClip()}>{t("skip")}</Button>
      </Bubble>
    );
  }
  if (!session.isSteered) return null;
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

/** @type {(ui: Ui, miss: Explanation) => string} */
function whyText({ t, session }, miss) {
  const players = session.setup?.players;
  if (players?.[miss.side]?.kind !== "person") return t(`why.${miss.reason}`);
  const text = t(keyForPerson(miss));
  const areBothPeople = players[otherSide(miss.side)]?.kind === "person";
  return areBothPeople ? t("why.named", { name: sideName(t, players, miss.side), text }) : text;
}

/** A person is advised only to do what the core has played out, and found to reach the ball. @type {(miss: Explanation) => Key} */
function keyForPerson({ reason, advice }) {
  if (reason === "short" || reason === "item" || reason === "tired") return `why.you.${reason}`;
  if (advice === "walk") return "why.you.place";
  if (advice === "sprint") return reason === "smash" ? "why.you.smash" : "why.you.sprint";
  if (advice === "middle") return "why.you.far";
  return "why.you.fast";
}
