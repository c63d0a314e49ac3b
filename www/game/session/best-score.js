/** @import { Session } from "./session.js" */
/** @import { Tracker } from "./tracker.js" */

import { preferences } from "../../shared/storage/records.js";

/** Keeps the best `solo` score that a person has reached in a run that counts. */
export class BestScore {
  /** Whether the run on show has set it. */
  isNew = false;

  /**
   * @param {Session} session
   * @param {Tracker} tracker
   */
  constructor(session, tracker) {
    session.on("match", () => {
      this.isNew = false;
    });
    // A record is kept as it is set, so that quitting or closing the page cannot lose it.
    tracker.on("point", () => {
      if (tracker.voidReason || session.setup?.players.right || session.people.length === 0) return;
      const score = session.match?.state().score.left ?? 0;
      if (score <= this.value) return;
      preferences.save("best", "solo", score);
      this.isNew = true;
    });
  }

  get value() {
    const { solo } = preferences.load("best");
    return Number.isSafeInteger(solo) ? Math.max(0, solo) : 0;
  }
}
