// The live match, whose right paddle is the network on show.

/** @import { Runs } from "./runs.js" */

import { createApp } from "../../element/app.js";
import { defineElement } from "../../element/define.js";
import { write } from "../../ui/dom.js";
import { find } from "../elements.js";

/** @param {Runs} runs */
export function createCourt(runs) {
  const game = find("pong-game");
  const toggle = find("button", "#play");
  const app = createApp({ host: game });
  const { session } = app;
  defineElement(() => app);

  /** Whether the match on show was begun with the right side reserved for the network. */
  let hasSeat = false;
  session.on("match", () => {
    const right = session.purpose?.options?.right ?? game.right;
    hasSeat = session.purpose?.kind === "free" && right === "neural" && Boolean(session.setup?.players.right);
  });

  function seatNetwork() {
    if (hasSeat && runs.moment) session.match?.setNetwork("right", runs.moment.network);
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
