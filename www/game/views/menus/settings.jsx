import { Button, Checkbox, Field } from "../../../shared/ui/parts.jsx";
import { LOOKS } from "../../settings/settings.js";
import { Slot } from "../slot.jsx";
import { SpeedList } from "../speed-list.jsx";
import { useUi } from "../ui.js";
import { About, Done, Heading, Opener } from "./parts.jsx";

const OVERLAYS = /** @type {const} */ (["odds", "landing", "footprints", "stats"]);

export function SettingsScreen() {
  const { t, session, settings, notify } = useUi();
  const { volume, speed, muted, guide, look } = settings.values;

  function reset() {
    settings.reset();
    notify(t("resetDone"));
  }

  return (
    <>
      <Heading title={t("settings")}>
        <Button onClick={reset}>{t("reset")}</Button>
        <Done />
      </Heading>
      <Slot name="settings" />
      <Field label={t("look")}>
        <select value={look} onChange={(event) => settings.choose("look", event.currentTarget.value)}>
          {LOOKS.map((name) => (
            <option value={name}>{name === "standard" ? t("look.standard") : name}</option>
          ))}
        </select>
      </Field>
      <Checkbox label={t("sound")} checked={!muted} onToggle={() => settings.toggle("muted")} />
      <Field label={t("volume")}>
        <span class="amount" aria-hidden="true">
          {t("percent", { amount: Math.round(100 * volume) })}
        </span>
        <input
          type="range"
          min={0}
          max={1}
          step={0.1}
          value={volume}
          onInput={(event) => settings.choose("volume", event.currentTarget.value)}
        />
      </Field>
      <Field label={t("speed")}>
        <SpeedList speed={speed} onChoose={(speed) => settings.choose("speed", speed)} />
      </Field>
      <About>{t("speed.about")}</About>
      {OVERLAYS.map((name) => (
        <>
          <Checkbox
            label={t(`overlay.${name}`)}
            checked={session.overlays.has(name)}
            onToggle={() => session.overlays.toggle(name)}
          />
          <About>{t(`overlay.${name}.about`)}</About>
        </>
      ))}
      <Checkbox label={t("guide")} checked={guide} onToggle={() => settings.toggle("guide")} />
      <About>{t("guide.about")}</About>
      <Opener screen="keys">{t("changeKeys")}</Opener>
    </>
  );
}
