// The line beside the court that says what is on show, and how the match stands.

/** @import { Child } from "./dom.js" */
/** @import { Needs } from "./needs.js" */

import { catalogue } from "../core/catalogue.js";
import { box, html, present, write } from "./dom.js";
import { setupText } from "./wording.js";

/** @param {Needs<"t" | "session" | "settings" | "best" | "keepFocusFrom">} needs */
export function createStatus({ t, session, settings, best, keepFocusFrom }) {
  const [replay, speed, moment] = ["chip", "chip", "chip moment"].map((kind) => html("b", { class: kind }));
  const [line, tip] = [html("span", { class: "summary" }), html("div", { class: "tip", "aria-live": "polite" })];

  function showMoment() {
    const { hits = 0, streak = 0, isMatchPoint = false } = session.match?.story() ?? {};
    const isLong = hits > 0 && session.setup?.players.right && hits >= catalogue().longRally;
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
    write(speed, setup && settings.speed !== 1 && !session.isShared ? t("speedTimes", { speed: settings.speed }) : "");
    const isVoid = setup?.mode === "solo" && people.length > 0 && (best.run === "void" || settings.speed !== 1);
    write(
      line,
      !setup || !session.isRunning
        ? ""
        : isVoid
          ? t("doesNotCount")
          : setupText(t, setup.mode, setup.players, isReplay),
    );
    line.classList.toggle("warning", isVoid);
    if (!session.isSteered) keepFocusFrom(tip);
    tip.hidden = !session.isSteered;
    showMoment();
  }
  session.on("change", update);
  settings.on("change", update);
  session.on("frame", (events) => events.length > 0 && showMoment());

  /** @param {Child[]} content */
  const say = (...content) => {
    keepFocusFrom(tip);
    tip.replaceChildren(...present(content));
  };
  return { element: box("status", replay, speed, moment, tip, line), say };
}
