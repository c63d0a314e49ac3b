// Plays whichever Pong is on the page's canvas, through key events alone.

import { init, Vision } from "pong-wasm/core";

const KEYS = ["ArrowUp", "", "ArrowDown"];
/** Many games read the older `keyCode` or `which`, and not `key`. @type {Record<string, number>} */
const KEY_CODES = { ArrowUp: 38, ArrowDown: 40 };

await init();
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const vision = new Vision({ side: "right" });
let held = "";

/**
 * @param {string} type
 * @param {string} key
 */
function send(type, key) {
  if (!key) return;
  const keyCode = KEY_CODES[key];
  canvas.dispatchEvent(new KeyboardEvent(type, { key, code: key, keyCode, which: keyCode, bubbles: true }));
}

function frame() {
  const { move } = vision.see(context.getImageData(0, 0, canvas.width, canvas.height));
  if (KEYS[move + 1] !== held) {
    send("keyup", held);
    held = KEYS[move + 1];
    send("keydown", held);
  }
  requestAnimationFrame(frame);
}

frame();
