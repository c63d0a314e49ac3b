// The pause screen. It stands beside the court or in the toolbar's row, so that every mark stays in sight.

/** @import { ComponentChildren } from "preact" */

import { Button } from "../../../shared/ui/parts.jsx";
import { IconButton } from "../icons.jsx";
import { useUi } from "../ui.js";
import { matchText } from "../wording.js";
import { About, Opener } from "./parts.jsx";

/**
 * @param {object} props
 * @param {ComponentChildren} [props.advice] It is shown where there is room.
 * @param {ComponentChildren} [props.children] They must be seen, so with any, the screen is a card over the court.
 * @param {boolean} [props.canResume]
 */
export function Paused({ advice, children, canResume = true }) {
  const ui = useUi();
  const { t, session, settings, navigation } = ui;
  const { isReplay, match } = session;
  const isFull = settings.values.controls === "full";

  return (
    <>
      <div class="preface">
        <p class="title">{t(isReplay ? "replay" : "paused")}</p>
        <About>{matchText(ui)}</About>
        {advice}
      </div>
      {children && <div class="urgent">{children}</div>}
      <div class="actions">
        <IconButton
          class="primary"
          icon="play"
          label={t(isReplay && match?.tick === 0 ? "play" : "resume")}
          disabled={!canResume}
          onClick={() => session.play()}
        />
        {isFull && session.canSeek && (
          <IconButton icon="board" label={t("inspect")} onClick={() => session.board.open()} />
        )}
        {isFull && (
          <>
            <Opener screen="settings" class="extra">
              {t("settings")}
            </Opener>
            <Button class="extra" onClick={navigation.quit}>
              {t("quit")}
            </Button>
            <IconButton icon="more" label={t("more")} onClick={() => navigation.show("match")} />
          </>
        )}
      </div>
    </>
  );
}
