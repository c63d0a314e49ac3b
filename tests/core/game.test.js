import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Game, init } from "pong-wasm/core";
import { bot } from "../../examples/bot.js";
import { MATCHES, REPLAYS } from "../support/fixtures.js";

assert.throws(() => new Game(), /await init\(\)/);
await Promise.all([init(), init()]);

test("a seed and a replay each end on the native hash", () => {
  for (const { options, hash } of MATCHES) {
    const game = new Game(options);
    assert.equal(game.advance(1e12).at(-1).type, "ended");
    assert.equal(game.state().hash, hash);
  }
  for (const { bytes, hash } of REPLAYS) assert.equal(Game.fromReplay(bytes).seek(1e9).state().hash, hash);
});

test("every frame rate plays the same match, and calls a bot 60 times a second", () => {
  const states = [30, 60, 144, 240].map((rate) => {
    const game = new Game({ seed: 7 });
    const ticks = [];
    game.setBot("left", (state, side) => {
      ticks.push(state.tick);
      return bot(state, side);
    });
    for (let frame = 0; frame < 20 * rate; frame++) game.step(1 / rate);
    assert.deepEqual(
      ticks,
      Array.from({ length: 1200 }, (_, index) => 2 * index),
    );
    return game.state();
  });
  for (const state of states) assert.deepEqual(state, states[0]);
});

test("state and events are plain data of the documented shape", () => {
  const game = new Game({ mode: " POWER ", left: "Tactician", seed: "12", points: 3 });
  const start = game.state();
  assert.deepEqual(start.paddles.left, { y: 240, height: 60, stamina: 100, health: 100, items: [null, null] });
  assert.deepEqual([start.tick, start.seed, start.phase, start.winner, start.landing], [0, 12, "serve", null, null]);
  const events = game.advance(1e6);
  assert.deepEqual(events[0], { type: "serve", side: null, tick: 120 });
  assert.deepEqual(events.at(-1), { type: "ended", side: game.state().winner, tick: game.state().tick });
  assert.match(events.find((event) => event.type === "pickup").item, /^[a-z]+$/);
  assert.equal(new Game({ mode: "solo" }).state().paddles.right, null);
  assert.notEqual(new Game().state().seed, new Game().state().seed);
});

test("options as people type them mean the same", () => {
  const hash = (options) => {
    const game = new Game({ seed: 1, ...options });
    game.advance(3000);
    return game.state().hash;
  };
  assert.equal(
    hash({ " Left ": "\u00a0FOLLOWER : .5\t", debug: "Stats,, predictions", points: "09" }),
    hash({ left: "follower:0.5" }),
  );
  assert.equal(hash({ right: "Vision: Follow" }), hash({ right: "vision:follow" }));
  assert.notEqual(hash({ difficulty: "hard" }), hash({}));
});

test("a bad option is named, with what is accepted", () => {
  const cases = [
    [{ mode: "tennis" }, /mode must be classic, arcade, solo or power, not "tennis"/],
    [{ colour: "red" }, /option must be mode, .* not "colour"/],
    [{ debug: "predictions, everything" }, /debug must be predictions, .* not "everything"/],
    [{ mode: "x".repeat(1e6) }, /at most 100 characters/],
    [{ mode: {} }, /mode must be text/],
    ["classic", /options must be an object/],
    ...["adaptive:17", "adaptive:1.5", "adaptive:", "follower:1.1", "linear:1", "human:1", ""].map((right) => [
      { right },
      /right must be .*adaptive:0 to adaptive:16/,
    ]),
    ...[0, 100, 1.5, Number.NaN].map((points) => [{ points }, /points must be a whole number from 1 to 99/]),
    ...[-1, 2 ** 32, 0.5, Number.NaN].map((seed) => [{ seed }, /seed must be a whole number from 0 to 4294967295/]),
  ];
  for (const [options, message] of cases) assert.throws(() => new Game(options), message);
});

test("a bad argument is named, and leaves the match as it was", () => {
  const game = new Game({ seed: 1 });
  const untouched = new Game({ seed: 1 });
  const cases = [
    ...[Number.NaN, Number.POSITIVE_INFINITY, -1, "1", undefined].flatMap((bad) => [
      [() => game.step(bad), /seconds must be/],
      [() => game.step(0.1, bad ?? null), /speed must be/],
      [() => game.advance(bad), /ticks must be/],
      [() => game.seek(bad), /tick must be/],
    ]),
    [() => game.advance(1.5), /whole number/],
    [() => game.input("top", {}), /side must be left or right/],
    [() => game.input("right", {}), /played by adaptive/],
    [() => game.input("left", { move: 1, target: 1 }), /not both/],
    [() => game.input("left", { move: 2 }), /move must be/],
    [() => game.input("left", { target: Number.NaN }), /target must be/],
    [() => game.input("left", { use: 2 }), /use must be 0 or 1/],
    [() => game.input("left", { mvoe: 1 }), /"mvoe"/],
    [() => game.setDebug("all"), /debug must be/],
    [() => game.setBot("left", "me"), /function or null/],
    [() => game.render({}), /2D context/],
    [() => Game.fromReplay("PONG"), /array of bytes/],
    [() => Game.fromReplay(new Uint8Array(5e6)), /4 MB/],
    [() => Game.fromReplay(game.replay()).input("left", {}), /replay takes no input/],
  ];
  for (const [call, message] of cases) assert.throws(call, message);
  assert.deepEqual(game.step(0.25, 8), untouched.step(0.25, 8));
  assert.deepEqual(game.state(), untouched.state());
  game.free();
  game.free();
  assert.throws(() => game.state(), /freed/);
});

