// The controls that change an opponent, and the two other ways to look at its ball.

/** @import { Side } from "../../../types/core.js" */
/** @import { Key } from "../../shared/messages/index.js" */

import { opponentOf } from "../../core/catalogue.js";
import { BY_STRENGTH } from "../../game/views/menus/strength.jsx";
import { useUi } from "../../game/views/ui.js";
import { percentOf } from "../../game/views/wording.js";
import { Button, Select } from "../../shared/ui/parts.jsx";

/** A slider's step, by its parameter's unit. @type {Record<string, number>} */
const STEPS = { seconds: 0.05, units: 5, probability: 0.01, bounces: 1 };

/** @param {{ side: Side }} props */
export function Sliders({ side }) {
  const { t, app, session } = useUi();
  const { match, board, setup } = session;
  const opponent = opponentOf(setup?.players[side]?.option ?? "");
  if (!match || !opponent) return null;
  const values = match.parameters(side).map((value) => Math.round(100 * value) / 100);

  /** Every parameter is given its present value, so that only the one that moves makes a difference. @type {(moved: number, value: number) => void} */
  const slide = (moved, value) => {
    const pairs = opponent.parameters.map(({ name }, index) => `${name}=${index === moved ? value : values[index]}`);
    board.drag({ [side]: `${opponent.name}:${pairs.join(",")}` });
  };

  /** @type {(value: number, unit: string) => string} */
  function textOf(value, unit) {
    if (unit === "probability") return percentOf(t, value);
    return `${value.toLocaleString(app.language)}${unit === "seconds" ? " s" : ""}`;
  }

  return (
    <div class="sliders">
      <Select
        choices={BY_STRENGTH.map(({ name, title }) => [name, title])}
        value={opponent.name}
        label={`${t("rival")}: ${t(`side.${side}`)}`}
        onChoose={(name) => board.edit({ [side]: name })}
      />
      {values.map((value, index) => {
        const { name, min, max, unit } = opponent.parameters[index];
        const label = t(/** @type {Key} */ (`parameter.${name}`), {}, name);
        return (
          <label key={name}>
            <span>{label}</span>
            <b aria-hidden="true">{textOf(value, unit)}</b>
            <input
              type="range"
              min={min}
              max={max}
              step={STEPS[unit]}
              value={value}
              aria-valuetext={textOf(value, unit)}
              onInput={(event) => slide(index, event.currentTarget.valueAsNumber)}
              onChange={() => board.letGo()}
              // A slider that is dragged away and back again fires no `change`.
              onPointerUp={() => board.letGo()}
            />
          </label>
        );
      })}
    </div>
  );
}

export function Lenses() {
  const { t, session } = useUi();
  const { overlays, board, setup } = session;
  const hasComputer = Object.values(setup?.players ?? {}).some((player) => player && player.kind !== "person");
  const names = /** @type {const} */ (["misses", "unfolded"]).filter((name) => hasComputer || name !== "misses");
  return (
    <div class="lenses">
      <div class="segments">
        {names.map((name) => (
          <Button key={name} aria-pressed={overlays.has(name)} onClick={() => board.toggleOverlay(name)}>
            {t(`overlay.${name}`)}
          </Button>
        ))}
      </div>
      {names.map((name) => overlays.has(name) && <p class="about">{t(`overlay.${name}.about`)}</p>)}
    </div>
  );
}
