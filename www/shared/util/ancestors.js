// The boxes that an element is drawn inside, any of which a host page can move, scale or hide.

/** The element and each box around it, through slots and shadow roots. @param {Element} element */
export function ancestorsOf(element) {
  const ancestors = [];
  /** @type {Element | undefined} */
  let node = element;
  while (node) {
    ancestors.push(node);
    node = node.assignedSlot ?? node.parentElement ?? Reflect.get(node.getRootNode(), "host");
  }
  return ancestors;
}

/**
 * Nothing announces a change in their styles, so this listens for its usual causes.
 * @param {{ host: Element, win: Window & typeof globalThis, signal: AbortSignal }} needs
 * @param {() => void} onChange It hears of each possible change.
 */
export function watchAncestors({ host, win, signal }, onChange) {
  const observer = new win.MutationObserver(onChange);
  function observe() {
    observer.disconnect();
    for (const node of ancestorsOf(host)) observer.observe(node, { attributes: true });
  }
  observe();
  signal.addEventListener("abort", () => observer.disconnect());

  /** @param {Event} event */
  function followAncestor(event) {
    if (ancestorsOf(host).includes(/** @type {Element} */ (event.target))) onChange();
  }
  const early = { signal, capture: true };
  for (const type of ["transitionend", "animationend"]) win.addEventListener(type, followAncestor, early);
  // Tabs that are made of CSS alone switch by `:checked` or `:target`.
  for (const type of ["change", "hashchange"]) win.addEventListener(type, onChange, early);

  return {
    /** Call it when the element has moved, and so has other ancestors. */
    followMove() {
      observe();
      onChange();
    },
  };
}
