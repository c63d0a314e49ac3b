// The buttons that every game has, wherever it is embedded. They fade during play.

import { Button, Drawing } from "../../shared/ui/parts.jsx";
import { useFocusKeeper, useUi } from "./ui.js";

const SPEAKER = "M3 8v4h3l4 4V4L6 8z";
const ICONS = {
  pause: "M7 4v12M13 4v12",
  play: "M6 4v12l10-6z",
  sound: `${SPEAKER}M13 7q2 3 0 6M15.5 5q3.5 5 0 10`,
  muted: `${SPEAKER}M13 8l4 4m0-4l-4 4`,
  predictions: "M1 10q9-11 18 0-9 11-18 0zM9 9h2v2H9z",
  fullscreen: "M3 8V3h5M12 3h5v5M17 12v5h-5M8 17H3v-5",
};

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
      {(isRunning || session.status === "paused") && (
        <Tool
          name="pause"
          label={t(isRunning ? "pause" : "resume")}
          icon={isRunning ? ICONS.pause : ICONS.play}
          onPress={() => session.toggle()}
        />
      )}
      {!isMinimal && (
        <Tool
          name="mute"
          label={t("action.mute")}
          icon={isMuted ? ICONS.muted : ICONS.sound}
          isOn={isMuted}
          onPress={() => settings.toggle("muted")}
        />
      )}
      {/* Two devices that share a match draw no overlay. */}
      {!isMinimal && session.canSeek && (
        <Tool
          name="predictions"
          label={t("overlay.predictions")}
          icon={ICONS.predictions}
          isOn={session.overlays.has("predictions")}
          onPress={() => session.overlays.toggle("predictions")}
        />
      )}
      {!isMinimal && host.ownerDocument.fullscreenEnabled && (
        <Tool name="fullscreen" label={t("fullscreen")} icon={ICONS.fullscreen} onPress={toggleFullscreen} />
      )}
    </div>
  );
}

/** @param {{ name: string, label: string, icon: string, isOn?: boolean, onPress: () => void }} props */
function Tool({ name, label, icon, isOn, onPress }) {
  const { focus } = useUi();
  /** @param {MouseEvent} event */
  function press(event) {
    // After a click or a tap, Space should pause rather than press this again.
    if (event.detail > 0) focus();
    onPress();
  }
  return (
    <Button class={name} title={label} aria-label={label} aria-pressed={isOn} onClick={press} ref={useFocusKeeper()}>
      <Drawing class="icon" size="20 20" path={icon} />
    </Button>
  );
}
