// The mouse steers by hovering, anywhere in the window, once it has shown that it means to.

/** @import { Input, Side } from "../../types/core.js" */
/** @import { PointerNeeds } from "./actions.js" */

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
    const { stage, win, signal, session } = needs;
    for (const type of /** @type {const} */ (["pointermove", "pointerup"])) {
      win.addEventListener(type, (event) => event.pointerType === "mouse" && this.#move(event), {
        signal,
        capture: true,
      });
    }
    stage.addEventListener("pointerdown", (event) => {
      if (event.pointerType !== "mouse") return;
      const isOnTheCourt = session.isSteered && !(/** @type {Element} */ (event.target).closest("button"));
      this.#latest = event;
      if (isOnTheCourt) needs.focus();
      if (isOnTheCourt || !session.isSteered) this.#state = isOnTheCourt ? "steering" : "waiting";
    });
    stage.addEventListener("contextmenu", (event) => this.#contextMenu(event));
    session.on(
      "change",
      () => {
        if (!session.isSteered && this.#state === "steering") this.#state = "waiting";
      },
      signal,
    );
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [before, { isSteered }] = [this.#latest, this.#needs.session];
    this.#latest = event;
    if (!isSteered || !this.#restingPlace) this.#restingPlace = event;
    const distanceFrom = (from = event) => Math.hypot(event.clientX - from.clientX, event.clientY - from.clientY);
    const hasMoved =
      this.#state === "resting" ? distanceFrom(this.#restingPlace) >= TAKEOVER_DISTANCE : distanceFrom(before) > 0;
    if (isSteered && hasMoved) this.#state = "steering";
  }

  /**
   * In `power`, the second button uses the first item held.
   * @param {MouseEvent} event
   */
  #contextMenu(event) {
    const { session, locate, use } = this.#needs;
    // A long press on a touch screen must not open a menu in mid-rally either.
    if (!session.isSteered || (event.button === 2 && session.setup?.mode !== "power")) return;
    event.preventDefault();
    const side = session.people.length > 1 ? locate(event).side : session.people[0];
    if (event.button === 2) use(side, session.match?.state().paddles[side]?.items?.[0] ? 0 : 1);
  }

  /** @type {(side: Side | null) => Input} Null is for a lone player, who has the whole court. */
  input(side) {
    const place = this.#state === "steering" && this.#latest && this.#needs.locate(this.#latest);
    return place && (!side || place.side === side)
      ? { target: place.y, sprint: Boolean(Number(this.#latest?.buttons) & 1) }
      : {};
  }

  /** Another device is steering this side. @param {Side | null} side */
  standDown(side) {
    if (side && this.#latest && this.#needs.locate(this.#latest).side !== side) return;
    this.#state = "resting";
    this.#restingPlace = this.#latest;
  }
}
