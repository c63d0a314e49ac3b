/** @import { Needs } from "./needs.js" */

/**
 * Brings the whole game into view as a person starts to play, since touch then stops scrolling.
 * Where it is larger than a touch screen shows, as after a pinch, it is scaled down for the while.
 * @param {Needs<"session" | "win" | "signal" | "root" | "isFocused"> & { onScale: () => void }} needs
 */
export function keepInView({ session, win, signal, root, isFocused, onScale }) {
  const frame = /** @type {HTMLElement} */ (root.querySelector(".frame"));
  const outer = /** @type {HTMLElement} */ (frame.parentElement);
  function fit() {
    const view = win.visualViewport;
    const box = outer.getBoundingClientRect();
    let transform = "";
    const scale = view ? Math.min(view.width / box.width, view.height / box.height) : 1;
    if (view && scale < 0.99 && session.isSteered && isFocused() && frame.matches(".touched")) {
      /** Centres it in the view along one axis, inside its own box. @type {(...lengths: number[]) => string} */
      const shift = (start, length, viewStart, viewLength) => {
        const share = (viewStart + (viewLength - scale * length) / 2 - start) / length;
        return `${100 * Math.max(0, Math.min(1 - scale, share))}%`;
      };
      const x = shift(box.left, box.width, view.offsetLeft, view.width);
      const y = shift(box.top, box.height, view.offsetTop, view.height);
      transform = `translate(${x}, ${y}) scale(${scale})`;
    }
    if (!transform && !frame.style.transform) return;
    frame.style.transform = transform;
    onScale();
  }

  let wasSteered = false;
  function followSession() {
    if (session.isSteered === wasSteered) return;
    wasSteered = session.isSteered;
    bringIntoView();
  }
  function bringIntoView() {
    const isInPlay = session.isSteered && isFocused();
    if (isInPlay) outer.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    fit();
  }
  session.on("change", followSession, signal);
  // Turning a phone moves everything on its page.
  win.addEventListener("resize", bringIntoView, { signal });
  // A match that started by itself is taken up by a tap or a click.
  frame.addEventListener("click", bringIntoView, { signal });
  for (const type of ["resize", "scroll"]) win.visualViewport?.addEventListener(type, fit, { signal });
}
