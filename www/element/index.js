// The package pong-wasm. Its types and their documentation are in types/element.d.ts.

import "../messages/all.js";
import { defineElement } from "./define.js";

defineElement();

export { PongGame } from "./pong-game.js";
