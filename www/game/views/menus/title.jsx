// The title, and the screen behind its one way to everything else.

/** @import { Side } from "../../../../types/core.js" */
/** @import { Ui } from "../context.js" */

import { useSignal } from "@preact/signals";
import { modeOf } from "../../../core/catalogue.js";
import { isOwnAi } from "../../../core/seat.js";
import { Button, Drawing, Primary } from "../../../shared/ui/parts.jsx";
import { Slot } from "../slot.jsx";
import { useUi } from "../ui.js";
import { bestText, setupText, titleOf } from "../wording.js";
import { About, Done, Heading, Opener } from "./parts.jsx";

const LOGO = [
  "M0 0h4v3H1v2H0zM1 1v1h2V1z",
  "M5 0h4v5H5zM6 1v3h2V1z",
  "M10 0h1v5h-1zM11 1h1v1h-1zM12 2h1v1h-1zM13 3h1v1h-1zM14 0h1v5h-1z",
  "M16 0h4v1h-3v3h2V3h-1V2h2v3h-4z",
].join("");

/** It is painted before the core has arrived, and a press waits for that. */
export function Title() {
  const ui = useUi();
  const { t, session, settings, plugins, whenLoaded } = ui;
  const isWaiting = useSignal(false);
  const { mode, controls } = settings.values;
  const { hasRightSide } = modeOf(mode);
  const summary = setupText(t, mode, chosenName(ui, "left"), hasRightSide ? chosenName(ui, "right") : undefined);
  const firstMatch = plugins.map((plugin) => plugin.firstMatch?.()).find(Boolean);
  const setup = firstMatch?.text ?? [summary, !hasRightSide && bestText(ui)].filter(Boolean).join(" · ");

  function play() {
    isWaiting.value = true;
    whenLoaded(() => (firstMatch ? firstMatch.start() : session.play()));
  }

  return (
    <>
      <Drawing class="logo" size="20 5" path={LOGO} />
      {controls === "full" && <p class="tagline">{t("tagline")}</p>}
      <Primary onClick={play}>{t("play")}</Primary>
      {controls === "full" && !isWaiting.value ? (
        <Opener screen="modes" class="link setup">
          {setup}
        </Opener>
      ) : (
        <About>{isWaiting.value ? t("loading") : setup}</About>
      )}
      {controls === "full" && (
        <div class="entries">
          <Slot name="title" />
          <Opener screen="more">{t("more")}</Opener>
        </div>
      )}
    </>
  );
}

/** Who would have a side in free play. It is empty for a person with no name. @type {(ui: Ui, side: Side) => string} */
export function chosenName({ t, session, settings }, side) {
  const seat = session.lineup.playing(side);
  if (isOwnAi(seat)) return seat.name || settings.values[`${side}Name`] || t(seat.network ? "network" : "bot");
  return seat.name || titleOf(seat.opponent ?? "");
}

export function More() {
  const { t, session, settings, sharing } = useUi();
  /** @param {0 | 1 | 2} people */
  const shortcut = (people) => (
    <Button aria-keyshortcuts={`${people}`} onClick={() => session.startWith(people)}>
      <span class="shortcut" aria-hidden="true">
        {people}
      </span>{" "}
      {t(`players${people}`)}
    </Button>
  );
  return (
    <>
      <Heading title={t("more")}>
        <Done />
      </Heading>
      <div class="tiles">
        {shortcut(1)}
        {modeOf(settings.values.mode).hasRightSide && shortcut(2)}
        {shortcut(0)}
      </div>
      <div class="tiles">
        <Opener screen="modes">{t("modes")}</Opener>
        <Opener screen="help">{t("help")}</Opener>
        <Opener screen="settings">{t("settings")}</Opener>
        <Button onClick={sharing.pickReplay}>{t("openReplay")}</Button>
      </div>
      <Slot name="more" />
    </>
  );
}
