/** @type {import("pong-wasm/core").Bot} */
export default function (state, side) {
  const { ball } = state;
  const face = side === "left" ? 17 : 623;
  const seconds = (face - ball.x) / ball.dx;
  if (ball.dx === 0 || seconds < 0) return { target: 240 };

  const target = ball.y + ball.dy * seconds;

  const path = [ball, { x: face, y: target }];
  return { target, thinking: { target, path } };
}
