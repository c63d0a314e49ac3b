/** @type {import("pong-wasm/core").Bot} */
export function bot({ landing, ball }, side) {
  // While the ball is going away, wait in the middle.
  if (landing?.side !== side) return { target: 240 };

  // Just before the hit, move against the ball: the spin makes it steeper.
  const secondsToGo = Math.abs(ball.x - (side === "left" ? 17 : 623)) / Math.abs(ball.dx);
  if (secondsToGo < 0.03) return { move: -Math.sign(ball.dy) };
  return { target: landing.y };
}
