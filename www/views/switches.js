/** @import { Settings } from "../settings/settings.js" */

import { html } from "../ui/dom.js";

/**
 * A checkbox for an overlay, the sound or the audio guide. `live` keeps it in step with the settings.
 * @type {(settings: Settings, name: string, live: (update: () => void) => void) => HTMLElement}
 */
export function checkbox(settings, name, live) {
  const input = html("input", { type: "checkbox", change: () => settings.toggle(name) });
  live(() => Object.assign(input, { checked: name === "muted" ? !settings.isOn(name) : settings.isOn(name) }));
  return input;
}
