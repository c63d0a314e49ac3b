/** @import { Side } from "../../../types/core.js" */
/** @import { Slots } from "./plugin.js" */

import { useUi } from "./ui.js";

/** Whatever the plugins put in one place. @param {{ name: keyof Slots, side?: Side }} props */
export function Slot({ name, side = "left" }) {
  const views = useUi().plugins.flatMap(({ slots }) => slots?.[name] ?? []);
  return (
    <>
      {views.map((View) => (
        <View key={View} side={side} />
      ))}
    </>
  );
}
