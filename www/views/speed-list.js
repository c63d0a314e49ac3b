// The list of game speeds, for the settings and the inspector.

/** @import { Translate } from "../messages/index.js" */

import { html, select } from "../ui/dom.js";

const SPEEDS = [0.1, 0.25, 0.5, 0.75, 1, 2, 4];

/** @type {(t: Translate, choose: (speed: string) => void) => HTMLSelectElement} */
export const speedList = (t, choose) =>
  select(
    SPEEDS.map((speed) => [String(speed), t("speedTimes", { speed })]),
    "1",
    choose,
  );

/** An attribute can give a speed that is not in the list. @type {(t: Translate, list: HTMLSelectElement, speed: number) => void} */
export function showSpeed(t, list, speed) {
  const options = [...list.options];
  if (!options.some(({ value }) => Number(value) === speed)) {
    list.add(
      html("option", { value: speed }, t("speedTimes", { speed })),
      options.find(({ value }) => Number(value) > speed),
    );
  }
  list.value = String(speed);
}
