// What becomes of the ball on show, and why.

/** @import { Explanation } from "#bindings" */
/** @import { Key } from "../../shared/messages/index.js" */

import { useUi } from "../../game/views/ui.js";
import { noteText, sideName } from "../../game/views/wording.js";
import { Link } from "../../shared/ui/parts.jsx";
import { watch } from "../../shared/ui/watch.js";

export function Verdict() {
  const ui = useUi();
  const { t, session, study, pulse } = ui;
  watch(study);
  pulse.watchBeat();
  const { match, board, setup } = session;
  if (!match || !setup) return null;
  const { receiver, miss, isReturned } = match.findings();
  const isStill = !board.variation && !session.isRunning;
  const moment = isStill ? match.survey().moments.find(({ tick }) => tick === match.tick) : undefined;
  const name = sideName(t, setup.players, miss?.side ?? receiver);
  const isPerson = setup.players[miss?.side ?? receiver]?.kind === "person";
  const isYou = session.people.join() === (miss?.side ?? receiver);

  function content() {
    // In a variation nobody is steering, so what becomes of a person's ball says nothing.
    if (board.variation && isPerson) return t("board.nobody");
    if (moment?.kind === "shot") {
      const show = () => board.edit({ position: session.match?.positionWith("speed", moment.dx, moment.dy) });
      return (
        <>
          {t("board.betterShot")} <Link onClick={show}>{t("board.showShot")}</Link>
        </>
      );
    }
    if (moment?.kind === "save") return t("board.save", { name });
    if (isReturned) return t(isYou ? "board.youReturn" : "board.returns", { name });
    if (!miss) return null;
    return (
      <>
        <b>{t(isYou ? "board.youMiss" : "board.misses", { name, distance: Math.round(miss.shortfall) })}</b>{" "}
        {t(isPerson ? keyForPerson(miss) : `why.${miss.reason}`)}{" "}
        {miss.figures && !isPerson && <small>{noteText(ui, miss.figures)}</small>}
      </>
    );
  }

  return (
    <p class="verdict" role="status">
      {content()}
    </p>
  );
}

/** A person is advised only to do what the core has played out, and found to reach the ball. @type {(miss: Explanation) => Key} */
function keyForPerson({ reason, advice }) {
  if (reason === "short" || reason === "item" || reason === "tired") return `why.you.${reason}`;
  if (advice === "walk") return "why.you.place";
  if (advice === "sprint") return reason === "smash" ? "why.you.smash" : "why.you.sprint";
  if (advice === "middle") return "why.you.far";
  return "why.you.fast";
}
