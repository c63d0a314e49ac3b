// The mouse steers by hovering, anywhere in the window, once it has shown that it means to.
// So does a pen. One that touches the screen is a finger, which `touches.js` follows.

/** @import { Input, Side } from "../../../types/core.js" */
/** @import { PointerNeeds } from "./actions.js" */

import { modeOf } from "../../core/catalogue.js";

/** A mouse that is not in use must move this many CSS pixels to take a paddle. Less is a bump. */
const TAKEOVER_DISTANCE = 60;

export class Mouse {
  #needs;
  /** `resting` is a mouse that is not in use, and `waiting` one that has not moved since play began. @type {"resting" | "waiting" | "steering"} */
  #state = "resting";
  /** @type {PointerEvent | undefined} */
  #latest;
  /** Where it was last seen while somebody else had the paddle, or nobody did. @type {PointerEvent | undefined} */
  #restingPlace;

  /** @param {PointerNeeds & { use: (side: Side, slot: 0 | 1) => void }} needs */
  constructor(needs) {
    this.#needs = needs;
    const { win, signal, session } = needs;
    // The DOM's types give a shadow root no pointer events, though it hears all of those inside it.
    const stage = /** @type {HTMLElement} */ (/** @type {Node} */ (needs.root));
    const move = (/** @type {PointerEvent} */ event) => this.#move(event);
    win.addEventListener("pointermove", move, { signal, capture: true });
    win.addEventListener("pointerup", move, { signal, capture: true });
    // A pointer that leaves a frame at speed makes its last move far from the edge, and only this says where it went.
    win.addEventListener("pointerout", move, { signal, capture: true });
    stage.addEventListener("pointerdown", (event) => this.#press(event), { signal });
    stage.addEventListener("contextmenu", (event) => this.#contextMenu(event), { signal });
    const waitWhilePaused = () => {
      if (!session.isSteered && this.#state === "steering") this.#state = "waiting";
    };
    session.on("change", waitWhilePaused, signal);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.pointerType !== "mouse") return;
    this.#latest = event;
    const isOnButton = /** @type {Element} */ (event.target).closest("button, select, input");
    if (!this.#needs.session.isSteered) {
      this.#state = "waiting";
    } else if (!isOnButton) {
      this.#needs.focus();
      this.#state = "steering";
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (event.pointerType === "touch") return;
    const before = this.#latest;
    const { isSteered } = this.#needs.session;
    this.#latest = event;
    if (!isSteered || !this.#restingPlace) this.#restingPlace = event;
    const distanceFrom = (from = event) => Math.hypot(event.clientX - from.clientX, event.clientY - from.clientY);
    // Nobody bumps a pen that is in their hand.
    const couldBeBump = this.#state === "resting" && event.pointerType === "mouse";
    const hasMoved = couldBeBump ? distanceFrom(this.#restingPlace) >= TAKEOVER_DISTANCE : distanceFrom(before) > 0;
    if (isSteered && hasMoved) this.#state = "steering";
  }

  /**
   * In `power`, the second button uses the first item held.
   * @param {MouseEvent} event
   */
  #contextMenu(event) {
    const { session, locate, use } = this.#needs;
    // A long press on a touch screen must not open a menu in mid-rally either.
    if (!session.isSteered || (event.button === 2 && !modeOf(session.setup?.mode).hasItems)) return;
    event.preventDefault();
    const side = session.people.length > 1 ? locate(event).side : session.people[0];
    if (event.button === 2) use(side, session.match?.state().paddles[side]?.items?.[0] ? 0 : 1);
  }

  /** @type {(side: Side | null) => Input} Null is for a lone player, who has the whole court. */
  input(side) {
    if (this.#state !== "steering" || !this.#latest) return {};
    const place = this.#needs.locate(this.#latest);
    if (side && place.side !== side) return {};
    const isMainButtonDown = this.#latest.pointerType === "mouse" && (this.#latest.buttons & 1) === 1;
    return { target: place.y, sprint: isMainButtonDown };
  }

  /** Another device is steering this side. @param {Side | null} side */
  standDown(side) {
    if (side && this.#latest && this.#needs.locate(this.#latest).side !== side) return;
    this.#state = "resting";
    this.#restingPlace = this.#latest;
  }
}
