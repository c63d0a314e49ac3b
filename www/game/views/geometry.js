// Where a box really is on the screen, under whatever transforms and zoom a host has put on it.
// A bounding rectangle cannot tell that of a box that is turned, mirrored or tilted; its corners can.

/** @import { Needs } from "./needs.js" */

import { watchAncestors } from "../../shared/util/ancestors.js";
import { box } from "./elements.js";

/** @param {Needs<"win" | "signal"> & { host: Element, onChange: () => void }} needs `onChange` hears of a possible change. */
export function createGeometry({ win, signal, host, onChange }) {
  const probes = [0, 1, 2, 3].map(() => box("corner"));
  /** Clockwise from the top left. They are measured each time, because a page can shift under a pointer. */
  const corners = () => probes.map((probe) => probe.getBoundingClientRect());

  watchAncestors({ host, win, signal }, onChange);

  return {
    element: box("corners", ...probes),

    /** How many CSS pixels of the window one of its own covers. @param {{ width: number, height: number }} size */
    scale({ width, height }) {
      const [a, b, c, d] = corners();
      /** @type {(from: DOMRect, to: DOMRect) => number} */
      const length = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);
      return Math.max(length(a, b) / width, length(d, c) / width, length(a, d) / height, length(b, c) / height) || 1;
    },

    /** A point of the window, as shares of the box's width and height. @param {MouseEvent} event */
    sharesOf({ clientX, clientY }) {
      // The homography that takes a unit square to the four corners, which is then inverted.
      const [a, b, c, d] = corners();
      const sumX = a.x - b.x + c.x - d.x;
      const sumY = a.y - b.y + c.y - d.y;
      const determinant = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
      const g = (sumX * (d.y - c.y) - sumY * (d.x - c.x)) / determinant;
      const h = (sumY * (b.x - c.x) - sumX * (b.y - c.y)) / determinant;
      const across = [b.x * (1 + g) - a.x, b.y * (1 + g) - a.y, 0, g];
      const down = [d.x * (1 + h) - a.x, d.y * (1 + h) - a.y, 0, h];
      const matrix = new DOMMatrix([...across, ...down, 0, 0, 1, 0, a.x, a.y, 0, 1]);
      const { x, y, w } = matrix.inverse().transformPoint({ x: clientX, y: clientY });
      return [x / w, y / w].map((share) => (Number.isFinite(share) ? share : 0.5));
    },
  };
}
