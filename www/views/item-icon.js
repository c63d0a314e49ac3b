import { catalogue } from "../core/catalogue.js";
import { drawing } from "../ui/dom.js";

/** @param {string} name */
export function itemIcon(name) {
  const item = catalogue.items.find((item) => item.name === name);
  const cells = item?.icon.flatMap((row, y) =>
    [0, 1, 2, 3, 4, 5, 6].map((x) => (row & (64 >> x) ? `M${x + 1} ${y + 1}h1v1h-1z` : "")),
  );
  const icon = drawing("item", "9 9", cells?.join("") ?? "");
  icon.style.background = item?.color ?? "";
  return icon;
}
