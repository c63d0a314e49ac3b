const TOP = 17;
const BOTTOM = 463;

/** @type {import("pong-wasm/core").Bot} */
export default function (state, side) {
  const { ball } = state;
  const face = side === "left" ? 17 : 623;
  const seconds = (face - ball.x) / ball.dx;
  if (ball.dx === 0 || seconds < 0) return { target: 240 };

  let y = ball.y + ball.dy * seconds;
  while (y < TOP || y > BOTTOM) y = y < TOP ? 2 * TOP - y : 2 * BOTTOM - y;

  const path = [ball, { x: face, y }];
  return { target: y, thinking: { target: y, path } };
}
