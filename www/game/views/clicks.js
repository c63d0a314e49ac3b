// Two places where a browser's clicks are not what a player means.

/**
 * The second click of a double click would land on whatever the first has just brought up.
 * @param {HTMLElement} frame
 * @param {() => string} currentScreen
 */
export function ignoreSecondClicks(frame, currentScreen) {
  let screenAtFirstClick = "";
  /** @param {MouseEvent} event */
  function filter(event) {
    if (event.detail === 1 && event.type === "click") screenAtFirstClick = currentScreen();
    const isOnToolbar = /** @type {Element} */ (event.target).closest(".toolbar, .board");
    if (event.detail < 2 || screenAtFirstClick === currentScreen() || isOnToolbar) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  frame.addEventListener("mousedown", filter, { capture: true });
  frame.addEventListener("click", filter, { capture: true });
}

/**
 * A browser makes no click of a tap while another finger is down, so such a tap is pressed here.
 * @param {HTMLElement} frame
 */
export function pressWithAnyFinger(frame) {
  /** The touches that have had company. @type {Set<number>} */
  const accompanied = new Set();

  /** @param {TouchEvent} event */
  function start({ touches, changedTouches }) {
    for (const { identifier } of changedTouches) accompanied.delete(identifier);
    if (touches.length < 2) return;
    for (const { identifier } of touches) accompanied.add(identifier);
  }

  /** @param {TouchEvent} event */
  function end(event) {
    const button = /** @type {Element} */ (event.target).closest(":not(.pad) > button, label");
    for (const { identifier, clientX, clientY } of event.changedTouches) {
      const under = /** @type {ShadowRoot} */ (frame.getRootNode()).elementFromPoint(clientX, clientY);
      if (!accompanied.has(identifier) || !button?.contains(under) || !event.cancelable) continue;
      event.preventDefault();
      button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
    }
  }
  frame.addEventListener("touchstart", start, { passive: true });
  frame.addEventListener("touchend", end);
}
