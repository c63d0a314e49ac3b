// The course. Each exercise ends with a boss that the answer to the one before cannot beat.

/** @import { Seat } from "../../core/seat.js" */
/** @import { Mode, Side } from "../../../types/core.js" */
/** @import { Job } from "../../ai/sandbox/referee.js" */

import { otherSide, SIDES } from "../../core/checks.js";
import { isOwnAi } from "../../core/seat.js";

export const MATCHES = 20;
export const POINTS = 2;

/**
 * @typedef {object} Exercise
 * @property {string} id Code and ticks are stored under it.
 * @property {string} title
 * @property {string} brief Names that a student must type are between backticks.
 * @property {string} hint
 * @property {Mode} mode
 * @property {Seat} boss
 * @property {number} [points] The points that win a match, if that is not `POINTS`.
 * @property {number} [goal] The matches to win. Free play has none.
 */

/** Ten seeds, each from both sides. @type {(exercise: Pick<Exercise, "mode" | "boss" | "points">, script: Seat, hasForesight?: boolean) => Job[]} */
export function jobsFor({ mode, boss, points = POINTS }, script, hasForesight = false) {
  return Array.from({ length: MATCHES }, (_, index) => {
    const side = SIDES[index % 2];
    const seats = { [side]: script, [otherSide(side)]: { ...boss, name: "" } };
    return { options: { mode, points, seed: 1 + Math.floor(index / 2) }, seats, hasForesight };
  });
}

/** The side that a job gives its one script. @type {(job: Job) => Side} */
export const sideOf = (job) => (isOwnAi(job.seats.left ?? {}) ? "left" : "right");

/** Every later exercise starts from the student's own code. */
export const STARTER = `export default function (state, side) {
  const ball = state.ball;

  // 240 is the middle of the court.
  let target = 240;

  return { target: target, thinking: { target: target } };
}
`;

/** @type {Exercise[]} */
export const EXERCISES = [
  {
    id: "follow",
    title: "Follow",
    brief:
      "Your function is called 60 times a second, and says where its paddle should go. The court is 640 wide and 480 high, and `y` runs down. Keep the paddle level with the ball.",
    hint: "The ball's height is `ball.y`. Put that in `target`.",
    mode: "arcade",
    boss: { name: "Sleepy Follower", opponent: "follower:0.7" },
    goal: 17,
  },
  {
    id: "lead",
    title: "Lead",
    brief:
      'A steep ball is faster than your paddle, so chasing it fails. Work out where its straight line meets your end, and go there at once. Your end is at `x` 17 when `side` is `"left"`, and at 623 when it is `"right"`.',
    hint: "Call your end `face`. The ball needs `(face - ball.x) / ball.dx` seconds to arrive, and in each it moves down by `ball.dy`. If `ball.dx` is 0, or that time is below 0, the ball is not coming: wait in the middle.",
    mode: "arcade",
    boss: { name: "Neural", opponent: "neural", difficulty: "hard" },
    goal: 18,
  },
  {
    id: "bounce",
    title: "Bounce",
    brief:
      "The straight line leaves the court, but the ball does not. It bounces when its `y` reaches 17 or 463. Fold your line at the walls.",
    hint: "If `y` is under 17, reflect it: `y = 2 * 17 - y`. Do the same at 463. A `while` loop repeats that until `y` is inside.",
    mode: "arcade",
    boss: { name: "Dozy Champion", opponent: "champion", difficulty: "10" },
    goal: 18,
  },
  {
    id: "aim",
    title: "Aim",
    brief:
      "Never missing is not yet winning. The middle of the paddle sends the ball back flat, and its ends send it off steeply. Linear can solve only one bounce, so give it two.",
    hint: "The paddle reaches 35 to each side of its centre. Stand 30 away from where the ball will arrive, on the side nearer the middle of the court.",
    mode: "arcade",
    boss: { name: "Linear", opponent: "linear" },
    goal: 18,
  },
  {
    id: "away",
    title: "Aim away",
    brief:
      "This boss reaches any ball that lands near it. Your paddle's top end sends the ball off with a `dy` of -540, and its bottom end with 540. Work out where each would land, and choose the one further from the other paddle.",
    hint: "The ball needs `606 / Math.abs(ball.dx)` seconds to cross. Put your folding in a function, so that you can use it again. The other paddle is `state.paddles.left` or `state.paddles.right`.",
    mode: "arcade",
    boss: { name: "Sharp Champion", opponent: "champion", difficulty: "20" },
    goal: 17,
  },
  {
    id: "ahead",
    title: "Look ahead",
    brief:
      "The full Champion never dozes. Try every return before you choose: from top to bottom, the paddle's zones give a `dy` of -540, -360, -180, 0, 180, 360 and 540. A good one lands far from the other paddle, and leaves it few places to reply to. While the ball is away, wait midway between the replies that could come.",
    hint: "Loop over the zones, and keep the best so far. Skip any that you cannot get to at 400 a second, or that a wall is in the way of. The paddle reaches `height / 2 + 5` each way, and a zone is a quarter of that.",
    mode: "arcade",
    boss: { name: "Champion", opponent: "champion" },
    goal: 18,
  },
  {
    id: "power",
    title: "Extra: Power",
    brief:
      "In Power your paddle has `stamina` and two `items`. Add `sprint: true` to your answer to move faster, and `use: 0` or `use: 1` to use an item.",
    hint: "Sprint only when you would be late. An item does most just before the ball reaches the other paddle. Its slots are in `state.paddles[side].items`.",
    mode: "power",
    points: 1,
    boss: { name: "Champion", opponent: "champion" },
    goal: 18,
  },
  {
    id: "free",
    title: "Free play",
    brief:
      "Choose any mode and opponent. This is the bot to hand in, or to send to a friend. Its file works with `setBot` too.",
    hint: "`thinking` can have `text`, `target`, `path` and `bars`, which are drawn on the court.",
    mode: "arcade",
    boss: { name: "Adaptive", opponent: "adaptive" },
  },
];

/** The exercises that have a goal. */
export const COURSE = EXERCISES.filter(({ goal }) => goal);
