// Shows one screen at a time over the court, and moves the focus around it.

/** @import { Needs } from "../needs.js" */
/** @import { Detail, Screen, ScreenNeeds } from "./parts.js" */

import { loadLayout } from "../../settings/keys.js";
import { html, present } from "../dom.js";
import { createGuard, REST } from "./guard.js";
import { keys } from "./keys.js";
import { modes } from "./modes.js";
import { copy, help, settings } from "./pages.js";
import { confirm, failed, loading, over, paused, replace, start } from "./screens.js";

/** Screens that cover the whole game, and lead back to the one before. @type {Record<string, Screen>} */
const PAGES = { modes, help, settings, keys, copy };
/** @type {Record<string, Screen>} */
const SCREENS = { loading, failed, start, paused, confirm, replace, over };
/** @type {Record<string, string | undefined>} */
const SCREEN_OF_STATUS = { loading: "loading", idle: "start", paused: "paused", over: "over" };

export class Menu {
  element = html("div", { class: "menu", part: "menu", role: "group" });
  /** @type {string | null} */
  screen = null;
  guard = createGuard(this.element);
  #needs;
  /** @type {Detail} */
  #detail = {};
  /** What keeps the screen on show in step with the settings. @type {(() => void)[]} */
  #updates = [];

  /** @param {ScreenNeeds & Needs<"keepFocusFrom" | "focus" | "orientation"> & { lastPlayed: () => number, onShow: () => void, root: ShadowRoot, frame: HTMLElement, stage: HTMLElement }} needs */
  constructor(needs) {
    this.#needs = needs;
    const { t, session, settings, notify, focus, orientation, root, lastPlayed } = needs;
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

    let [status, wasSteered] = ["", false];
    session.on("match", () => {
      status = "";
    });
    session.on("change", () => {
      if (status !== session.status) this.showStatus();
      status = session.status;
      const wereHandsBusy = status === "over" || performance.now() - lastPlayed() < REST;
      if (session.isRunning) this.guard.lower();
      else if (wasSteered && session.match && wereHandsBusy) this.guard.raise();
      wasSteered = session.isSteered;
    });
    session.on("jump", () => (settings.isOn("inspector") ? this.show(null) : this.showStatus()));
    orientation.on("change", () => this.show(this.screen, this.#detail));
    settings.on("change", (name) => {
      // The pause screen makes way for the inspector, and comes back when that closes.
      if (name === "debug" && this.screen === (settings.isOn("inspector") ? "paused" : null)) this.showStatus();
      for (const update of this.#updates) update();
    });
  }

  /** Shows the screen that goes with the session's status. */
  showStatus() {
    const { session, settings } = this.#needs;
    this.show(
      session.status === "paused" && settings.isOn("inspector") ? null : (SCREEN_OF_STATUS[session.status] ?? null),
    );
  }

  /** @type {(screen: string | null, detail?: Detail) => void} */
  show = (screen, detail = {}) => {
    const { root, frame, stage, keepFocusFrom, extension } = this.#needs;
    const hadFocus =
      this.element.contains(root.activeElement) || (root.activeElement === frame && this.screen !== "loading");
    const pages = { ...PAGES, ...extension.pages };
    const isPage = screen !== null && screen in pages;
    if (isPage) keepFocusFrom(stage);
    keepFocusFrom(this.element);
    [this.screen, this.#detail, this.#updates] = [screen, detail, []];
    const live = (/** @type {() => void} */ update) => this.#updates.push(update) && update();
    const children = screen
      ? (extension.instead?.(screen) ?? pages[screen] ?? SCREENS[screen])({
          ...this.#needs,
          show: this.show,
          back: this.back,
          live,
          detail,
        })
      : [];
    this.element.hidden = !screen;
    this.element.classList.toggle("page", isPage);
    this.element.replaceChildren(html("div", { class: `card ${screen}` }, ...present(children)));
    const parent = isPage ? frame : stage;
    if (this.element.parentNode !== parent) parent.append(this.element);
    stage.inert = isPage;
    this.element.dataset.screen = screen ?? "";
    this.element.scrollTop = 0;
    this.#needs.onShow();
    if (hadFocus && frame.ownerDocument.hasFocus()) this.#primary?.focus({ preventScroll: true });
    extension.onShow?.(screen);
  };

  /** Goes back a screen; in a match, asks before abandoning it. Returns whether there was anywhere to go. */
  back = () => {
    const { session } = this.#needs;
    if (this.screen === "keys") this.show("settings");
    else if (this.element.matches(".page")) this.showStatus();
    else if (this.screen === "confirm" || this.screen === "replace") {
      // An online match may be unable to go on just now.
      this.showStatus();
      session.play();
    } else if (!session.match) return false;
    else if (session.status === "over" && !this.screen) this.show("over");
    else if (session.isReplay || this.screen === "over") session.stop();
    else {
      session.pause();
      this.show("confirm");
    }
    return true;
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
    const [controls, focused] = [this.#controls.filter((control) => control.offsetParent), this.#focused];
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
