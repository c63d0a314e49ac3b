// Whether anyone can see the game, and whether it has the focus.

/** @import { Cabinet } from "./cabinet.js" */

export class Presence {
  isVisible = false;
  #isOnScreen = false;
  #cabinet;
  /** @type {HTMLElement} */
  #scope;

  /** @param {Cabinet} cabinet */
  constructor(cabinet) {
    this.#cabinet = cabinet;
    this.#scope = cabinet.host;
    const { signal } = cabinet.lifetime;
    const observer = new IntersectionObserver((entries) => {
      this.#isOnScreen = Boolean(entries.at(-1)?.isIntersecting);
      this.#look();
    });
    observer.observe(cabinet.host);
    signal.addEventListener("abort", () => observer.disconnect());
    document.addEventListener("visibilitychange", () => this.#look(), { signal });
  }

  #look() {
    const isVisible = this.#isOnScreen && !document.hidden;
    if (isVisible === this.isVisible) return;
    this.isVisible = isVisible;
    const { session } = this.#cabinet;
    // Being seen is what loads the core.
    if (isVisible) this.#cabinet.whenOpen(() => {});
    else if (!session.paused) session.pauseForPeople();
    session.visibilityChanged();
  }

  get isFocused() {
    return document.hasFocus() && (this.#scope !== this.#cabinet.host || this.#cabinet.root.activeElement !== null);
  }

  /**
   * @param {HTMLElement} scope The element, or the whole of the game's own page.
   * @param {AbortSignal} signal
   */
  watchFocus(scope, signal) {
    this.#scope = scope;
    const cabinet = this.#cabinet;
    const lost = () => {
      cabinet.controls.release();
      if (!cabinet.session.paused) cabinet.session.pauseForPeople();
    };
    addEventListener("blur", lost, { signal });
    if (scope === cabinet.host) scope.addEventListener("focusout", lost, { signal });
    const gained = () => cabinet.controls.gamepads.watchMenus();
    scope.addEventListener("focusin", gained, { signal });
    addEventListener("focus", gained, { signal });
  }
}
