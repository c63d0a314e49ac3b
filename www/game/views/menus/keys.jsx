// The screen for changing keys.

import { useSignal } from "@preact/signals";
import { Button } from "../../../shared/ui/parts.jsx";
import { canBind, DEFAULT_KEYS, keyLabel, rebind } from "../../settings/keys.js";
import { useUi } from "../ui.js";
import { bindingText } from "../wording.js";
import { Done, Heading } from "./parts.jsx";

export function Keys() {
  const { t, settings } = useUi();
  return (
    <>
      <Heading title={t("keys")}>
        <Button onClick={() => settings.choose("keys", DEFAULT_KEYS)}>{t("resetKeys")}</Button>
        <Done />
      </Heading>
      <div class="columns">
        {Object.keys(DEFAULT_KEYS).map((binding) => (
          <Binding key={binding} binding={binding} />
        ))}
      </div>
    </>
  );
}

/** @param {{ binding: string }} props */
function Binding({ binding }) {
  const { t, settings, notify } = useUi();
  const isWaiting = useSignal(false);
  const labelsOf = (/** @type {string} */ binding) =>
    settings.values.keys[binding].map((code) => keyLabel(t, code)).join(" / ");

  /** @param {string} code */
  function bind(code) {
    // Another tab may have changed other keys.
    settings.refresh();
    const { keys } = settings.values;
    const loser = Object.keys(keys).find((other) => other !== binding && keys[other].includes(code));
    settings.choose("keys", rebind(keys, binding, code));
    if (loser)
      notify(t("keySwapped", { key: keyLabel(t, code), action: bindingText(t, loser), keys: labelsOf(loser) }));
  }

  /** @param {KeyboardEvent} event */
  function takeKey(event) {
    if (!isWaiting.value || event.code === "Tab") return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    // Otherwise the release of Space would press the button again.
    event.currentTarget?.addEventListener("keyup", (release) => release.preventDefault(), { once: true });
    stopWaiting();
    if (canBind(event.code)) bind(event.code);
    else if (event.code !== "Escape") notify(t("keyReserved", { key: event.key }));
  }

  /** @param {{ currentTarget: HTMLElement }} event */
  function wait({ currentTarget }) {
    // Only the focused row can wait for a key, and Safari does not focus a button that is clicked.
    currentTarget.focus();
    isWaiting.value = true;
  }

  function stopWaiting() {
    isWaiting.value = false;
  }

  const text = isWaiting.value ? t("pressAKey") : labelsOf(binding);
  return (
    <div class="field">
      <span>{bindingText(t, binding)}</span>
      <Button
        aria-label={`${bindingText(t, binding).toLowerCase()}: ${text}`}
        onClick={wait}
        onKeyDown={takeKey}
        onBlur={stopWaiting}
      >
        {text}
      </Button>
    </div>
  );
}
