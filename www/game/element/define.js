/** @import { App } from "./app.js" */

import { PongGame } from "./pong-game.js";

/**
 * Defines `<pong-game>`. A second copy of the script leaves the first one's definition, and so its module, in charge.
 * @param {(host: HTMLElement) => App} [makeApp] A page's own way to make each element's app.
 */
export function defineElement(makeApp) {
  if (!globalThis.customElements || customElements.get("pong-game")) return;
  class PageGame extends PongGame {
    constructor() {
      super(makeApp);
    }
  }
  customElements.define("pong-game", makeApp ? PageGame : PongGame);
}
