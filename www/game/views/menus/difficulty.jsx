import { catalogue, opponentOf } from "../../../core/catalogue.js";
import { Link } from "../../../shared/ui/parts.jsx";
import { useUi } from "../ui.js";
import { difficultyText } from "../wording.js";
import { Section } from "./parts.jsx";

const NAMES = /** @type {const} */ (["easy", "normal", "hard"]);
/** The level after which each name comes. docs/ladder.md compares how hard they are. */
const LEVEL_BEFORE = { easy: 3, normal: 10, hard: 18 };
const LEVELS = Array.from({ length: catalogue.maxLevel }, (_, index) => index + 1);

/** It offers only what would make a difference to one of the chosen opponents. */
export function Difficulty() {
  const { t, session, settings } = useUi();
  const { lineup } = session;
  const opponents = lineup.sides.flatMap((side) => opponentOf(lineup.playing(side).opponent ?? "") ?? []);
  if (opponents.length === 0) return null;
  const names = NAMES.filter((name) => name !== "hard" || opponents.some(({ hasPresets }) => hasPresets));
  const stops = LEVELS.flatMap((level) => [`${level}`, ...names.filter((name) => LEVEL_BEFORE[name] === level)]);
  const difficulty = stops.includes(settings.values.difficulty) ? settings.values.difficulty : "normal";
  const name = NAMES.find((name) => name === difficulty);
  const value = difficultyText(t, difficulty);
  const placeOf = (/** @type {string} */ stop) => `${(100 * stops.indexOf(stop)) / (stops.length - 1)}%`;
  return (
    <Section label={`${t("difficulty")}: ${value}`}>
      <input
        type="range"
        min={0}
        max={stops.length - 1}
        value={stops.indexOf(difficulty)}
        aria-label={t("difficulty")}
        aria-valuetext={value}
        onInput={(event) => settings.choose("difficulty", stops[event.currentTarget.valueAsNumber])}
      />
      <div class="stops">
        {names.map((stop) => (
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
    </Section>
  );
}
