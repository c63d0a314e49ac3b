// Teaches in place: how to steer, why the computer missed, and what an item does.

/** @import { GameEvent, Side } from "../../types/core.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Needs } from "./needs.js" */

import { keyLabel } from "../settings/keys.js";
import { progress } from "../settings/storage.js";
import { button, html } from "../ui/dom.js";
import { itemIcon } from "./item-icon.js";
import { sideName } from "./wording.js";

/** A paddle that has moved this far from the middle has been steered. */
const STEERED_DISTANCE = 30;
/** The ticks for which a tip stays. */
const TIP_LIFETIME = 6 * 120;

/**
 * `say` shows a tip, or takes it away if it is empty.
 * @param {Needs<"signal" | "t" | "session" | "settings" | "focus" | "orientation"> & { device: () => string, say: (...tip: Child[]) => void }} needs
 */
export function createCoach({ signal, t, session, settings, focus, orientation, device, say }) {
  /** @type {"steering" | "watching" | "done"} */
  let lesson = "done";
  /** The tick at which the tip on show goes, and what it is about. @type {{ until: number, item?: string, missTick?: number } | undefined} */
  let tip;

  const key = (/** @type {string} */ binding) => keyLabel(t, settings.values.keys[binding][0]);
  /** @param {Side} side */
  const pair = (side) => [key(`${side} up`), key(`${side} down`)];

  function teachSteering() {
    const left = pair("left");
    const right = pair("right");
    const kind = device();
    const lone = orientation.bottom ? ["←", "→"] : right;
    const values = {
      keys: lone,
      pause: key("pause"),
      left,
      right,
      leftName: sideName({ t, session }, "left"),
      rightName: sideName({ t, session }, "right"),
    };
    say(
      t(
        session.people.length > 1 && (kind === "keyboard" || kind === "mouse") ? "hint.keyboardTwo" : `hint.${kind}`,
        values,
      ),
    );
  }

  /** @type {(next: typeof tip, ...content: Child[]) => void} */
  function show(next, ...content) {
    tip = next;
    say(...content);
  }

  function seeWhy() {
    const tick = tip?.missTick ?? 0;
    progress.save("learned", "why", true);
    focus();
    settings.openInspector(["predictions"]);
    show(undefined);
    session.scrub(tick);
  }

  /** @param {GameEvent} event */
  function react({ type, side, item, tick }) {
    const { match, people, setup } = session;
    if (!match || !side || !people.includes(side)) return;
    if (type === "use" && item === tip?.item) show(undefined);
    else if (type === "pickup" && item) {
      const slot = match.state().paddles[side]?.items?.lastIndexOf(item) ?? 0;
      const how = t(`use.${device()}`, { key: key(`${side} item ${Math.max(0, slot) + 1}`), button: slot ? "B" : "X" });
      show(
        { until: tick + TIP_LIFETIME, item },
        itemIcon(item),
        html("span", {}, html("b", {}, `${t(`item.${item}`)}: `), `${t(`item.${item}.about`)} ${how}`),
      );
    } else if (
      type === "point" &&
      lesson !== "done" &&
      setup?.players[side === "left" ? "right" : "left"]?.kind === "opponent"
    ) {
      lesson = "done";
      if (!progress.load("learned").why)
        show(
          { until: tick + TIP_LIFETIME, missTick: match.story().missedAt ?? undefined },
          t("missed"),
          button(t("seeWhy"), seeWhy),
        );
    }
  }

  session.on(
    "match",
    () => {
      lesson = session.people.length === 0 ? "done" : progress.load("learned").steering ? "watching" : "steering";
      show(undefined);
      if (lesson === "steering") teachSteering();
    },
    signal,
  );
  session.on("jump", () => tip && show(undefined), signal);
  orientation.on("change", () => lesson === "steering" && !tip && teachSteering(), signal);
  session.on(
    "frame",
    (events) => {
      if (!session.isSteered || !session.match) return;
      if (lesson === "steering") {
        const { paddles } = session.match.state();
        if (session.people.every((side) => Math.abs(Number(paddles[side]?.y) - 240) > STEERED_DISTANCE)) {
          progress.save("learned", "steering", true);
          lesson = "watching";
          if (!tip) say();
        }
      }
      if (tip && session.match.tick > tip.until) show(undefined);
      events.forEach(react);
    },
    signal,
  );

  /** The offer is on the pause and end screens too, where a keyboard or a gamepad can reach it. */
  return { offer: () => tip?.missTick !== undefined && seeWhy };
}
