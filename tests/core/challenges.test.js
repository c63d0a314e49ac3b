// Links to past days must keep their match. Never regenerate the fixture to make this pass.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, init } from "pong-wasm/core";
import { challengeOf } from "../../www/core/contest.js";
import { fixture } from "../support/fixtures.js";
import "../support/session.js";

await init();

test("each released challenge has its set-up, and its opponent plays as it did", () => {
  const lines = String(fixture("challenges.txt")).trim().split("\n");
  assert.equal(lines.length, 60);
  for (const line of lines) {
    const [date] = line.split(" ");
    const options = challengeOf(date);
    const game = new Game(options);
    for (let state = game.state(); state.phase !== "over"; state = game.state()) {
      game.input("left", { target: state.landing?.side === "left" ? state.landing.y + 20 : 240 });
      game.advance(12);
    }
    const { mode, right, difficulty, points, seed } = options;
    assert.equal([date, mode, right, difficulty, points, seed, game.state().hash].join(" "), line);
    game.free();
  }
});
