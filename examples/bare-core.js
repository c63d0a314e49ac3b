import { Game, init } from "pong-wasm/core";

await init();
const context = /** @type {CanvasRenderingContext2D} */ (document.querySelector("canvas")?.getContext("2d"));
let game = new Game({ debug: "predictions" });

const held = new Set();
addEventListener("keydown", (event) => held.add(event.code));
addEventListener("keyup", (event) => held.delete(event.code));
addEventListener("blur", () => held.clear());

let last = 0;

/** @param {number} now */
function frame(now) {
  game.input("left", { move: Number(held.has("ArrowDown")) - Number(held.has("ArrowUp")) });
  const events = game.step((now - last) / 1000);
  last = now;
  game.render(context);

  if (events.some((event) => event.type === "ended")) {
    game.free();
    game = new Game({ debug: "predictions" });
  }
  requestAnimationFrame(frame);
}

requestAnimationFrame(frame);
