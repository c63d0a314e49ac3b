// Shows one screen at a time over the court.

/** @import { ComponentType } from "preact" */

import { useLayoutEffect } from "preact/hooks";
import { classes } from "../../../shared/ui/parts.jsx";
import { Mind } from "../mind.jsx";
import { useFocusKeeper, useUi } from "../ui.js";
import { MenuFocus } from "./focus.js";
import { Help } from "./help.jsx";
import { Keys } from "./keys.jsx";
import { Modes } from "./modes.jsx";
import { Over } from "./over.jsx";
import { Confirm, Copy, Failed, Paused, Replace } from "./screens.jsx";
import { SettingsScreen } from "./settings.jsx";
import { More, Title } from "./title.jsx";

/** @type {Record<string, ComponentType>} */
const SCREENS = {
  failed: Failed,
  start: Title,
  more: More,
  paused: Paused,
  confirm: Confirm,
  replace: Replace,
  over: Over,
  modes: Modes,
  help: Help,
  settings: SettingsScreen,
  keys: Keys,
  copy: Copy,
};

/** `hasMind` puts the mind panel in the pause screen, for a box with no room beside the court. @param {{ hasMind?: boolean }} props */
export function Menu({ hasMind = false }) {
  const { session, navigation, plugins } = useUi();
  const { screen } = navigation;
  if (!screen) return null;
  const screens = Object.assign({}, SCREENS, ...plugins.map((plugin) => plugin.screens));
  const Screen = screens[`${screen}:${session.purpose?.kind}`] ?? screens[screen];
  return <Sheet key={screen} screen={screen} Screen={Screen} hasMind={hasMind && screen === "paused"} />;
}

/** @param {{ screen: string, Screen: ComponentType, hasMind: boolean }} props */
function Sheet({ screen, Screen, hasMind }) {
  const { t, root, session, settings, navigation, guard, notify } = useUi();

  useLayoutEffect(() => {
    const isGameFocused = root.activeElement?.matches(".frame") && root.ownerDocument.hasFocus();
    if (isGameFocused) new MenuFocus(root).primary?.focus({ preventScroll: true });
  }, [root]);

  const showsMind =
    hasMind && session.canSeek && session.overlays.has("predictions") && settings.values.controls === "full";
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form
    <div
      ref={useFocusKeeper()}
      class={classes({ menu: true, page: navigation.isOnPage, guarded: guard.isUp.value })}
      part="menu"
      role="group"
      aria-label={t("menuLabel")}
      data-screen={screen}
      data-receiver={Number(session.match?.state().ball.dx) < 0 ? "left" : "right"}
      onPointerDown={() => guard.absorbs()}
      onClickCapture={() => notify("")}
    >
      <div class={`card ${screen}`}>
        <Screen />
        {showsMind && (
          <details>
            <summary>{t("mind")}</summary>
            <Mind />
          </details>
        )}
      </div>
    </div>
  );
}
