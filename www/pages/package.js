// The package pong-wasm. Its types and their documentation are in types/element.d.ts.

import "../shared/messages/all.js";
import "./with-board.js";
import { defineElement } from "../game/element/define.js";

defineElement();

export { PongGame } from "../game/element/pong-game.js";
