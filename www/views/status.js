// The line beside the court that says what is on show, and how the match stands.

/** @import { Child } from "../ui/dom.js" */
/** @import { Needs } from "./needs.js" */

import { catalogue } from "../core/catalogue.js";
import { box, html, present, write } from "../ui/dom.js";
import { setupText, voidText } from "./wording.js";

/** @param {Needs<"signal" | "t" | "session" | "settings" | "tracker" | "keepFocusFrom">} needs */
export function createStatus({ signal, t, session, settings, tracker, keepFocusFrom }) {
  const [replay, speed, moment] = ["chip", "chip", "chip moment"].map((kind) => html("b", { class: kind }));
  const line = html("span", { class: "summary" });
  const tip = html("div", { class: "tip", "aria-live": "polite" });

  function showMoment() {
    const { hits = 0, streak = 0, isMatchPoint = false } = session.match?.story() ?? {};
    const isLong = hits > 0 && session.setup?.players.right && hits >= catalogue.longRally;
    const texts = [
      isMatchPoint && t("matchPoint"),
      isLong && t("rally", { hits }),
      hits === 0 && streak > 2 && t("streak", { count: streak }),
    ];
    write(moment, session.status === "over" ? "" : texts.filter(Boolean).join(" · "));
  }

  function update() {
    const { setup, isReplay, driver, people } = session;
    write(replay, setup && (isReplay || driver?.ticksToReview) ? t("replay") : "");
    write(speed, setup && settings.speed !== 1 && session.canSeek ? t("speedTimes", { speed: settings.speed }) : "");
    const voidReason = setup?.mode === "solo" && people.length > 0 && tracker.voidReason;
    const summary = setup && setupText(t, setup.mode, setup.players, isReplay);
    const text = voidReason ? voidText(t, "doesNotCount", voidReason) : summary;
    write(line, text && session.isRunning ? text : "");
    line.classList.toggle("warning", Boolean(voidReason));
    if (!session.isSteered) keepFocusFrom(tip);
    tip.hidden = !session.isSteered;
    showMoment();
  }
  session.on("change", update, signal);
  settings.on("change", update, signal);
  tracker.on("void", update, signal);
  session.on("frame", (events) => events.length > 0 && showMoment(), signal);

  /** @param {Child[]} content */
  const say = (...content) => {
    keepFocusFrom(tip);
    tip.replaceChildren(...present(content));
  };
  return { element: box("status", replay, speed, moment, tip, line), say };
}
