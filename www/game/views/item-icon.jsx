import { catalogue } from "../../core/catalogue.js";
import { pixelPath } from "../../shared/ui/parts.jsx";

/** @param {{ name: string }} props */
export function ItemIcon({ name }) {
  const item = catalogue.items.find((item) => item.name === name);
  return (
    <svg class="item" viewBox="0 0 9 9" aria-hidden="true" style={{ background: item?.color }}>
      <path d={pixelPath(item?.icon ?? [], 1)} />
    </svg>
  );
}
