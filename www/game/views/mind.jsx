// The mind panel: each computer's face and sentence, with the figures and diagrams behind them.

/** @import { ComponentChildren } from "preact" */
/** @import { Mind as MindReport } from "#bindings" */
/** @import { Side } from "../../../types/core.js" */
/** @import { Match } from "../../core/match.js" */

import { useLayoutEffect, useRef } from "preact/hooks";
import { SIDES } from "../../core/checks.js";
import { Face } from "../../shared/ui/parts.jsx";
import { Legend } from "./legend.jsx";
import { useUi } from "./ui.js";
import { noteText, playerName } from "./wording.js";

/** A layer's units are drawn in rows of this many. */
const UNITS_PER_ROW = 16;

/** `controlsOf` gives what goes under a computer's name. @param {{ controlsOf?: (side: Side) => ComponentChildren }} props */
export function Mind({ controlsOf }) {
  const { t, session, pulse } = useUi();
  const { match } = session;
  const isOn = session.board.isOpen || session.overlays.has("predictions");
  if (!match || !isOn || !session.canSeek) return null;
  pulse.watchBeat();
  const minds = match.minds();
  const { players } = match.describe();
  const hasRival = Boolean(minds.left && minds.right);
  return (
    <section class="mind" aria-label={t("mind")}>
      {SIDES.map((side) => {
        const mind = minds[side];
        const player = players[side];
        if (!mind || !player) return null;
        const name = playerName(player);
        const note = hasRival ? t(`side.${side}`) : "";
        return (
          <Thinker key={side} match={match} side={side} name={name} note={note} mind={mind} hasFigures>
            {controlsOf?.(side)}
          </Thinker>
        );
      })}
      <Legend marks={minds.legend} players={players} />
    </section>
  );
}

/**
 * @param {object} props
 * @param {Match} props.match
 * @param {Side} props.side
 * @param {string} props.name
 * @param {string} props.note It goes under the name.
 * @param {MindReport} props.mind
 * @param {boolean} [props.isSilent] Only its face and its name are shown.
 * @param {boolean} [props.hasFigures] The numbers behind its thinking are shown too.
 * @param {ComponentChildren} [props.children]
 */
export function Thinker({ match, side, name, note, mind, isSilent = false, hasFigures = false, children }) {
  const ui = useUi();
  const { t, app } = ui;
  /** A bot's words are its author's, so they are shown as they are. @param {string} words */
  const translate = (words) => (!mind.isBot && app.words[words]) || words;
  /** @type {(bars: [string, number][]) => [string, number][]} */
  const translated = (bars) => bars.map(([label, value]) => [translate(label), value]);
  return (
    <div class={`thinker ${side}`} data-mood={mind.mood}>
      <header>
        <Face rows={mind.face} />
        <b>{name}</b>
        {note && <small>{note}</small>}
      </header>
      {children}
      {!isSilent && (
        <>
          <p class="line">{translate(mind.caption)}</p>
          {mind.timer !== null && <Bars class="timer" bars={[[t("mind.timer"), mind.timer]]} />}
          {mind.hasCamera && <Camera match={match} />}
          {hasFigures && mind.inputs.length > 0 && <Bars class="inputs" bars={translated(mind.inputs)} isSigned />}
          {mind.layers.length > 0 && <small aria-hidden="true">{t("mind.units")}</small>}
          {mind.layers.length > 0 && <Layers layers={mind.layers} />}
          {mind.bars.length > 0 && <Bars class="outputs" bars={translated(mind.bars)} />}
        </>
      )}
      {hasFigures && <p class="notes">{mind.notes.map((note) => noteText(ui, note)).join(" ")}</p>}
    </div>
  );
}

/** A signed bar grows either way from its middle. @param {{ class: string, bars: [string, number][], isSigned?: boolean }} props */
function Bars({ class: className, bars, isSigned = false }) {
  /** @param {number} value */
  const pathOf = (value) => (isSigned ? `M.5 0h${Math.max(-1, Math.min(value, 1)) / 2}v1H.5z` : `M0 0h${value}v1H0z`);
  return (
    <dl class={`bars ${className}`}>
      {bars.map(([label, value]) => (
        <>
          <dt>{label}</dt>
          <dd>
            <svg viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label={value.toFixed(2)}>
              <path d={pathOf(value)} />
            </svg>
          </dd>
        </>
      ))}
    </dl>
  );
}

/** A network's hidden units. Those that fire are lit. @param {{ layers: number[][] }} props */
function Layers({ layers }) {
  const { t } = useUi();
  const rowsPerLayer = Math.ceil(layers[0].length / UNITS_PER_ROW) + 0.5;
  const paths = { resting: "", firing: "" };
  for (const [depth, units] of layers.entries()) {
    for (const [index, value] of units.entries()) {
      const y = depth * rowsPerLayer + Math.floor(index / UNITS_PER_ROW);
      paths[value > 0 ? "firing" : "resting"] += `M${index % UNITS_PER_ROW} ${y}h.8v.8h-.8z`;
    }
  }
  return (
    <svg
      class="units"
      viewBox={`0 0 ${UNITS_PER_ROW} ${layers.length * rowsPerLayer - 0.5}`}
      role="img"
      aria-label={t("mind.units")}
    >
      <path class="resting" d={paths.resting} />
      <path class="firing" d={paths.firing} />
    </svg>
  );
}

/** @param {{ match: Match }} props */
function Camera({ match }) {
  const { t, session, pulse } = useUi();
  pulse.watchBeat();
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (context && match === session.match) match.renderCamera(context);
  });
  return (
    <figure class="camera">
      <canvas ref={canvas} width={160} height={120} />
      <figcaption>{t("mind.camera")}</figcaption>
    </figure>
  );
}
