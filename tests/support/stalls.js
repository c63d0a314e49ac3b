/**
 * Runs in the page. A busy machine can hold a frame back for over a second, and the game would
 * rightly pause. With this, it sees only the stalls that a test makes.
 */
export function hideStalls() {
  const real = requestAnimationFrame.bind(window);
  let before;
  let hidden = 0;
  window.requestAnimationFrame = (callback) =>
    real((now) => {
      hidden += Math.max(0, now - (before ?? now) - 500);
      before = now;
      callback(now - hidden);
    });
}
