// Mouse, pen and touch. Only a pointer's place along the lane matters, so a finger can be
// anywhere on its half and need not cover the paddle.

/** @import { Side } from "../../../types/core.js" */
/** @import { Cabinet } from "../cabinet.js" */
/** @import { Wish } from "./controls.js" */

const COURT_HEIGHT = 480;

/** @typedef {{ side: Side, event: PointerEvent, isLifted?: boolean }} Pointer */

export class Pointers {
  #cabinet;
  /** By pointer id, oldest first. @type {Map<number, Pointer>} */
  #pointers = new Map();

  /** @param {Cabinet} cabinet */
  constructor(cabinet) {
    this.#cabinet = cabinet;
    const { stage, frame } = cabinet;
    // Large buttons for fingers: from the start on a phone, and from the first tap on a laptop.
    frame.classList.toggle("touched", matchMedia("(pointer: coarse)").matches);
    frame.addEventListener("click", (event) => event.pointerType === "touch" && frame.classList.add("touched"));
    stage.addEventListener("pointerdown", (event) => this.#track(event));
    stage.addEventListener("pointermove", (event) => this.#track(event));
    stage.addEventListener("pointerup", (event) => this.#lift(event));
    stage.addEventListener("pointercancel", (event) => this.#pointers.delete(event.pointerId));
    stage.addEventListener("contextmenu", (event) => this.#contextMenu(event));
  }

  /**
   * @param {MouseEvent} event
   * @returns {Side}
   */
  #halfUnder(event) {
    return this.#cabinet.court.locate(event).x < 0.5 ? "left" : "right";
  }

  /** @param {PointerEvent} event */
  #track(event) {
    if (!this.#cabinet.session.isSteered) return;
    const known = this.#pointers.get(event.pointerId);
    const isMouse = event.pointerType === "mouse";
    const isOnAButton = /** @type {Element} */ (event.target).closest("button");
    if (isOnAButton && !known) return;
    if (event.type === "pointerdown") {
      this.#cabinet.focus();
      if (!isOnAButton) this.#cabinet.stage.setPointerCapture(event.pointerId);
    } else if (!known && !(isMouse && (event.movementX || event.movementY))) {
      // Only a mouse steers by hovering, and only once it really moves.
      return;
    }
    // A finger keeps the side that it came down on; a mouse has the one that it is over.
    const half = this.#halfUnder(event);
    this.#pointers.set(event.pointerId, { side: known && !isMouse ? known.side : half, event });
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    const pointer = this.#pointers.get(event.pointerId);
    if (pointer) Object.assign(pointer, { event, isLifted: event.pointerType !== "mouse" });
  }

  /**
   * In `power`, the mouse's second button uses the first item held.
   * @param {MouseEvent} event
   */
  #contextMenu(event) {
    const { session, controls } = this.#cabinet;
    if (!session.isSteered) return;
    // A long press on a touch screen must not open a menu in mid-rally.
    if (event.button !== 2) return event.preventDefault();
    if (session.setup?.mode !== "power") return;
    event.preventDefault();
    const half = this.#halfUnder(event);
    const side = session.people.length > 1 ? half : session.people[0];
    controls.use(side, session.match?.state().paddles[side]?.items?.[0] ? 0 : 1);
  }

  /**
   * @param {Side | null} side Null for a lone player, who has the whole court.
   * @returns {Wish}
   */
  wish(side) {
    /** @type {Wish} */
    const wish = {};
    for (const { side: owner, event } of this.#pointers.values()) {
      if (side && owner !== side) continue;
      wish.target = this.#cabinet.court.locate(event).y * COURT_HEIGHT;
      wish.sprint = event.pointerType === "mouse" && event.buttons % 2 === 1;
    }
    return wish;
  }

  /** A lifted finger counts for one tick more, so that the shortest tap is not lost. */
  forgetTaps() {
    for (const [id, pointer] of this.#pointers) if (pointer.isLifted) this.#pointers.delete(id);
  }

  /**
   * A resting mouse must not pull a paddle back whenever its keys or stick let go.
   * @param {Side | null} side
   */
  forgetMouse(side) {
    for (const [id, pointer] of this.#pointers) {
      if (pointer.event.pointerType === "mouse" && (!side || pointer.side === side)) this.#pointers.delete(id);
    }
  }

  release() {
    this.#pointers.clear();
  }
}
