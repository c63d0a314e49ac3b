// Contrast, as WCAG 2 defines it.

/** Text needs 4.5 to 1, and shapes 3 to 1. @type {Record<string, number>} */
export const MIN_CONTRAST = {
  foreground: 4.5,
  accent: 4.5,
  left: 3,
  right: 3,
  ball: 3,
};

/** A computed colour, such as `rgb(11, 114, 133)`, as `#0b7285`. @param {string} color */
export function toHex(color) {
  const channels = color.match(/\d+/g)?.slice(0, 3) ?? [];
  return `#${channels.map((channel) => Number(channel).toString(16).padStart(2, "0")).join("")}`;
}

/** @param {number} channel From 0 to 1. */
const toLinear = (channel) => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);

/** @param {string} color Such as `#0b7285`. */
function luminance(color) {
  const channels = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16) / 255);
  const [red, green, blue] = channels.map(toLinear);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** @type {(first: string, second: string) => number} */
export function contrast(first, second) {
  const [dark, light] = [luminance(first), luminance(second)].sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}
