import { PongGame } from "./pong-game.js";

// A second copy of the script leaves the first one's definition, and so its module, in charge.
if (globalThis.customElements && !customElements.get("pong-game")) customElements.define("pong-game", PongGame);
