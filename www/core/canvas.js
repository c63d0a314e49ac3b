/** @import { decodeShapes } from "./decode.js" */

/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context */

/** The length of a dash, as a share of the canvas's longer side. */
const DASH = 0.01;

/**
 * Paints the whole canvas. `palette` holds a CSS colour for each of Rust's `Color`, background first.
 * @type {(context: Context, shapes: ReturnType<typeof decodeShapes>, palette: string[]) => void}
 */
export function paint(context, shapes, palette) {
  const current = { color: 0, opacity: 1 };
  Object.assign(context, { fillStyle: palette[0], globalAlpha: 1, textBaseline: "top" });
  // Clearing first lets the background be see-through.
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  for (const { form, color, opacity, stroke, x, y, width, height, text } of shapes) {
    // A canvas parses a colour each time that it is set, even to the same one.
    if (color !== current.color) context.fillStyle = palette[color];
    if (opacity !== current.opacity) context.globalAlpha = opacity;
    [current.color, current.opacity] = [color, opacity];
    if (form === "block") context.fillRect(x, y, width, height);
    else if (form === "text") {
      context.font = `600 ${Math.round(height)}px system-ui,sans-serif`;
      context.textAlign = width < 0 ? "right" : "left";
      context.fillText(text, x, y, Math.abs(width));
    } else {
      context.beginPath();
      if (form === "outline") context.rect(x, y, width, height);
      else if (form === "ring") context.arc(x + width / 2, y + height / 2, Math.abs(width) / 2, 0, 2 * Math.PI);
      else {
        context.moveTo(x, y);
        context.lineTo(x + width, y + height);
      }
      context.setLineDash(form === "dashes" ? [DASH * Math.max(context.canvas.width, context.canvas.height)] : []);
      Object.assign(context, { lineWidth: stroke, strokeStyle: palette[color] }).stroke();
    }
  }
}
