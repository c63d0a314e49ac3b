// A deck or a carousel takes any drag for a swipe, so one that steers a paddle must not reach it.

/** @import { PointerNeeds } from "./actions.js" */

/** @param {PointerNeeds} needs */
export function keepSteeringFromHost({ root, signal, session, isFocused }) {
  const isSteering = () => session.isSteered && isFocused();
  /** Whether the latest press was kept. A host must hear the end of each press that it has heard begin, and of no other. */
  let isPressKept = false;

  /** @param {Event} event */
  function begin(event) {
    isPressKept = isSteering();
    if (isPressKept) event.stopPropagation();
  }

  /** @param {Event} event */
  function move(event) {
    const isHovering = /** @type {PointerEvent} */ (event).buttons === 0;
    if (!isHovering && (isPressKept || isSteering())) event.stopPropagation();
  }

  /** @param {Event} event */
  function end(event) {
    if (isPressKept) event.stopPropagation();
  }

  const options = { signal, passive: true };
  for (const type of ["pointerdown", "touchstart"]) root.addEventListener(type, begin, options);
  for (const type of ["pointermove", "touchmove"]) root.addEventListener(type, move, options);
  for (const type of ["pointerup", "touchend"]) root.addEventListener(type, end, options);
}
