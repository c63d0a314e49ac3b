import assert from "node:assert/strict";
import { test } from "node:test";
import { Match } from "../../www/core/match.js";
import { RUNGS } from "../../www/features/ladder/ladder.js";
import "../support/session.js";

test("stored stars keep their places, so no rung that was open closes", () => {
  const released = ["drift", "chase", "bounce", "idle", "habit", "stamina", "plan", "middle", "spin"];
  assert.deepEqual(
    RUNGS.map(({ id }) => id),
    released,
  );
});

for (const rung of RUNGS) {
  test(`the picture of ${rung.id} is of a ball that gets past its opponent`, () => {
    const [seed, position] = rung.answer;
    const match = Match.start({ ...rung.options, seed, position });
    match.advance(600);
    const first = match.takeEvents().find(({ type }) => type === "hit" || type === "point");
    assert.deepEqual([first.type, first.side], ["point", "left"]);
  });
}

/** The kinds of each point's winning shot, from nothing but the public state and events. */
function watchShots(match) {
  const found = [];
  let shot;
  while (!match.isFinished) {
    const before = match.state();
    match.advance(1);
    const { ball, paddles } = match.state();
    for (const { type, side } of match.takeEvents()) {
      if (type === "hit") {
        const receiver = paddles[side === "left" ? "right" : "left"];
        shot = { slope: Math.abs(ball.dy / ball.dx), receiverY: receiver.y, walls: 0 };
      } else if (type === "wall" && shot && shot.landing === undefined) {
        shot.walls++;
      } else if (type === "point") {
        found.push(shot);
        shot = undefined;
      }
    }
    if (shot && shot.landing === undefined && Math.abs(ball.x - 320) > 303) shot.landing = before.landing?.y ?? ball.y;
  }
  return found;
}

test("the call of a winning shot agrees with a separate calculation", () => {
  const counts = { steep: 0, bounces: 0, far: 0, corner: 0 };
  for (let seed = 0; seed < 12; seed++) {
    const match = Match.start({ mode: seed % 2 ? "arcade" : "classic", left: "champion", right: "adaptive:6", seed });
    const shots = watchShots(match);
    for (const [index, { winningShot }] of match.story().rallies.entries()) {
      const shot = shots[index];
      if (!shot) assert.deepEqual(winningShot, []);
      // Each is how far the shot is past that kind's threshold.
      const margins = shot && {
        steep: 100 * (shot.slope - 1),
        bounces: 100 * (shot.walls - 1.5),
        far: Math.abs(shot.landing - shot.receiverY) - 160,
        corner: Math.abs(shot.landing - 240) - 120,
      };
      for (const [kind, margin] of Object.entries(margins ?? {})) {
        // The two calculations may be a tick apart.
        if (Math.abs(margin) < 6) continue;
        assert.equal(winningShot.includes(kind), margin > 0, `seed ${seed}, point ${index}, ${kind}`);
        if (margin > 0) counts[kind]++;
      }
    }
  }
  assert.ok(
    Object.values(counts).every((count) => count >= 10),
    JSON.stringify(counts),
  );
});
