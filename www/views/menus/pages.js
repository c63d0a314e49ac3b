// Help, settings, and text to copy.

/** @import { Screen } from "./parts.js" */

import { catalogue } from "../../core/catalogue.js";
import { box, button, field, html } from "../../ui/dom.js";
import { itemIcon } from "../item-icon.js";
import { keyTable } from "../key-table.js";
import { showSpeed, speedList } from "../speed-list.js";
import { checkbox } from "../switches.js";
import { about, heading, primary, title } from "./parts.js";

/** @type {Screen} */
export function help({ t, settings, back }) {
  const items = catalogue.items.map(({ name }) =>
    html("li", {}, itemIcon(name), html("span", {}, html("b", {}, `${t(`item.${name}`)} `), t(`item.${name}.about`))),
  );
  return [
    heading(t("help"), primary(t("done"), back)),
    html(
      "ul",
      { class: "for-touch" },
      ...["touch", "touchTwo", "touchPower", "touchTools"].map((name) => html("li", {}, t(`help.${name}`))),
    ),
    box("for-keys", keyTable(t, settings.values.keys, true), about(t("help.steering")), about(t("help.devices"))),
    html("b", { class: "label" }, t("help.court")),
    ...["predictions", "score", "units", "power", "inspector"].map((name) => about(t(`help.court.${name}`))),
    html("b", { class: "label" }, t("help.items")),
    about(t("help.items.about")),
    html("ul", { class: "items" }, ...items),
  ];
}

/** @type {Screen} */
export function settings({ t, settings, notify, show, back, live }) {
  const loudness = html("span", { class: "amount", "aria-hidden": "true" });
  const showLoudness = () => loudness.replaceChildren(t("percent", { amount: Math.round(100 * volume.valueAsNumber) }));
  const volume = html("input", { type: "range", min: 0, max: 1, step: 0.1 });
  volume.addEventListener("input", showLoudness);
  volume.addEventListener("change", () => settings.choose("volume", volume.value));
  const speed = speedList(t, (speed) => settings.choose("speed", speed));
  live(() => {
    volume.value = String(settings.values.volume);
    showLoudness();
    showSpeed(t, speed, settings.values.speed);
  });
  const reset = () => {
    settings.reset();
    notify(t("resetDone"));
  };
  return [
    heading(t("settings"), button(t("reset"), reset), primary(t("done"), back)),
    field(t("volume"), loudness, volume),
    field(t("speed"), speed),
    about(t("speed.about")),
    field(t("guide"), checkbox(settings, "guide", live)),
    about(t("guide.about")),
    ...["footprints", "stats"].flatMap((name) => [
      field(t(`overlay.${name}`), checkbox(settings, name, live)),
      about(t(`overlay.${name}.about`)),
    ]),
    button(t("changeKeys"), () => show("keys")),
  ];
}

/** @type {Screen} */
export const copy = ({ t, detail: { text, reason }, back }) => [
  title(t("copyThis")),
  reason && about(reason),
  html(
    "textarea",
    { readonly: true, rows: 4, "aria-label": t("copyThis"), focus: (event) => event.target.select() },
    text,
  ),
  primary(t("done"), back),
];
