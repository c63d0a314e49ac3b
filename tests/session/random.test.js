// Seeded random sequences of actions, with what must hold after each one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { REPLAYS } from "../support/fixtures.js";
import { seeded } from "../support/random.js";
import { openSession, seatBot, useStorage } from "../support/session.js";

const BOTS = [null, null, ({ ball }) => ({ target: ball.y }), ({ tick }) => (tick % 200 === 130 ? null : {})];

function actionsOf({ session, settings, run }, random) {
  const someTick = () => Math.floor(random() * 2500);
  const frames = () =>
    run(Math.ceil(random() * 60), () => ({ move: random.pick([-1, 0, 1]), use: random.pick([0, 1, undefined]) }));
  return {
    ...Object.fromEntries(
      ["play", "pause", "toggle", "stop", "rematch", "stepOnce", "pauseForPeople"].map((name) => [
        name,
        () => session[name](),
      ]),
    ),
    ...Object.fromEntries([1, 2, 3, 4, 5].map((copy) => [`frames ${copy}`, frames])),
    catchUp: () => session.playback.catchUp(),
    stall: () => session.frame(5, 1, () => ({})),
    start: () => session.startWith(random.pick([0, 1, 2])),
    seek: () => session.driver && session.playback.seek(someTick()),
    scrub: () => session.playback.scrub(someTick()),
    review: () => (random() < 0.5 ? session.playback.review() : session.playback.reviewLastPoint()),
    setBot: () => seatBot(session, random.pick(["left", "right"]), random.pick(BOTS)),
    mode: () => settings.set("mode", random.pick(["classic", "arcade", "solo", "power"])),
    load: () => random() < 0.2 && session.loadReplay(session.match?.replay() ?? REPLAYS[2].bytes),
  };
}

test("no sequence of actions, even from inside a listener, breaks the session's rules", () => {
  useStorage();
  const reached = new Set();
  for (let seed = 1; seed <= 150; seed++) {
    const random = seeded(seed);
    const game = openSession({ points: 2, seed });
    const { session } = game;
    const actions = actionsOf(game, random);
    const done = [];
    const act = () => {
      done.push(random.pick(Object.keys(actions)));
      actions[done.at(-1)]();
    };
    const check = (holds, rule) => assert.ok(holds, `seed ${seed}: ${rule}, after ${done.slice(-8)}`);

    let told = new Set();
    session.on("match", () => (told = new Set()));
    session.on("event", (type, detail) => {
      if (detail?.tick && !session.isReplay) {
        check(!told.has(`${type} ${detail.tick}`), "a live match tells of each event once");
        told.add(`${type} ${detail.tick}`);
      }
      if (type === "play" || type === "pause")
        check(session.isRunning === (type === "play"), `${type} is true when fired`);
      if (random() < 0.1) act();
    });

    for (let step = 0; step < 200; step++) {
      const before = session.driver;
      const ticks = session.driver?.match.length;
      act();
      const { status, match, driver } = session;
      reached.add(`${driver?.purpose.kind} ${status}`);
      check(Boolean(match) === (status !== "idle"), "only idle has no match");
      check(!match || (status === "over") === match.isFinished, "over means finished");
      check(
        !session.isRunning || (status === "reviewing") === driver.ticksToReview > 0,
        "reviewing means behind the present",
      );
      check(driver !== before || !driver || driver.match.length >= ticks, "a recording never shrinks");
      check(!session.isReplay || session.people.length === 0, "nobody steers a replay");
      assert.deepEqual(session.people, match?.describe().people ?? []);
    }
    session.close();
  }
  const statuses = ["idle", "playing", "paused", "over"];
  for (const due of [...statuses.flatMap((status) => [`free ${status}`, `replay ${status}`]), "free reviewing"])
    assert.ok(reached.has(due), due);
});
