// The ways into puzzles: the title, a link, and a rung's practice. The rest is downloaded at its first use.

/** @import { Tone } from "../../game/audio/tones.js" */
/** @import { Uses } from "../../game/views/needs.js" */
/** @import { Plugin } from "../../game/views/plugin.js" */

import { catalogue } from "../../core/catalogue.js";
import { useUi } from "../../game/views/ui.js";
import { Button } from "../../shared/ui/parts.jsx";
import { parameter } from "../../shared/util/address.js";
import { onDemand } from "../../site/on-demand.js";
import { bestStreak } from "./streak.js";

/** @type {(needs: Uses<"t" | "session" | "navigation" | "whenLoaded" | "addPlugin"> & { playTune: (tone: Tone) => void }) => Plugin} */
export function puzzlesFeature({ t, session, navigation, whenLoaded, addPlugin, playTune }) {
  const withRoom = onDemand({ t, navigation, whenLoaded }, "error.part", async () => {
    const { installRoom } = await import("./puzzle-room.jsx");
    return installRoom({ session, navigation, playTune }, addPlugin);
  });

  /** A link of version 1 is a bare number. A later one will have its version and a dot before that. */
  function openAddress() {
    const text = parameter("puzzle");
    if (text === undefined || location.hash) return false;
    const [, version, digits] = /^\s*(?:(\d+)\.(?=\d))?(\d*)/.exec(text) ?? [];
    const number = Number(digits);
    if (version && version !== "1") navigation.notify(t("puzzle.newer"));
    else if (number < 1 || number > catalogue.maxPuzzle) navigation.notify(t("puzzle.unknown"));
    else withRoom((room) => room.openShared(number));
    return true;
  }

  function Entry() {
    const { t } = useUi();
    const best = bestStreak();
    return (
      <Button class="spare" onClick={() => withRoom((room) => room.startStreak())}>
        {t("puzzles")}
        {best > 0 && <small class="tally" role="img" aria-label={t("best", { score: best })}>{` ${best}`}</small>}
      </Button>
    );
  }

  return {
    slots: { title: Entry, more: Entry },
    openAddress,
    practise: (lesson) => withRoom((room) => room.practise(lesson)),
  };
}
