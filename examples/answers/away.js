const TOP = 17;
const BOTTOM = 463;

/** Where a line that ends at y really ends, once it has bounced. @param {number} y */
function fold(y) {
  while (y < TOP || y > BOTTOM) {
    if (y < TOP) y = 2 * TOP - y;
    else y = 2 * BOTTOM - y;
  }
  return y;
}

/** @type {import("pong-wasm/core").Bot} */
export default function (state, side) {
  const ball = state.ball;
  let face = 17;
  if (side === "right") face = 623;

  const seconds = (face - ball.x) / ball.dx;
  if (ball.dx === 0 || seconds < 0) return { target: 240 };

  const y = fold(ball.y + ball.dy * seconds);
  const rival = state.paddles[side === "left" ? "right" : "left"]?.y ?? 240;
  const crossing = 606 / Math.abs(ball.dx);
  // The paddle's top end sends the ball up at 540 a second, and its bottom end sends it down.
  const high = fold(y - 540 * crossing);
  const low = fold(y + 540 * crossing);
  let target = y - 30;
  if (Math.abs(high - rival) > Math.abs(low - rival)) target = y + 30;
  return { target, thinking: { target } };
}
