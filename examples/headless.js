// A whole match in Node, with no screen: node examples/headless.js

import { Game, init } from "pong-wasm/core";
import { bot } from "./bot.js";

await init();
const game = new Game({ right: "adaptive", seed: 7 });
game.setBot("left", bot);
const events = game.advance(60 * 60 * 120);

const { score, winner } = game.state();
const returns = events.filter((event) => event.type === "hit").length;
console.log(`${winner} wins ${score.left}–${score.right} after ${returns} returns`);
game.free();
