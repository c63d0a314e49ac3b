/** @type {import("pong-wasm/core").Bot} */
export default function (state, side) {
  const ball = state.ball;
  let face = 17;
  if (side === "right") face = 623;

  const seconds = (face - ball.x) / ball.dx;
  if (ball.dx === 0 || seconds < 0) return { target: 240 };

  const y = ball.y + ball.dy * seconds;
  return { target: y, thinking: { target: y } };
}
