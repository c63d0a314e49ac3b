// The buttons that every game has, wherever it is embedded. They fade during play.

/** @import { ComponentProps } from "preact" */

import { useLayoutEffect } from "preact/hooks";
import { IconButton } from "./icons.jsx";
import { useUi } from "./ui.js";

export function Toolbar() {
  const { t, host, session, settings, navigation, notify } = useUi();
  const { isRunning } = session;
  const isMinimal = settings.values.controls === "minimal";
  if (isMinimal && navigation.screen) return null;
  const isMuted = settings.values.muted;

  function toggleFullscreen() {
    const change = host.matches(":fullscreen") ? host.ownerDocument.exitFullscreen() : host.requestFullscreen();
    change.catch(() => notify(t("error.fullscreen")));
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form
    <div class="toolbar" part="toolbar" role="group" aria-label={t("toolbar")}>
      {/* The pause screen has a Resume of its own. */}
      {(isRunning || (session.status === "paused" && !navigation.screen)) && (
        <Tool
          name="pause"
          label={t(isRunning ? "pause" : "resume")}
          icon={isRunning ? "pause" : "play"}
          onPress={() => session.toggle()}
        />
      )}
      {!isMinimal && (
        <Tool
          name="mute"
          label={t("action.mute")}
          icon={isMuted ? "muted" : "sound"}
          isOn={isMuted}
          onPress={() => settings.toggle("muted")}
        />
      )}
      {/* Two devices that share a match draw no overlay. */}
      {!isMinimal && session.canSeek && (
        <Tool
          name="predictions"
          label={t("overlay.predictions")}
          icon="predictions"
          isOn={session.overlays.has("predictions")}
          onPress={() => session.overlays.toggle("predictions")}
        />
      )}
      {!isMinimal && host.ownerDocument.fullscreenEnabled && (
        <Tool name="fullscreen" label={t("fullscreen")} icon="fullscreen" onPress={toggleFullscreen} />
      )}
    </div>
  );
}

/** @param {{ name: string, label: string, icon: ComponentProps<typeof IconButton>["icon"], isOn?: boolean, onPress: () => void }} props */
function Tool({ name, label, icon, isOn, onPress }) {
  const { focus, root } = useUi();
  // Pause goes as it is pressed, and the keys must not go with it.
  useLayoutEffect(
    () => () => {
      if (root.activeElement?.matches(`.toolbar .${name}`)) focus();
    },
    [],
  );
  /** @param {MouseEvent} event */
  function press(event) {
    // After a click or a tap, Space should pause rather than press this again.
    if (event.detail > 0) focus();
    onPress();
  }
  return <IconButton class={name} icon={icon} label={label} aria-pressed={isOn} onClick={press} />;
}
