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
  const me = state.paddles[side];
  let face = 17;
  if (side === "right") face = 623;

  const seconds = (face - ball.x) / ball.dx;
  if (ball.dx === 0) return { target: 240 };
  if (seconds < 0) {
    // An item does most when the rival is about to need its paddle.
    const isNearRival = Math.abs(ball.x - face) > 420;
    if (isNearRival) return { target: 240, use: me?.items?.[0] ? 0 : 1 };
    return { target: 240 };
  }

  const y = fold(ball.y + ball.dy * seconds);
  const isLate = Math.abs(y - (me?.y ?? 240)) > 300 * seconds;
  return { target: y, sprint: isLate, thinking: { target: y } };
}
