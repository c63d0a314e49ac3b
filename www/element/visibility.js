import { Emitter } from "../util/emitter.js";

/**
 * Whether anyone can see the game, and whether it has the focus.
 * @extends {Emitter<Record<"change" | "blur" | "focus", []>>}
 */
export class Visibility extends Emitter {
  isVisible = false;
  #host;
  #scope;

  /** @param {{ host: HTMLElement, scope: HTMLElement, signal: AbortSignal }} needs `scope` is the host, or its whole page. */
  constructor({ host, scope, signal }) {
    super();
    this.#host = host;
    this.#scope = scope;
    let isOnScreen = false;
    const update = () => {
      if (this.isVisible === (isOnScreen && !document.hidden)) return;
      this.isVisible = !this.isVisible;
      this.emit("change");
    };
    const observer = new IntersectionObserver((entries) => {
      isOnScreen = Boolean(entries.at(-1)?.isIntersecting);
      update();
    });
    observer.observe(host);
    signal.addEventListener("abort", () => observer.disconnect());
    document.addEventListener("visibilitychange", update, { signal });
    addEventListener("blur", () => this.emit("blur"), { signal });
    addEventListener("focus", () => this.emit("focus"), { signal });
    if (scope === host) scope.addEventListener("focusout", () => this.emit("blur"), { signal });
    scope.addEventListener("focusin", () => this.emit("focus"), { signal });
  }

  get isFocused() {
    return document.hasFocus() && (this.#scope !== this.#host || Boolean(this.#host.shadowRoot?.activeElement));
  }
}
