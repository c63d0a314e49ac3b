// Shows one screen at a time over the court.

/** @import { ComponentType } from "preact" */

import { useLayoutEffect } from "preact/hooks";
import { classes } from "../../../shared/ui/parts.jsx";
import { useFocusKeeper, useUi } from "../ui.js";
import { MenuFocus } from "./focus.js";
import { Help } from "./help.jsx";
import { Keys } from "./keys.jsx";
import { MatchMenu } from "./match.jsx";
import { Modes } from "./modes.jsx";
import { Over } from "./over.jsx";
import { Paused } from "./paused.jsx";
import { Confirm, Copy, Failed, Replace } from "./screens.jsx";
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
  match: MatchMenu,
  modes: Modes,
  help: Help,
  settings: SettingsScreen,
  keys: Keys,
  copy: Copy,
};

export function Menu() {
  const { session, navigation, plugins } = useUi();
  const { screen } = navigation;
  if (!screen) return null;
  const screens = Object.assign({}, SCREENS, ...plugins.map((plugin) => plugin.screens));
  const Screen = screens[`${screen}:${session.purpose?.kind}`] ?? screens[screen];
  return <Sheet key={screen} screen={screen} Screen={Screen} />;
}

/** @param {{ screen: string, Screen: ComponentType }} props */
function Sheet({ screen, Screen }) {
  const { t, root, navigation, guard, notify } = useUi();

  useLayoutEffect(() => {
    const isGameFocused = root.activeElement?.matches(".frame") && root.ownerDocument.hasFocus();
    if (isGameFocused) new MenuFocus(root).primary?.focus({ preventScroll: true });
  }, [root]);

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form
    <div
      ref={useFocusKeeper()}
      class={classes({ menu: true, page: navigation.isOnPage, guarded: guard.isUp.value })}
      part="menu"
      role="group"
      aria-label={t("menuLabel")}
      data-screen={screen}
      onPointerDown={() => guard.absorbs()}
      onClickCapture={() => notify("")}
    >
      <div class={`card ${screen}`}>
        <Screen />
      </div>
    </div>
  );
}
