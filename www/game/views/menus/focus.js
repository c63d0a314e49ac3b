/** Moves the focus around whichever screen is on show, for arrow keys and gamepads. */
export class MenuFocus {
  #root;

  /** @param {ShadowRoot} root */
  constructor(root) {
    this.#root = root;
  }

  /** @returns {HTMLElement[]} */
  get #controls() {
    return Array.from(
      this.#root.querySelectorAll(".menu :is(button, select, input, textarea, summary, a):not([hidden], :disabled)"),
    );
  }

  get primary() {
    return this.#controls.find((control) => control.matches(".primary"));
  }

  get #focused() {
    return this.#controls.find((control) => control === this.#root.activeElement);
  }

  pressPrimary() {
    this.primary?.click();
  }

  pressFocused() {
    if (this.#focused?.matches("select")) this.adjustFocused(1);
    else (this.#focused ?? this.primary)?.click();
  }

  /** Returns false if there is no screen to move around. @param {number} way */
  moveFocus(way) {
    const controls = this.#controls.filter((control) => control.offsetParent);
    const focused = this.#focused;
    const menu = this.#root.querySelector(".menu");
    if (!menu) return false;
    // A page of text has nothing to move to, so it scrolls.
    if (controls.length === 1) return menu.scrollBy({ top: (way * menu.clientHeight) / 4 });
    const next = focused ? controls.at((controls.indexOf(focused) + way) % controls.length) : this.primary;
    // A gamepad's moves would otherwise show no ring.
    next?.focus(/** @type {FocusOptions} */ ({ focusVisible: true }));
  }

  /** Steps a list or a slider; on anything else, moves the focus. @param {number} way */
  adjustFocused(way) {
    const control = /** @type {any} */ (this.#focused);
    if (control?.matches("select"))
      control.selectedIndex = (control.selectedIndex + way + control.length) % control.length;
    else if (control?.matches("[type=range]")) control.stepUp(way);
    else return this.moveFocus(way);
    control.dispatchEvent(new Event("input"));
    control.dispatchEvent(new Event("change"));
  }
}
