// pong-wasm, and pong-embed.js. Its types and their documentation are in types/element.d.ts.

import "../messages/all.js";
import "./define.js";

export { PongGame } from "./pong-game.js";
