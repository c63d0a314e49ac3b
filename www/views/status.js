// The line beside the court that says what is on show.

/** @import { Needs } from "./needs.js" */

import { box, html, write } from "./dom.js";
import { setupText } from "./wording.js";

/** @param {Needs<"t" | "session" | "settings" | "best">} needs */
export function createStatus({ t, session, settings, best }) {
  const [replay, speed] = [html("b", { class: "chip" }), html("b", { class: "chip" })];
  const line = html("span", {});
  const update = () => {
    const { setup, isReplay, driver, people } = session;
    write(replay, setup && (isReplay || driver?.ticksToReview) ? t("replay") : "");
    write(speed, setup && settings.speed !== 1 ? t("speedTimes", { speed: settings.speed }) : "");
    const isVoid = setup?.mode === "solo" && people.length > 0 && (best.run === "void" || settings.speed !== 1);
    write(
      line,
      isVoid
        ? t("doesNotCount")
        : setup && session.status !== "paused"
          ? setupText(t, setup.mode, setup.players, isReplay)
          : "",
    );
  };
  session.on("change", update);
  settings.on("change", update);
  return box("status", replay, speed, line);
}
