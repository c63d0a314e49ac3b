// What fingers get: a strip to steer on, and in `power`, Sprint and the two item slots.

/** @import { Side } from "../../types/core.js" */
/** @import { Needs } from "./needs.js" */

import { box, button, html } from "../ui/dom.js";
import { itemIcon } from "./item-icon.js";
import { bindingText } from "./wording.js";

/** @param {Needs<"signal" | "t" | "session" | "settings" | "orientation" | "keepFocusFrom"> & { sprinting: Set<Side>, use: (side: Side, slot: 0 | 1) => void }} needs */
export function createTouchButtons({ signal, t, session, settings, orientation, keepFocusFrom, sprinting, use }) {
  const element = box("pads");
  /** Buttons are kept while their players are, so that a held one is not pulled from under a finger. */
  let builtFor = "";
  /** @type {{ side: Side, slot: 0 | 1, element: HTMLElement }[]} */
  let slots = [];

  /** @param {Side} side */
  function pad(side) {
    const letGo = () => sprinting.delete(side);
    // Pointer events, because a second finger's tap makes no click. Keys have their own bindings.
    const hold = {
      pointerdown: () => sprinting.add(side),
      pointerup: letGo,
      pointercancel: letGo,
      pointerleave: letGo,
    };
    const sprint = button(t("action.sprint"), () => {}, { tabindex: -1, ...hold });
    const items = /** @type {const} */ ([0, 1]).map((slot) => {
      const press = () => use(side, slot);
      const element = button("", (event) => event.detail === 0 && press(), { tabindex: -1, pointerdown: press });
      slots.push({ side, slot, element });
      return element;
    });
    const isNear = side === session.setup?.near || session.people.length === 1;
    // The focus stays on the game, so that Space still pauses.
    const mousedown = (/** @type {Event} */ event) => event.preventDefault();
    return html("div", { class: `pad ${side} ${isNear ? "near" : "far"}`, mousedown }, sprint, ...items);
  }

  function update() {
    const isPresent = !session.driver?.ticksToReview && !settings.isOn("inspector");
    const sides = session.setup?.mode === "power" && isPresent ? session.people : [];
    if (builtFor !== sides.join()) {
      builtFor = sides.join();
      slots = [];
      sprinting.clear();
      keepFocusFrom(element);
      element.replaceChildren(...sides.map(pad));
    }
    for (const { side, slot, element } of slots) {
      const item = session.match?.state().paddles[side]?.items?.[slot];
      element.replaceChildren(...(item ? [itemIcon(item), t(`item.${item}`)] : [t("emptySlot")]));
      element.classList.toggle("empty", !item);
      const names = {
        action: bindingText(t, `${side} item ${slot + 1}`),
        item: t(item ? `item.${item}` : "emptySlot"),
      };
      element.setAttribute("aria-label", t("slot", names).toLowerCase());
    }
  }
  session.on("change", update, signal);
  settings.on("change", update, signal);
  orientation.on("change", update, signal);
  session.on("frame", (events) => events.some(({ item }) => item) && update(), signal);
  // On an upright phone, the room beyond each paddle is where a thumb can steer without hiding the court.
  const strips = ["near", "far"].map((end) =>
    html("div", { class: `strip ${end}`, "aria-hidden": "true" }, html("span", {}, t("strip"))),
  );
  return [...strips, element];
}
