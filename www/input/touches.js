// Fingers and pens. Only a touch's place along the lane matters, so it can be anywhere on its half
// and need not cover the paddle.

/** @import { Input, Side } from "../../types/core.js" */
/** @import { PointerNeeds } from "./actions.js" */

export class Touches {
  #needs;
  /** By pointer id, oldest first. They are followed through a pause. @type {Map<number, { side: Side, event: PointerEvent, isLifted?: boolean }>} */
  #touches = new Map();

  /** @param {PointerNeeds} needs */
  constructor(needs) {
    this.#needs = needs;
    const { stage, win, signal, session, locate, focus } = needs;
    stage.addEventListener("pointerdown", (event) => {
      // A thumb that lands anywhere near the on-screen buttons was meant for them.
      if (event.pointerType === "mouse" || /** @type {Element} */ (event.target).closest("button, .pad")) return;
      if (session.isSteered) focus();
      this.#touches.set(event.pointerId, { side: locate(event).side, event });
    });
    /** @param {PointerEvent} event */
    const follow = (event) => {
      const touch = this.#touches.get(event.pointerId);
      if (touch) Object.assign(touch, { event, isLifted: event.type === "pointerup" });
    };
    win.addEventListener("pointermove", follow, { signal, capture: true });
    win.addEventListener("pointerup", follow, { signal, capture: true });
    win.addEventListener("pointercancel", ({ pointerId }) => this.#touches.delete(pointerId), {
      signal,
      capture: true,
    });
    // `touch-action` is read only as a finger lands, which may have been during a pause.
    stage.addEventListener("touchmove", (event) => session.isSteered && event.cancelable && event.preventDefault(), {
      passive: false,
    });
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
