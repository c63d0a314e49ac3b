// With room beside the court, each side has a card there: a face, a name, and one sentence.

/** @import { Side } from "../../../types/core.js" */

import { catalogue } from "../../core/catalogue.js";
import { faceOf } from "../../core/seat.js";
import { Face } from "../../shared/ui/parts.jsx";
import { Thinker } from "./mind.jsx";
import { useUi } from "./ui.js";
import { difficultyText, playerName } from "./wording.js";

export function Cards() {
  const { t, session, pulse } = useUi();
  const { match, setup } = session;
  if (!match || !setup) return null;
  pulse.watchBeat();
  const minds = session.canSeek ? match.minds() : undefined;
  const { players } = match.describe();

  /** @param {Side} side */
  function cardOf(side) {
    const player = players[side];
    const mind = minds?.[side];
    if (!match || !setup || !player) return null;
    return (
      <section class={`side ${side}`} aria-label={t(`side.${side}`)} tabIndex={mind ? 0 : undefined}>
        {mind ? (
          <Thinker
            match={match}
            side={side}
            name={playerName(player)}
            note={player.kind === "opponent" ? difficultyText(t, setup.difficulty) : ""}
            mind={mind}
            isSilent={!session.overlays.showsThinkingOf(side)}
          />
        ) : (
          <Person side={side} name={player.name} />
        )}
      </section>
    );
  }

  return (
    <>
      {cardOf("left")}
      {cardOf("right")}
    </>
  );
}

/** @param {{ side: Side, name: string }} props */
function Person({ side, name }) {
  const { t, session, pulse } = useUi();
  pulse.watchEvents();
  const isYou = session.people.join() === side;
  const hits = session.match?.story().hits ?? 0;
  return (
    <div class={`thinker ${side}`}>
      <header>
        <Face rows={faceOf({})} />
        <b>{name || t(isYou ? "card.you" : `side.${side}`)}</b>
        {isYou && session.setup?.players.right && (
          <small class={hits >= catalogue.longRally ? "long" : ""}>{t("rally", { hits })}</small>
        )}
      </header>
    </div>
  );
}
