const TOP = 17;
const BOTTOM = 463;
/** The paddle's zones, from its top end to its bottom end. Each step adds 180 to the return's dy. */
const ZONES = [-3, -2, -1, 0, 1, 2, 3];

/** Where a line that ends at y really ends, once it has bounced. @param {number} y */
function fold(y) {
  while (y < TOP || y > BOTTOM) {
    if (y < TOP) y = 2 * TOP - y;
    else y = 2 * BOTTOM - y;
  }
  return y;
}

/**
 * The highest and the lowest place that a ball from y can be sent to.
 * @param {number} y
 * @param {number} crossing The seconds that the ball needs to cross the court.
 */
function repliesFrom(y, crossing) {
  const landings = ZONES.map((zone) => fold(y + 180 * zone * crossing));
  return { highest: Math.min(...landings), lowest: Math.max(...landings) };
}

/** @type {import("pong-wasm/core").Bot} */
export default function (state, side) {
  const ball = state.ball;
  const me = state.paddles[side];
  const rival = state.paddles[side === "left" ? "right" : "left"];
  if (ball.dx === 0 || !me || !rival) return { target: 240 };

  const face = side === "left" ? 17 : 623;
  const crossing = 606 / Math.abs(ball.dx);
  const seconds = (face - ball.x) / ball.dx;
  if (seconds < 0) {
    const there = fold(ball.y + ball.dy * (seconds + crossing));
    const { highest, lowest } = repliesFrom(there, crossing);
    const target = (highest + lowest) / 2;
    // An item does most when the rival is about to need its paddle.
    const isNearRival = Math.abs(ball.x - face) > 420;
    if (isNearRival) return { target, use: me.items?.[0] ? 0 : 1 };
    return { target, thinking: { target, text: "Waiting between the replies." } };
  }

  const y = fold(ball.y + ball.dy * seconds);
  const reach = me.height / 2 + 5;
  let best = { target: y, score: -Infinity };
  for (const zone of ZONES) {
    // Aim at the middle of the zone. Each is a quarter of the reach wide.
    const target = y - ((zone + Math.sign(zone) / 2) / 4) * reach;
    const fits = target >= 12 + me.height / 2 && target <= 468 - me.height / 2;
    const isInTime = Math.abs(target - me.y) <= 400 * seconds + 4;
    if (!fits || !isInTime) continue;

    // A good shot lands far from the rival, and leaves it few places to reply to.
    const landing = fold(y + 180 * zone * crossing);
    const { highest, lowest } = repliesFrom(landing, crossing);
    const score = Math.abs(landing - rival.y) - (lowest - highest) / 2;
    if (score > best.score) best = { target, score };
  }
  const isLate = Math.abs(best.target - me.y) > 350 * seconds;
  return { target: best.target, sprint: isLate, thinking: { target: best.target, text: "Trying every zone." } };
}
