/** @import { Description, Minds } from "#bindings" */

import { SIDES } from "../../core/checks.js";
import { Drawing } from "../../shared/ui/parts.jsx";
import { useUi } from "./ui.js";
import { playerName } from "./wording.js";

/** Each kind of mark, drawn as on the court. @type {Record<string, string>} */
const GLYPHS = {
  path: "M0 6h8a4 4 0 1 1 8 0 4 4 0 1 1-8 0",
  line: "M0 6h4m3 0h4m3 0h4",
  plan: "M1 6h16",
  option: "M1 6h16",
  aim: "M3 3l12-3M3 6h13M3 9l12 3",
  reach: "M9 0v12",
  level: "M1 6h2m5 0h2m5 0h2",
  threshold: "M9 0v3m0 6v3",
  arrow: "M1 6h15m-5-4 5 4-5 4",
  heading: "M1 6h12m0-2h3v4h-3z",
  gap: "M5 1h8M9 1v10M5 11h8",
  guess: "M6 1h6v10H6z",
  cone: "M1 6l16-5v10z",
  chance: "M3 6h12",
  cross: "M5 2l8 8m0-8-8 8",
  spot: "M7 4h4v4H7z",
  sights: "M3 6h3m6 0h3M9 0v3m0 6v3",
  box: "M2 2h14v8H2z",
  scenery: "M2 2h14v8H2z",
};

/** Says what each mark means, under its owner's name. @param {{ marks: Minds["legend"], players: Description["players"] }} props */
export function Legend({ marks, players }) {
  const { t, app } = useUi();
  if (marks.length === 0) return null;
  const hasTwoOwners = SIDES.every((side) => marks.some(({ owner }) => owner === side));

  /** @param {"left" | "right" | null} side */
  function entriesOf(side) {
    const own = marks.filter(({ owner }) => owner === side);
    const player = side && players[side];
    return (
      <>
        {player && hasTwoOwners && (
          <li class="owner">{t("legend.owner", { name: playerName(player), side: t(`side.${side}`) })}</li>
        )}
        {own.map(({ glyph, meaning }) => (
          <li key={meaning}>
            <Drawing class={["glyph", glyph, side].filter(Boolean).join(" ")} size="18 12" path={GLYPHS[glyph]} />
            {app.words[meaning] ?? meaning}
          </li>
        ))}
      </>
    );
  }

  return (
    <ul class="legend" part="legend" aria-label={t("legend")}>
      {[null, ...SIDES].map(entriesOf)}
    </ul>
  );
}
