/** Hands are taken to be still playing until they have rested for this many milliseconds. */
export const REST = 500;
/** However busy the hands, a screen takes presses after this many milliseconds. */
const MAX_WAIT = 2500;

/**
 * Keeps input that was meant for play from working a screen that has just interrupted it.
 * @param {HTMLElement} menu It has the class `guarded` meanwhile, which takes its buttons out of reach.
 */
export function createGuard(menu) {
  let deadline = 0;
  let timer = 0;
  const lower = () => {
    clearTimeout(timer);
    menu.classList.remove("guarded");
  };
  const extend = () => {
    clearTimeout(timer);
    menu.classList.add("guarded");
    timer = window.setTimeout(lower, Math.min(REST, deadline - performance.now()));
  };
  const raise = () => {
    deadline = performance.now() + MAX_WAIT;
    extend();
  };
  /** Call it for a press that could be play. Returns whether to ignore it. */
  const absorbs = () => {
    const isUp = menu.classList.contains("guarded");
    if (isUp) extend();
    return isUp;
  };
  menu.addEventListener("pointerdown", absorbs);
  return { raise, lower, absorbs };
}
