// What the element has in common with a `<video>`: its time, and the events that tell of that.

/** @import { Settings } from "../settings/settings.js" */
/** @import { Session } from "../session/session.js" */

import { catalogue } from "../../core/catalogue.js";
import { endedDetail } from "../session/public-events.js";

/** A video tells of its time about this often. */
const TICKS_BETWEEN_UPDATES = catalogue.ticksPerSecond / 4;
/** The whole of a replay arrives at once, so it goes through every stage of readiness together. */
const LOADED_EVENTS = ["durationchange", "loadedmetadata", "loadeddata", "canplay", "canplaythrough"];

/** In seconds. As with a live stream, a match that is still being played has no end. @param {Session} session */
export function durationOf({ match, driver }) {
  if (!match) return Number.NaN;
  return driver?.hasEnded ? match.length / catalogue.ticksPerSecond : Number.POSITIVE_INFINITY;
}

/** @type {(session: Session, settings: Settings, fire: (type: string, detail?: unknown) => void) => void} */
export function fireMediaEvents(session, settings, fire) {
  let toldTick = 0;
  let toldDuration = Number.NaN;
  /** The driver whose loading has been told of. @type {unknown} */
  let loaded;

  function tellTime() {
    toldTick = session.match?.tick ?? 0;
    fire("timeupdate");
  }

  function tellDuration() {
    const duration = durationOf(session);
    const isNewReplay = session.isReplay && loaded !== session.driver;
    const isChanged = !Object.is(duration, toldDuration) && !session.board.isHeld;
    if (isNewReplay) loaded = session.driver;
    if (isChanged) toldDuration = duration;
    if (isNewReplay) for (const type of LOADED_EVENTS) fire(type);
    else if (isChanged) fire("durationchange");
  }

  // A listener may do anything, so these wait until the session has finished what it is doing.
  session.on("change", () => queueMicrotask(tellDuration));
  session.on("frame", () => {
    const tick = session.match?.tick ?? 0;
    if (Math.abs(tick - toldTick) < TICKS_BETWEEN_UPDATES) return;
    toldTick = tick;
    queueMicrotask(tellTime);
  });
  session.on("event", (type, detail) => {
    if (type === "seeked") fire("seeking");
    if (type === "seeked" || type === "pause") tellTime();
    fire(type, detail);
    if (type === "play") fire("playing");
  });
  session.on("finish", (driver) => {
    if (driver.purpose.kind !== "video" || settings.values.loop) return;
    const detail = endedDetail(driver);
    tellTime();
    fire("pause");
    fire("ended", detail);
  });
}
