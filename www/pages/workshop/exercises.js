// Four exercises, each of which starts from an answer to the one before, and free play.

/** @import { Options } from "../../../types/core.js" */
/** @import { Job } from "../../sandbox/referee.js" */

export const SEEDS = 20;
const POINTS = 2;

/** The bot has the left side in each. @type {(options: object, source: string, hasForesight: boolean) => Job[]} */
export const jobsFor = (options, source, hasForesight) =>
  Array.from({ length: SEEDS }, (_, index) => ({
    options: { points: POINTS, ...options, seed: index + 1 },
    bots: { left: { name: "your bot", source } },
    hasForesight,
  }));

/** @type {(wins: number, whom: string) => { wins: number, text: string }} */
const beat = (wins, whom) => ({ wins, text: `win ${wins} of ${SEEDS} matches against ${whom}.` });

/** @typedef {{ id: string, title: string, brief: string, hint: string, starter: string, options?: Options, goal?: ReturnType<typeof beat> }} Exercise */

/** @type {Exercise[]} */
export const EXERCISES = [
  {
    id: "follow",
    title: "Follow the ball",
    brief:
      "Your function is called 60 times a second, and says where its paddle should go. The court is 640 wide and 480 high, and y runs down. Keep the paddle level with the ball.",
    hint: "The ball's height is state.ball.y.",
    options: { mode: "classic", right: "follower" },
    goal: beat(18, "follower"),
    starter: `export default function (state, side) {
  // 240 is the middle of the court.
  const target = 240;
  return { target, thinking: { target } };
}
`,
  },
  {
    id: "lead",
    title: "Get there first",
    brief:
      "In arcade a steep ball is faster than your paddle, so chasing it fails. Work out where its straight line meets your end, and go there at once.",
    hint: "The ball needs (face - ball.x) / ball.dx seconds to arrive, and in each it falls by ball.dy. If ball.dx is 0, or that time is below 0, the ball is not coming: wait in the middle.",
    options: { mode: "arcade", right: "adaptive:4" },
    goal: beat(16, "adaptive:4"),
    starter: `export default function (state, side) {
  const { ball } = state;
  // The x at which the ball meets your paddle.
  const face = side === "left" ? 17 : 623;

  const target = ball.y;

  const path = [ball, { x: face, y: target }];
  return { target, thinking: { target, path } };
}
`,
  },
  {
    id: "bounce",
    title: "Predict the bounce",
    brief:
      "The straight line leaves the court, but the ball does not. It bounces when its y reaches 17 or 463. Fold your line at the walls, as often as it takes.",
    hint: "While y is above the top, reflect it: y = 2 * TOP - y. Do the same at the bottom, and repeat until it is inside.",
    options: { mode: "classic", right: "adaptive:4" },
    goal: beat(18, "adaptive:4"),
    starter: `const TOP = 17;
const BOTTOM = 463;

export default function (state, side) {
  const { ball } = state;
  const face = side === "left" ? 17 : 623;
  const seconds = (face - ball.x) / ball.dx;
  if (ball.dx === 0 || seconds < 0) return { target: 240 };

  let y = ball.y + ball.dy * seconds;

  const path = [ball, { x: face, y }];
  return { target: y, thinking: { target: y, path } };
}
`,
  },
  {
    id: "aim",
    title: "Aim the return",
    brief:
      "Never missing is not yet winning. In arcade the middle of the paddle sends the ball back flat, and its ends send it off steeply. linear can solve only one bounce, so give it two.",
    hint: "The paddle reaches 35 to each side of its centre. Stand about 30 away from where the ball will arrive, on the side nearer the middle of the court.",
    options: { mode: "arcade", right: "linear" },
    goal: beat(18, "linear"),
    starter: `const TOP = 17;
const BOTTOM = 463;

export default function (state, side) {
  const { ball } = state;
  const face = side === "left" ? 17 : 623;
  const seconds = (face - ball.x) / ball.dx;
  if (ball.dx === 0 || seconds < 0) return { target: 240 };

  let y = ball.y + ball.dy * seconds;
  while (y < TOP || y > BOTTOM) y = y < TOP ? 2 * TOP - y : 2 * BOTTOM - y;

  // How far the paddle's centre should be from the ball.
  const offset = 0;

  const target = y + offset;
  return { target, thinking: { target, text: \`offset \${offset}\` } };
}
`,
  },
  {
    id: "free",
    title: "Free play",
    brief:
      "Choose any mode and opponent. In a tournament your bot plays on both sides, so use side. The file that you save here works with setBot too.",
    hint: "In power, state also has pickups and hazards, and your paddle has stamina and items. Add sprint: true, or use: 0 or 1, to your answer.",
    starter: `export default function (state, side) {
  const { ball, paddles } = state;
  const gap = ball.y - paddles[side].y;
  // move is a share of full speed, from -1 (up) to 1.
  const move = Math.max(-1, Math.min(gap / 10, 1));
  return { move, thinking: { text: \`gap \${Math.round(gap)}\` } };
}
`,
  },
];
