import assert from "node:assert/strict";
import { test } from "node:test";
import { bot } from "../../examples/bot.js";
import { matchText, resultOf } from "../../www/game/views/wording.js";
import { openSession, seatBot, useStorage } from "../support/session.js";

test("an item key pressed while the last point is watched does not fire when play resumes", () => {
  const { session, run, state } = openSession({ mode: "power", right: "champion", points: 99 });
  seatBot(session, "left", ({ landing }) => ({ target: landing?.y ?? 240, sprint: true }));
  session.start();
  while (!state().paddles.left.items[0] || state().score.right === 0) run(1);
  seatBot(session, "left", null);
  session.pause();
  const { items } = state().paddles.left;
  session.playback.reviewLastPoint();
  run(undefined, () => ({ use: 0 }));
  assert.equal(session.status, "paused");
  session.play();
  run(1);
  assert.equal(state().paddles.left.items[0], items[0]);
});

test("a bot's win is the bot's, on either side, live and in its replay", () => {
  for (const side of ["left", "right"]) {
    const game = openSession({
      points: 1,
      left: side === "left" ? "human" : "follower:0",
      right: side === "left" ? "follower:0" : "adaptive",
    });
    const { session, t } = game;
    seatBot(session, side, bot);
    session.start();
    game.run();
    assert.equal(resultOf(game).headline, "Bot wins");
    seatBot(session, side, null);
    session.loadReplay(session.match.replay());
    assert.match(matchText({ t, session }), side === "left" ? /Bot v Follower$/ : /Follower v Bot$/);
    session.playback.seek(1e9);
    assert.equal(resultOf(game).headline, "Bot wins");
  }
});

test("a scrub shows the court at once, and vision's thinking when it has caught up", () => {
  const { session, run, state } = openSession({ right: "vision", left: "champion", points: 99 });
  session.start();
  run(300);
  while (!state().predictions.right) run(1);
  const due = state();
  session.loadReplay(session.match.replay());
  session.playback.scrub(due.tick);
  assert.deepEqual([state().hash, session.playback.isCatchingUp], [due.hash, true]);
  while (session.playback.isCatchingUp) session.playback.catchUp();
  assert.deepEqual(state(), due);
});

test("the events before a bot's throw are still told", () => {
  const { session, run, types } = openSession({ points: 2 });
  seatBot(session, "left", ({ score }) => (score.left + score.right > 0 ? null : {}));
  session.start();
  run();
  assert.deepEqual(types(), ["play", "pause", "error", "point"]);
});

test("a solo record is kept on quitting, and after looking back, but not from a run at another speed", () => {
  const play = (prepare, speed = 1) => {
    const stored = useStorage();
    const { session, run, state, best, tracker } = openSession({ mode: "solo" });
    session.start();
    const follow = () => ({ target: state().landing?.y ?? 240 });
    run(20, follow, speed);
    prepare(session);
    while (state().score.left < 2) {
      session.play();
      run(1, follow, speed);
    }
    const verdict = best.isNew ? "record" : tracker.voidReason;
    session.stop();
    return [verdict, stored().best?.solo];
  };
  assert.deepEqual(
    play(() => {}),
    ["record", 2],
  );
  assert.deepEqual(
    play((session) => session.playback.review()),
    ["record", 2],
  );
  assert.deepEqual(
    play((session) => session.playback.scrub(5)),
    ["record", 2],
  );
  for (const speed of [0.5, 2]) {
    assert.deepEqual(
      play(() => {}, speed),
      [{ cause: "speed", speed }, undefined],
    );
  }
});

test("a step past the present voids nothing, and moves no person's paddle", () => {
  const { session, run, state, tracker } = openSession();
  session.start();
  run(2, () => ({ move: 1 }));
  const before = state();
  session.stepOnce();
  assert.deepEqual([state().tick, state().paddles.left], [before.tick + 1, before.paddles.left]);
  assert.equal(tracker.voidReason, undefined);
});

test("a match is voided once, in the frame that does it, with its true reason", () => {
  const causes = [
    [({ run }) => run(1, undefined, 0.75), { cause: "speed", speed: 0.75 }],
    [({ session }) => seatBot(session, "left", () => ({})), { cause: "bot" }],
  ];
  for (const [cause, reason] of causes) {
    const game = openSession();
    const told = [];
    game.tracker.on("void", (given) => told.push(given));
    game.session.start();
    game.run(5, undefined, 2);
    assert.deepEqual(told, []);
    cause(game);
    game.run(2);
    assert.deepEqual(told, [reason]);
  }
});

test("a computer that stands in for a person does not play under their name", () => {
  const { session } = openSession({ leftName: "Ada", right: "follower", rightName: "Fido" });
  session.startWith(0);
  assert.deepEqual([session.setup.players.left.name, session.setup.players.right.name], ["follower", "Fido"]);
});

test("a damaged record is copied before it is written over, and is left alone if there is no room for the copy", () => {
  for (const damaged of ['{"version":1,"best":{"solo":4', '{"version":1,"best":[42]}', '{"best":{"solo":42}}']) {
    const stored = useStorage();
    localStorage.setItem("pong-wasm", damaged);
    const { settings } = openSession();
    const { setItem } = localStorage;
    Object.defineProperty(localStorage, "setItem", {
      configurable: true,
      value: (key, value) => (key.includes("damaged") ? assert.fail("full") : setItem.call(localStorage, key, value)),
    });
    settings.toggle("muted");
    assert.equal(localStorage.getItem("pong-wasm"), damaged);

    delete localStorage.setItem;
    settings.toggle("guide");
    settings.toggle("stats");
    const copies = Object.entries(localStorage).filter(([key]) => key.startsWith("pong-wasm-damaged-"));
    assert.deepEqual([copies.map(([, text]) => text), stored().settings.muted], [[damaged], true]);
  }
});

test("a damaged stored overlay list is replaced at the next choice", () => {
  for (const debug of ["sparkles", { a: 1 }, 7]) {
    const stored = useStorage({ version: 1, settings: { debug } });
    openSession().session.overlays.toggle("predictions");
    assert.equal(stored().settings.debug, "predictions");
  }
});

test("a host hears of every jump in time, and of an abandoned match", () => {
  const { session, run, types, heard } = openSession({ points: 2, right: "champion" });
  session.start();
  run();
  const after = (action) => {
    heard.length = 0;
    action();
    run();
    return types();
  };
  assert.deepEqual(
    after(() => session.playback.reviewLastPoint()),
    ["play", "seeked", "pause", "seeked"],
  );
  assert.deepEqual(
    after(() => session.playback.review()),
    ["play", "seeked", "seeked"],
  );
  assert.deepEqual(
    after(() => session.playback.seek(5)),
    ["seeked"],
  );
  assert.deepEqual(
    after(() => session.stop()),
    ["stop"],
  );
  assert.deepEqual(
    after(() => session.stop()),
    [],
  );
});

test("watching the last point after a scrub leaves vision's thinking to later frames", () => {
  const { session, run } = openSession({ right: "vision", left: "champion", mode: "arcade", points: 99 });
  session.start();
  while (session.match.pointTicks().filter((tick) => tick > 2000).length < 2) run(100);
  session.loadReplay(session.match.replay());
  session.playback.scrub(session.match.length);
  session.playback.reviewLastPoint();
  assert.ok(session.match.tick > 2000);
  assert.deepEqual([session.isRunning, session.playback.isCatchingUp], [true, true]);
});
