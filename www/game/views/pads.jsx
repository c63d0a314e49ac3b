// What fingers get: a strip to steer on, and in `power`, Sprint and the two item slots.

/** @import { Side } from "../../../types/core.js" */

import { useLayoutEffect } from "preact/hooks";
import { modeOf } from "../../core/catalogue.js";
import { Button } from "../../shared/ui/parts.jsx";
import { ItemIcon } from "./item-icon.jsx";
import { useUi } from "./ui.js";
import { bindingText } from "./wording.js";

export function Pads() {
  const { t, session } = useUi();
  if (session.driver?.ticksToReview || session.board.isOpen) return null;
  if (modeOf(session.setup?.mode).hasItems)
    return (
      <>
        {session.people.map((side) => (
          <Pad key={side} side={side} />
        ))}
      </>
    );
  // On an upright phone, a thumb can steer in the room below the court without hiding any of it.
  return session.people.length === 1 ? (
    <div class="strip" aria-hidden="true">
      <span>{t("strip")}</span>
    </div>
  ) : null;
}

/** It uses pointer events, because a second finger's tap makes no click. Keys have their own bindings. @param {{ side: Side }} props */
function Pad({ side }) {
  const { t, session, hands, pulse } = useUi();
  pulse.watchEvents();
  const items = session.match?.state().paddles[side]?.items ?? [];
  const isNear = side === session.setup?.near || session.people.length === 1;
  const letGo = () => void hands.sprinting.delete(side);
  useLayoutEffect(() => letGo, []);

  /** @param {0 | 1} slot */
  function slotButton(slot) {
    const item = items[slot];
    const name = t(item ? `item.${item}` : "emptySlot");
    const label = t("slot", { action: bindingText(t, `${side} item ${slot + 1}`), item: name }).toLowerCase();
    const use = () => hands.use(side, slot);
    /** A screen reader clicks without a pointer. @param {MouseEvent} event */
    const useWithoutPointer = (event) => {
      if (event.detail === 0) use();
    };
    return (
      <Button
        class={item ? "" : "empty"}
        tabIndex={-1}
        aria-label={label}
        onPointerDown={use}
        onClick={useWithoutPointer}
      >
        {item && <ItemIcon name={item} />}
      </Button>
    );
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: this only keeps the focus on the game, so that Space still pauses
    <div class={`pad ${side} ${isNear ? "near" : "far"}`} onMouseDown={(event) => event.preventDefault()}>
      <Button
        class="sprint"
        tabIndex={-1}
        onPointerDown={() => hands.sprinting.add(side)}
        onPointerUp={letGo}
        onPointerCancel={letGo}
        onPointerLeave={letGo}
      >
        {t("action.sprint")}
      </Button>
      {slotButton(0)}
      {slotButton(1)}
    </div>
  );
}
