// Who returns this ball: the real opponent, and up to three others as ghosts.

import { catalogue, opponentOf } from "../../core/catalogue.js";
import { IconButton } from "../../game/views/icons.jsx";
import { BY_STRENGTH } from "../../game/views/menus/strength.jsx";
import { useUi } from "../../game/views/ui.js";
import { percentOf, playerName, titleOf } from "../../game/views/wording.js";
import { Face, Select } from "../../shared/ui/parts.jsx";
import { watch } from "../../shared/ui/watch.js";

export function Comparison() {
  const { t, session, study, pulse, focus } = useUi();
  watch(study);
  pulse.watchBeat();
  const { match, board, setup } = session;
  if (!match || !setup) return null;
  const { receiver, ghosts } = match.findings();
  const player = setup.players[receiver];
  const compared = board.compared.split(" ").filter(Boolean);
  const others = BY_STRENGTH.filter(({ name }) => !compared.includes(name) && name !== player?.option);
  const oddsText = (/** @type {number | null | undefined} */ chance) =>
    typeof chance === "number" ? percentOf(t, chance) : "…";

  /** The control that was used may go, so the game takes the focus. @param {string[]} opponents */
  function compare(opponents) {
    if (opponents.length < compared.length || opponents.length === catalogue.ghostColors.length) focus();
    board.compare(opponents);
  }

  return (
    <div class="comparison">
      <p class="about">{t("board.who")}</p>
      <ul>
        {player?.kind === "opponent" && (
          <li style={{ "--owner": `var(--${receiver})` }}>
            <Face rows={opponentOf(player.option)?.face ?? []} />
            <span>{playerName(player)}</span>
            <b>{oddsText(match.openingChance(receiver))}</b>
          </li>
        )}
        {compared.map((option, index) => (
          <li key={index} style={{ "--owner": `var(--${catalogue.ghostColors[index]})` }}>
            <Face rows={opponentOf(option)?.face ?? []} />
            <span>{titleOf(option)}</span>
            <b>{oddsText(ghosts[index])}</b>
            <IconButton
              icon="close"
              label={t("board.remove", { name: titleOf(option) })}
              onClick={() => compare(compared.filter((_, other) => other !== index))}
            />
          </li>
        ))}
      </ul>
      {compared.length < catalogue.ghostColors.length && (
        <Select
          choices={[["", `+ ${t("board.compare")}`], ...others.map(({ name, title }) => [name, title])]}
          value=""
          label={t("board.compare")}
          onChoose={(name) => compare([...compared, name])}
        />
      )}
    </div>
  );
}
