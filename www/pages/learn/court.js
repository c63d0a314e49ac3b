// The live match, whose right paddle is the network on show.

/** @import { PongGame } from "../../../types/element.js" */
/** @import { Runs } from "./runs.js" */

import { sessionOf } from "../../element/pong-game.js";
import { write } from "../../views/dom.js";
import { find } from "../elements.js";

const RIGHT = 1;

/** @param {Runs} runs */
export function createCourt(runs) {
  const [game, toggle] = [/** @type {PongGame} */ (find("pong-game")), find("button", "#play")];
  const session = sessionOf(game);

  function seatNetwork() {
    const { driver, match, setup } = session;
    const hasSeat = driver?.source === "local" && driver.options.right === "neural" && setup?.players.right;
    if (hasSeat && runs.moment) match?.raw.set_network(RIGHT, runs.moment.network);
  }
  runs.on("change", seatNetwork);
  session.on("match", seatNetwork);
  session.on("change", () => write(toggle, session.people.length > 0 ? "Watch it again" : "Play against it"));

  // The court's own menu can seat someone else, who must not go by the network's name.
  const { rightName } = game;
  game.addEventListener("change", () => {
    game.rightName = game.right === "neural" ? rightName : "";
  });
  const reserveSeat = () => Object.assign(game, { right: "neural", rightName });

  toggle.addEventListener("click", () => {
    reserveSeat();
    const isPlaying = session.people.length === 0;
    Object.assign(game, { left: isPlaying ? "human" : "adaptive:0", speed: isPlaying ? 1 : 2, loop: !isPlaying });
    game.stop();
    game.play();
  });

  return {
    /** Once there is a network to show. */
    open() {
      game.autoplay = true;
      toggle.disabled = false;
    },
    /** A new run starts from nil, unless a person is in mid-match. */
    restart() {
      if (session.people.length > 0) return;
      reserveSeat();
      session.start();
    },
  };
}
