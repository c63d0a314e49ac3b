/** @import { Session } from "../session/session.js" */

import { load, save } from "./storage.js";

/** Keeps the best `solo` score that a person has reached unaided, at normal speed. */
export class BestScore {
  /** How the run on show stands. @type {"counts" | "record" | "void"} */
  run = "counts";

  /** @param {Session} session */
  follow(session) {
    session.on("match", () => {
      this.run = "counts";
    });
    session.on("jump", () => {
      if (session.isInProgress) this.run = "void";
    });
    session.on("frame", (events, speed) => {
      if (this.run === "void" || session.setup?.mode !== "solo" || session.status === "reviewing") return;
      // A record is kept as it is set, so that quitting or closing the page cannot lose it.
      const score = events.some(({ type }) => type === "point") && session.match?.state().score.left;
      if (speed !== 1 || !session.isSteered) this.run = "void";
      else if (score && score > this.value) {
        save("best", "solo", score);
        this.run = "record";
      }
    });
  }

  get value() {
    const { solo } = load("best");
    return Number.isSafeInteger(solo) ? Math.max(0, Number(solo)) : 0;
  }
}
