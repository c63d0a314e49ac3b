/** @type {import("pong-wasm/core").Bot} */
export default function (state) {
  const target = state.ball.y;
  return { target, thinking: { target } };
}
