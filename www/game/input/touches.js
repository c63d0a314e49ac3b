// Fingers and pens. Only a touch's place along the lane matters, so it can be anywhere on its half
// and need not cover the paddle.

/** @import { Input, Side } from "../../../types/core.js" */
/** @import { PointerNeeds } from "./actions.js" */

export class Touches {
  #needs;
  /** By pointer id, oldest first. They are followed through a pause. @type {Map<number, { side: Side, event: PointerEvent, isLifted?: boolean }>} */
  #touches = new Map();

  /** @param {PointerNeeds} needs */
  constructor(needs) {
    this.#needs = needs;
    const { win, signal, session, locate, focus, isFocused } = needs;
    const stage = /** @type {HTMLElement} */ (/** @type {Node} */ (needs.root));
    const isOnControl = (/** @type {Event} */ event) =>
      /** @type {Element} */ (event.target).closest("button, .pad, .board, .handle");
    /** @param {PointerEvent} event */
    const land = (event) => {
      // A thumb that lands anywhere near the on-screen buttons was meant for them.
      if (event.pointerType === "mouse" || isOnControl(event)) return;
      if (session.isSteered && isFocused()) focus();
      this.#touches.set(event.pointerId, { side: locate(event).side, event });
    };
    /** @param {PointerEvent} event */
    const follow = (event) => {
      const touch = this.#touches.get(event.pointerId);
      if (!touch) return;
      touch.event = event;
      touch.isLifted = event.type === "pointerup";
    };
    /** @param {PointerEvent} event */
    const cancel = (event) => this.#touches.delete(event.pointerId);
    /** `touch-action` is read only as a finger lands, which may have been during a pause. @param {TouchEvent} event */
    const keepFromScrolling = (event) => {
      // Until the game has been tapped, a finger on it may only be scrolling past.
      if (session.isSteered && isFocused() && event.cancelable) event.preventDefault();
    };
    stage.addEventListener("pointerdown", land, { signal });
    stage.addEventListener("touchmove", keepFromScrolling, { signal, passive: false });
    const early = { signal, capture: true };
    win.addEventListener("pointermove", follow, early);
    win.addEventListener("pointerup", follow, early);
    win.addEventListener("pointercancel", cancel, early);
  }

  /** @type {(side: Side | null) => Input} Null is for a lone player, who has the whole court. */
  input(side) {
    // The finger that is steering keeps the paddle, whatever else lands.
    const mine = [...this.#touches.values()].filter((touch) => !side || touch.side === side);
    const touch = mine.find(({ isLifted }) => !isLifted) ?? mine.at(-1);
    return touch ? { target: this.#needs.locate(touch.event).y } : {};
  }

  /** A lifted finger counts for one tick more, so that the shortest tap is not lost. */
  forgetTaps() {
    for (const [id, { isLifted }] of this.#touches) if (isLifted) this.#touches.delete(id);
  }

  release() {
    this.#touches.clear();
  }
}
