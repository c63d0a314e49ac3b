import { ancestorsOf, watchAncestors } from "../../shared/util/ancestors.js";
import { Emitter } from "../../shared/util/emitter.js";

/** A gesture this many milliseconds old is still taken to be the cause of a call. */
const GESTURE_LIFETIME = 1000;
const GESTURES = ["click", "pointerdown", "pointerup", "mousedown", "touchend", "keydown", "keyup", "submit"];

/**
 * Whether anyone can see the game, and whether it has the focus.
 * @extends {Emitter<Record<"change" | "blur" | "focus", []>>}
 */
export class Visibility extends Emitter {
  /** It is `unknown` until the browser first says. @type {"unknown" | "on screen" | "scrolled away"} */
  place = "unknown";
  isVisible = false;
  #needs;
  /** @type {Event | undefined} */
  #lastGesture;
  #ancestors;

  /** @param {{ host: HTMLElement, scope: HTMLElement, win: Window & typeof globalThis, signal: AbortSignal }} needs `scope` is the host, or its whole page. */
  constructor(needs) {
    super();
    this.#needs = needs;
    const { host, scope, win, signal } = needs;
    const update = () => this.update();
    this.#ancestors = watchAncestors(needs, update);
    // A style can change with no sign at all, and a person who is using the game can certainly see it.
    for (const type of ["pointerover", "focusin"]) host.addEventListener(type, update, { signal });
    const observer = new win.IntersectionObserver((entries) => {
      const wasOnScreen = this.place === "on screen";
      this.place = entries.at(-1)?.isIntersecting ? "on screen" : "scrolled away";
      update();
      // The page gets its keys back.
      if (wasOnScreen && this.place === "scrolled away")
        /** @type {HTMLElement | undefined} */ (host.shadowRoot?.activeElement)?.blur();
    });
    observer.observe(host);
    signal.addEventListener("abort", () => observer.disconnect());
    win.document.addEventListener("visibilitychange", update, { signal });
    win.addEventListener("blur", () => this.emit("blur"), { signal });
    win.addEventListener("focus", () => this.emit("focus"), { signal });
    if (scope === host) scope.addEventListener("focusout", () => this.emit("blur"), { signal });
    scope.addEventListener("focusin", () => this.emit("focus"), { signal });
    const remember = (/** @type {Event} */ event) => {
      if (event.isTrusted) this.#lastGesture = event;
    };
    win.addEventListener("click", remember, { signal, capture: true, passive: true });
  }

  update() {
    const { win } = this.#needs;
    const isVisible = this.place === "on screen" && !win.document.hidden && !this.#isHiddenByStyle;
    if (isVisible === this.isVisible) return;
    this.isVisible = isVisible;
    this.emit("change");
  }

  /** The element has moved within its document. */
  followMove() {
    this.#ancestors.followMove();
  }

  /** A deck of slides hides them in these ways, which an `IntersectionObserver` does not see. */
  get #isHiddenByStyle() {
    const { host, win } = this.#needs;
    const isTransparent = (/** @type {Element} */ node) => win.getComputedStyle(node).opacity === "0";
    return win.getComputedStyle(host).visibility !== "visible" || ancestorsOf(host).some(isTransparent);
  }

  /** Whether its keys belong to the page, since nobody can see it. */
  get isOutOfSight() {
    return this.place !== "unknown" && !this.isVisible;
  }

  get isFocused() {
    const { host, scope, win } = this.#needs;
    return win.document.hasFocus() && (scope !== host || Boolean(host.shadowRoot?.activeElement));
  }

  /** Whether the running script is answering a person's click or key, at once or after a short wait. */
  get isInGesture() {
    const { win } = this.#needs;
    const event = window.event ?? win.event;
    if (event?.isTrusted && GESTURES.includes(event.type)) return true;
    const isTyping = win.document.activeElement?.matches(
      "textarea, [contenteditable], input:not([type=button], [type=submit])",
    );
    return (
      !isTyping && win.performance.now() - (this.#lastGesture?.timeStamp ?? Number.NEGATIVE_INFINITY) < GESTURE_LIFETIME
    );
  }
}
