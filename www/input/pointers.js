// Mouse, pen and touch. Only a pointer's place along the lane matters, so a finger can be
// anywhere on its half and need not cover the paddle.

/** @import { Input, Side } from "../../types/core.js" */
/** @import { Session } from "../session/session.js" */

const COURT_HEIGHT = 480;

/** @typedef {{ side: Side, event: PointerEvent, isLifted?: boolean }} Pointer */

export class Pointers {
  #needs;
  /** By pointer id, oldest first. @type {Map<number, Pointer>} */
  #pointers = new Map();

  /**
   * `locate` gives a point's place on the court, as shares of its width and height.
   * @param {{ stage: HTMLElement, session: Session, focus: () => void, locate: (event: MouseEvent) => { x: number, y: number }, use: (side: Side, slot: 0 | 1) => void }} needs
   */
  constructor(needs) {
    this.#needs = needs;
    const { stage } = needs;
    stage.addEventListener("pointerdown", (event) => this.#track(event));
    stage.addEventListener("pointermove", (event) => this.#track(event));
    stage.addEventListener("pointerup", (event) => this.#lift(event));
    stage.addEventListener("pointercancel", (event) => this.#pointers.delete(event.pointerId));
    stage.addEventListener("contextmenu", (event) => this.#contextMenu(event));
  }

  /** @param {MouseEvent} event @returns {Side} */
  #halfUnder(event) {
    return this.#needs.locate(event).x < 0.5 ? "left" : "right";
  }

  /** @param {PointerEvent} event */
  #track(event) {
    if (!this.#needs.session.isSteered) return;
    const known = this.#pointers.get(event.pointerId);
    const isMouse = event.pointerType === "mouse";
    const isOnAButton = /** @type {Element} */ (event.target).closest("button");
    if (isOnAButton && !known) return;
    if (event.type === "pointerdown") {
      this.#needs.focus();
      if (!isOnAButton) this.#needs.stage.setPointerCapture(event.pointerId);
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
    const { session, use } = this.#needs;
    if (!session.isSteered) return;
    // A long press on a touch screen must not open a menu in mid-rally.
    if (event.button !== 2) return event.preventDefault();
    if (session.setup?.mode !== "power") return;
    event.preventDefault();
    const half = this.#halfUnder(event);
    const side = session.people.length > 1 ? half : session.people[0];
    use(side, session.match?.state().paddles[side]?.items?.[0] ? 0 : 1);
  }

  /** @param {Side | null} side Null for a lone player, who has the whole court. */
  input(side) {
    /** @type {Input} */
    const input = {};
    for (const { side: owner, event } of this.#pointers.values()) {
      if (side && owner !== side) continue;
      input.target = this.#needs.locate(event).y * COURT_HEIGHT;
      input.sprint = event.pointerType === "mouse" && event.buttons % 2 === 1;
    }
    return input;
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
