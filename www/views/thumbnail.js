import { exhibition } from "../core/exhibition.js";
import { html } from "../ui/dom.js";

/** Each picture that has been drawn, by its options. @type {Map<string, HTMLCanvasElement>} */
const drawn = new Map();

/**
 * A small picture of a real match with these options.
 * @param {Record<string, unknown>} options
 */
export function thumbnail(options) {
  const blank = () => html("canvas", { class: "thumbnail", width: 320, height: 240, "aria-hidden": "true" });
  const key = JSON.stringify(options);
  const original = drawn.get(key) ?? blank();
  const context = !drawn.has(key) && original.getContext("2d");
  if (context) {
    const match = exhibition(options);
    match.render(context, { colors: {}, turned: false, feedback: false, textSize: 0 });
    match.free();
    drawn.set(key, original);
  }
  const copy = blank();
  copy.getContext("2d")?.drawImage(original, 0, 0);
  return copy;
}
