// Sprint and the two item slots, for fingers, in `power`.

/** @import { Side } from "../../../types/core.js" */
/** @import { Cabinet } from "../cabinet.js" */

import { box, button, html } from "../dom.js";
import { itemIcon } from "../menus/wording.js";

export class TouchButtons {
  element = box("pads");
  /** @type {Set<Side>} */
  sprinting = new Set();
  #cabinet;
  /** Buttons are kept while their players are, so that a held one is not pulled from under a finger. */
  #builtFor = "";
  /** @type {{ side: Side, slot: 0 | 1, element: HTMLElement }[]} */
  #slots = [];

  /** @param {Cabinet} cabinet */
  constructor(cabinet) {
    this.#cabinet = cabinet;
  }

  update() {
    const { setup, people, match } = this.#cabinet.session;
    const sides = setup?.mode === "power" ? people : [];
    if (this.#builtFor !== sides.join()) {
      this.#builtFor = sides.join();
      this.#slots = [];
      this.#cabinet.keepFocusFrom(this.element);
      this.element.replaceChildren(...sides.map((side) => this.#pad(side)));
    }
    const paddles = sides.length > 0 ? match?.state().paddles : undefined;
    for (const { side, slot, element } of this.#slots) {
      const item = paddles?.[side]?.items?.[slot];
      element.replaceChildren(item ? itemIcon(item) : `${slot + 1}`);
      element.setAttribute("aria-label", `${side} item ${slot + 1}: ${item ?? "empty"}`);
    }
  }

  /** @param {Side} side */
  #pad(side) {
    const { controls, session } = this.#cabinet;
    const letGo = () => this.sprinting.delete(side);
    // Pointer events, because a second finger's tap makes no click. Keys have their own bindings.
    const sprint = button("Sprint", () => {}, {
      tabindex: -1,
      pointerdown: () => this.sprinting.add(side),
      pointerup: letGo,
      pointercancel: letGo,
      pointerleave: letGo,
    });
    const slots = /** @type {const} */ ([0, 1]).map((slot) => {
      const use = () => controls.use(side, slot);
      const element = button("", (event) => event.detail === 0 && use(), { tabindex: -1, pointerdown: use });
      this.#slots.push({ side, slot, element });
      return element;
    });
    const isNear = session.people.length === 1 || side === "left";
    // The focus stays on the game, so that Space still pauses.
    const mousedown = (/** @type {Event} */ event) => event.preventDefault();
    return html("div", { class: `pad ${side} ${isNear ? "near" : "far"}`, mousedown }, sprint, ...slots);
  }
}
