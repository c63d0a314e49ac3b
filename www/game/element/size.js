// The `width` and `height` attributes. As on a video, they are hints that any of the host's CSS overrides.

import { catalogue } from "../../core/catalogue.js";

export const SIZE_ATTRIBUTES = /** @type {const} */ (["width", "height"]);

/** HTML reads the number at the start, and takes it for pixels unless a percent sign follows. @param {string | null} text */
function readDimension(text) {
  const [, amount, percent] = /^\s*(\d+(?:\.\d+)?)(%?)/.exec(text ?? "") ?? [];
  return amount === undefined ? undefined : { amount, unit: percent || "px" };
}

/** The rule for the host that its attributes stand for. @param {Element} host */
export function sizeRule(host) {
  const width = readDimension(host.getAttribute("width"));
  const height = readDimension(host.getAttribute("height"));
  const declarations = [];
  if (width) declarations.push(`width: ${width.amount}${width.unit}`);
  if (height) declarations.push(`height: ${height.amount}${height.unit}`);
  if (width?.unit === "px" && height?.unit === "px") {
    declarations.push(`aspect-ratio: ${width.amount} / ${height.amount}`);
  } else if (height && !width) {
    declarations.push(`aspect-ratio: ${catalogue.courtWidth} / ${catalogue.courtHeight}`);
  }
  return `:host { ${declarations.join("; ")} }`;
}
