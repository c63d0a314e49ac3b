// The opponents' faces, beside the title's demonstration, in which the chosen one plays.

import { opponentOf } from "../../../core/catalogue.js";
import { seatFromOption } from "../../../core/seat.js";
import { Face } from "../../../shared/ui/parts.jsx";
import { useUi } from "../ui.js";
import { BY_STRENGTH, Strength } from "./strength.jsx";

export function Rivals() {
  const { t, session, backdrop } = useUi();
  const chosen = opponentOf(session.lineup.playing("right").opponent ?? "");

  /** @param {string} name */
  function choose(name) {
    session.lineup.choose("right", seatFromOption(name));
    backdrop.stir();
  }

  return (
    <section class="rivals">
      {chosen && (
        <div class="thinker right">
          <header>
            <Face rows={chosen.face} />
            <b>{chosen.title}</b>
            <Strength strength={chosen.strength} />
          </header>
          <p class="about">{t(`opponent.${chosen.name}`, {}, chosen.about)}</p>
        </div>
      )}
      <div class="faces" role="radiogroup" aria-label={t("rival")}>
        {BY_STRENGTH.map(({ name, title, face }) => (
          <label key={name} title={title}>
            <input
              type="radio"
              name="rival"
              aria-label={title}
              checked={name === chosen?.name}
              onChange={() => choose(name)}
            />
            <Face rows={face} />
          </label>
        ))}
      </div>
    </section>
  );
}