test("a bot takes a computer's seat under a person's limits, and gives it back", () => {
  const game = new Game({ seed: 1 });
  game.setBot("right", () => ({ target: 0 }));
  game.advance(10);
  assert.ok(Math.abs(game.state().paddles.right.y - 223.5) < 1e-9);
  game.advance(150);
  assert.equal(game.state().predictions.right, null);
  game.setBot("right", null);
  game.advance(2);
  assert.ok(game.state().predictions.right.guess);
  assert.equal(Game.fromReplay(game.replay()).seek(162).state().hash, game.state().hash);
});

test("a failing bot is named, and no event is lost", () => {
  const game = new Game({ seed: 1 });
  const cases = [
    [({ tick }) => (tick < 130 ? {} : assert.fail("oops")), /left bot threw an error: oops/],
    [() => undefined, /left bot returned a bad input: input must be an object, not undefined/],
    [async () => ({}), /not Promise/],
    [() => ({ move: Number.NaN }), /move must be/],
    [() => game.advance(1), /cannot step/],
  ];
  for (const [failing, message] of cases) {
    game.setBot("left", failing);
    assert.throws(() => game.advance(200), message);
  }
  game.setBot("left", null);
  assert.deepEqual(game.advance(1), [{ type: "serve", side: "left", tick: 120 }]);
});

test("the example bot beats adaptive from either side", () => {
  for (let seed = 0; seed < 6; seed++) {
    const game = new Game({ left: "adaptive", seed });
    const side = seed % 2 ? "left" : "right";
    game.setBot(side, bot);
    game.advance(1e6);
    assert.equal(game.state().winner, side);
  }
});

test("state() after any seek is what it was at that tick, though a bot came and went", () => {
  const game = new Game({ left: "adaptive", seed: 1 });
  game.setBot("right", () => ({ move: 1 }));
  game.advance(10);
  game.setBot("right", null);
  game.advance(290);
  const first = game.state();
  game.advance(2000);
  assert.ok(first.predictions.right);
  assert.deepEqual([game.seek(300).state(), Game.fromReplay(game.replay()).seek(300).state()], [first, first]);
});

test("a seek leaves no stale event behind", () => {
  const game = new Game({ seed: 1 });
  game.setBot("left", ({ tick }) => (tick < 130 ? {} : assert.fail("oops")));
  assert.throws(() => game.advance(200), /oops/);
  assert.deepEqual(game.seek(0).advance(1), []);
});

test("a replay's header says that a bot played, and not a person", () => {
  const game = new Game({ seed: 1 });
  game.setBot("left", bot);
  game.advance(10);
  const header = new TextDecoder().decode(game.replay());
  assert.match(header, /\nleft 0 script Bot\nright 0 opponent adaptive\n/);
  assert.doesNotMatch(header, /human|person/);
});

test("reading state() in a hot loop does not abort Node", () => {
  const script = `import { Game, init } from "pong-wasm/core";
    await init();
    const read = (game) => game.state().ball.x;
    for (const options of [{ mode: "arcade", seed: 1 }, { mode: "arcade", seed: 3e9 }, { mode: "classic", seed: 1 }]) {
      const game = new Game({ ...options, left: "adaptive" });
      for (let step = 0; step < 12000; step++) {
        game.advance(4);
        read(game);
      }
      game.free();
    }
    console.log("done");`;
  assert.equal(String(execFileSync(process.execPath, ["--input-type=module", "-e", script])), "done\n");
});

test("a context that throws inside render leaves the game usable, however often", () => {
  const game = new Game({ seed: 1 });
  let depth = 0;
  const context = {
    canvas: { width: 640, height: 480 },
    save: () => depth++,
    restore: () => depth--,
    setTransform() {},
    clearRect() {},
    fillRect: () => assert.fail("lost"),
  };
  for (let attempt = 0; attempt < 2000; attempt++) assert.throws(() => game.render(context), /lost/);
  assert.deepEqual([game.advance(120).length, depth], [1, 0]);
});

test("a bot that returns an undefined target is warned about once", (t) => {
  const game = new Game({ seed: 1 });
  const warn = t.mock.method(console, "warn", () => {});
  game.setBot("left", () => ({ target: undefined }));
  game.advance(100);
  assert.equal(warn.mock.callCount(), 1);
  assert.match(warn.mock.calls[0].arguments[0], /left bot returned { target: undefined }/);
});

test("a numbered difficulty changes any opponent, is kept by a replay, and has limits", () => {
  const played = (difficulty) => {
    const game = new Game({ mode: "arcade", left: "linear", right: "champion", seed: 3, difficulty });
    game.advance(6000);
    return game;
  };
  const weak = played(" 1 ");
  const named = played("normal");
  assert.ok(weak.state().score.left > named.state().score.left);
  assert.deepEqual(played(1).state(), weak.state());
  const replay = Game.fromReplay(weak.replay());
  replay.advance(6000);
  assert.deepEqual(replay.state().ball, weak.state().ball);
  for (const difficulty of [0, 21, 1.5]) assert.throws(() => new Game({ difficulty }), /difficulty.*1.*20/);
});

test("names are tidied, cut at 24 characters, and kept in the replay", () => {
  const game = new Game({ leftName: " Ada\n\u202eKing ", rightName: "😀".repeat(10_000), seed: 1 });
  game.advance(300);
  const bytes = game.replay();
  assert.ok(new TextDecoder().decode(bytes).includes(`left 0 person Ada King\nright 0 opponent ${"😀".repeat(24)}\n`));
  assert.deepEqual(Game.fromReplay(bytes).seek(300).state(), game.state());
});
