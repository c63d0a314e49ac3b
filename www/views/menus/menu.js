// Shows one screen at a time over the court, and moves the focus around it.

/** @import { Needs } from "../needs.js" */
/** @import { Screen, ScreenNeeds } from "./parts.js" */

import { loadLayout } from "../../settings/keys.js";
import { html, present } from "../../ui/dom.js";
import { createGuard, REST } from "./guard.js";
import { keys } from "./keys.js";
import { modes } from "./modes.js";
import { copy, help, settings } from "./pages.js";
import { confirm, failed, loading, over, paused, replace, start } from "./screens.js";

const SCREENS = { loading, failed, start, paused, confirm, replace, over, modes, help, settings, keys, copy };

export class Menu {
  element = html("div", { class: "menu", part: "menu", role: "group" });
  guard = createGuard(this.element);
  #needs;
  /** @type {Record<string, Screen>} */
  #screens;
  /** What keeps the screen on show in step with the settings. @type {(() => void)[]} */
  #updates = [];
  #screenLifetime = new AbortController();

  /** @param {ScreenNeeds & Needs<"keepFocusFrom" | "focus" | "orientation" | "signal"> & { lastPlayed: () => number, root: ShadowRoot, frame: HTMLElement, stage: HTMLElement }} needs */
  constructor(needs) {
    this.#needs = needs;
    const { t, session, settings, navigation, plugins, notify, focus, orientation, root, lastPlayed, signal } = needs;
    this.#screens = Object.assign({}, SCREENS, ...plugins.map(({ screens }) => screens));
    this.element.setAttribute("aria-label", t("menuLabel"));
    this.element.addEventListener(
      "click",
      () => {
        notify("");
        // Safari gives the focus to no button that is clicked or tapped.
        if (!root.activeElement) focus();
      },
      { capture: true },
    );
    loadLayout();
    signal.addEventListener("abort", () => this.#screenLifetime.abort());

    let wasSteered = false;
    session.on(
      "change",
      () => {
        const wereHandsBusy = session.status === "over" || performance.now() - lastPlayed() < REST;
        if (session.isRunning) this.guard.lower();
        else if (wasSteered && session.match && wereHandsBusy) this.guard.raise();
        wasSteered = session.isSteered;
      },
      signal,
    );
    navigation.on("change", this.draw, signal);
    session.on("jump", this.draw, signal);
    orientation.on("change", this.draw, signal);
    settings.on(
      "change",
      () => {
        for (const update of this.#updates) update();
      },
      signal,
    );
  }

  draw = () => {
    const { root, frame, stage, keepFocusFrom, navigation, session } = this.#needs;
    const { screen, detail, show, back, isOnPage } = navigation;
    const wasLoading = this.element.dataset.screen === "loading";
    const hadFocus = this.element.contains(root.activeElement) || (root.activeElement === frame && !wasLoading);
    if (isOnPage) keepFocusFrom(stage);
    keepFocusFrom(this.element);
    this.#updates = [];
    this.#screenLifetime.abort();
    this.#screenLifetime = new AbortController();
    const { signal } = this.#screenLifetime;
    const live = (/** @type {() => void} */ update) => {
      this.#updates.push(update);
      update();
    };
    const draw = screen && (this.#screens[`${screen}:${session.purpose?.kind}`] ?? this.#screens[screen]);
    const children = draw ? draw({ ...this.#needs, show, back, live, detail, signal }) : [];
    this.element.hidden = !screen;
    this.element.classList.toggle("page", isOnPage);
    this.element.replaceChildren(html("div", { class: `card ${screen}` }, ...present(children)));
    const parent = isOnPage ? frame : stage;
    if (this.element.parentNode !== parent) parent.append(this.element);
    stage.inert = isOnPage;
    this.element.dataset.screen = screen ?? "";
    this.element.scrollTop = 0;
    if (hadFocus && frame.ownerDocument.hasFocus()) this.#primary?.focus({ preventScroll: true });
  };

  /** @returns {HTMLElement[]} */
  get #controls() {
    return Array.from(
      this.element.querySelectorAll(":is(button, select, input, textarea):not([hidden], [hidden] *, :disabled)"),
    );
  }

  get #primary() {
    return this.#controls.find((control) => control.matches(".primary"));
  }

  get #focused() {
    return this.#controls.find((control) => control === this.#needs.root.activeElement);
  }

  pressPrimary() {
    this.#primary?.click();
  }

  pressFocused() {
    if (this.#focused?.matches("select")) this.adjustFocused(1);
    else (this.#focused ?? this.#primary)?.click();
  }

  /** @param {number} way */
  moveFocus(way) {
    const controls = this.#controls.filter((control) => control.offsetParent);
    const focused = this.#focused;
    // A page of text has nothing to move to, so it scrolls.
    if (controls.length === 1) return this.element.scrollBy({ top: (way * this.element.clientHeight) / 4 });
    const next = focused ? controls.at((controls.indexOf(focused) + way) % controls.length) : this.#primary;
    // A gamepad's moves would otherwise show no ring.
    next?.focus(/** @type {FocusOptions} */ ({ focusVisible: true }));
  }

  /**
   * Steps a list or a slider; on anything else, moves the focus.
   * @param {number} way
   */
  adjustFocused(way) {
    const control = /** @type {any} */ (this.#focused);
    if (control?.matches("select"))
      control.selectedIndex = (control.selectedIndex + way + control.length) % control.length;
    else if (control?.matches("[type=range]")) control.stepUp(way);
    else return this.moveFocus(way);
    control.dispatchEvent(new Event("change"));
  }
}
