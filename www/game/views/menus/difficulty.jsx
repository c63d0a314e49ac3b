/** @import { OpponentEntry } from "#bindings" */

import { catalogue } from "../../../core/catalogue.js";
import { Link } from "../../../shared/ui/parts.jsx";
import { useUi } from "../ui.js";
import { About, Section } from "./parts.jsx";

const NAMES = /** @type {const} */ (["easy", "normal", "hard"]);
/** The level after which each name comes. docs/ladder.md compares how hard they are. */
const LEVEL_BEFORE = { easy: 5, normal: 10, hard: 18 };
const LEVELS = Array.from({ length: catalogue.maxLevel }, (_, index) => index + 1);
/** Every level, with the three names among them. */
const STOPS = LEVELS.flatMap((level) => [`${level}`, ...NAMES.filter((name) => LEVEL_BEFORE[name] === level)]);

/** @param {{ opponent: OpponentEntry | undefined }} props */
export function Difficulty({ opponent }) {
  const { t, settings } = useUi();
  const { difficulty } = settings.values;
  const name = NAMES.find((name) => name === difficulty);
  const value = name ? t(`difficulty.${name}`) : `${t("level")} ${difficulty}`;
  const placeOf = (/** @type {string} */ stop) => `${(100 * STOPS.indexOf(stop)) / (STOPS.length - 1)}%`;
  return (
    <Section label={`${t("difficulty")}: ${value}`}>
      <input
        type="range"
        min={0}
        max={STOPS.length - 1}
        value={STOPS.indexOf(difficulty)}
        aria-label={t("difficulty")}
        aria-valuetext={value}
        onInput={(event) => settings.choose("difficulty", STOPS[event.currentTarget.valueAsNumber])}
      />
      <div class="stops">
        {NAMES.map((stop) => (
          <Link
            key={stop}
            style={{ left: placeOf(stop) }}
            aria-current={stop === name}
            onClick={() => settings.choose("difficulty", stop)}
          >
            {t(`difficulty.${stop}`)}
          </Link>
        ))}
      </div>
      <About>{name && opponent && !opponent.hasPresets && t("difficulty.about", { name: opponent.title })}</About>
    </Section>
  );
}
