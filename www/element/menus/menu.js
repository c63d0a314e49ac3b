// Shows one screen at a time over the court, and moves the focus around it.

/** @import { Cabinet, Extras } from "../cabinet.js" */
/** @import { Build } from "./screens.js" */

import { html, present } from "../dom.js";
import { learnLayout } from "../input/keys.js";
import { confirm, failed, loading, over, paused, start } from "./screens.js";
import { setup } from "./setup.js";

/** Screens that cover the whole game, and lead back to the one before. */
const PAGES = ["setup", "help", "settings", "keys", "copy"];
/** The other pages are among the extras. @type {Record<string, Build | undefined>} */
const SCREENS = { loading, failed, start, paused, confirm, over, setup };

/** @typedef {"loading" | "failed" | "start" | "paused" | "confirm" | "over" | "setup" | keyof Extras["pages"]} Screen */

export class Menu {
  element = html("div", { class: "menu", part: "menu", role: "group" });
  /** @type {Screen | null} */
  screen = null;
  #cabinet;

  /** @param {Cabinet} cabinet */
  constructor(cabinet) {
    this.#cabinet = cabinet;
    this.element.addEventListener("click", () => cabinet.notify(""), { capture: true });
    learnLayout();
  }

  /**
   * @param {Screen | null} screen
   * @param {string} [text] For the screens that show one.
   */
  show(screen, text = "") {
    if (!screen || SCREENS[screen]) return this.#present(screen, screen && SCREENS[screen], text);
    this.#presentWithExtras(({ pages }) => this.#present(screen, Reflect.get(pages, screen), text));
  }

  /** The menu stays until the inspector is really there. */
  hideForInspector() {
    this.#presentWithExtras(() => this.show(null));
  }

  /**
   * Does nothing if the player has moved on while the extras were being fetched.
   * @param {(extras: Extras) => void} change
   */
  #presentWithExtras(change) {
    const card = this.element.firstChild;
    this.#cabinet.withExtras((extras) => card === this.element.firstChild && change(extras));
  }

  /**
   * @param {Screen | null} screen
   * @param {Build | null | undefined} build
   * @param {string} text
   */
  #present(screen, build, text) {
    const { root, frame, stage, controls } = this.#cabinet;
    const focused = root.activeElement;
    const place = screen === this.screen ? this.#controls.indexOf(/** @type {HTMLElement} */ (focused)) : -1;
    const hadFocus = this.element.contains(focused) || (focused === frame && this.screen !== "loading");
    this.#cabinet.keepFocusFrom(this.element);
    controls.keyboard.capture = undefined;

    this.screen = screen;
    const isPage = PAGES.includes(screen ?? "");
    this.element.hidden = !screen;
    this.element.classList.toggle("page", isPage);
    this.element.setAttribute("aria-label", `${screen} menu`);
    this.element.replaceChildren(
      html("div", { class: `card ${screen}` }, ...present(build?.(this.#cabinet, text) ?? [])),
    );
    (isPage ? frame : stage).append(this.element);
    if (isPage) this.#cabinet.keepFocusFrom(stage);
    stage.inert = isPage;
    if (hadFocus && screen && document.hasFocus())
      (this.#controls[place] ?? this.#primary)?.focus({ preventScroll: true });
  }

  /** These screens show settings that a script or the page's panel can change under them. */
  settingChanged() {
    if (/^(start|setup|settings|keys)$/.test(this.screen ?? "")) this.show(this.screen);
  }

  get canStart() {
    return this.screen === "loading" || this.screen === "start" || this.screen === "over";
  }

  /** @returns {HTMLElement[]} */
  get #controls() {
    return Array.from(this.element.querySelectorAll("button, select, input, textarea"));
  }

  /** @returns {HTMLElement | undefined} */
  get #primary() {
    return this.#controls.find((control) => control.matches(".primary"));
  }

  get #focused() {
    return this.#controls.find((control) => control === this.#cabinet.root.activeElement);
  }

  pressPrimary() {
    this.#primary?.click();
  }

  pressFocused() {
    if (this.#focused instanceof HTMLSelectElement) this.adjustFocused(1);
    else (this.#focused ?? this.#primary)?.click();
  }

  /** @param {number} way */
  moveFocus(way) {
    const [controls, focused] = [this.#controls, this.#focused];
    const next = focused ? controls.at((controls.indexOf(focused) + way) % controls.length) : this.#primary;
    // A gamepad's moves would otherwise show no ring.
    next?.focus(/** @type {FocusOptions} */ ({ focusVisible: true }));
  }

  /**
   * Steps a list or a slider; on anything else, moves the focus.
   * @param {number} way
   */
  adjustFocused(way) {
    const control = this.#focused;
    if (control instanceof HTMLSelectElement)
      control.selectedIndex = (control.selectedIndex + way + control.length) % control.length;
    else if (control instanceof HTMLInputElement && control.type === "range") control.stepUp(way);
    else return this.moveFocus(way);
    control.dispatchEvent(new Event("change"));
  }

  /** Goes back a screen; in a match, asks before abandoning it. */
  escape() {
    const { session } = this.#cabinet;
    if (this.screen === "keys") this.show("settings");
    else if (PAGES.includes(this.screen ?? "")) session.showWhyStill();
    else if (this.screen === "confirm") session.play();
    else if (session.isStopped) return;
    else if (session.isFinished && !this.screen) this.show("over");
    else if (session.isReplay || this.screen === "over") session.stop();
    else {
      session.pause();
      this.show("confirm");
    }
  }
}
