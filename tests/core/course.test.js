// Every step of the course pays.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Match } from "../../www/core/match.js";
import { COURSE, jobsFor, STARTER } from "../../www/features/course/index.js";
import { DEFAULT_RULES, fixturesOf, jobOf, lineUp, standings } from "../../www/features/tournament/league.js";
import { answerTo, bot, referee } from "../support/sandbox.js";

async function passes(exercise, source) {
  const { isPassed, forfeit } = await referee.mark(jobsFor(exercise, { name: "A", source }), exercise.goal);
  assert.equal(forfeit, undefined);
  return isPassed;
}

for (const [index, exercise] of COURSE.entries()) {
  test(`${exercise.title}: its answer passes, and the one before fails`, async () => {
    const before = index === 0 ? STARTER : answerTo(COURSE[index - 1].id);
    assert.deepEqual([await passes(exercise, answerTo(exercise.id)), await passes(exercise, before)], [true, false]);
  });
}

test("a bot that works only on the left does not pass", async () => {
  assert.equal(await passes(COURSE[0], bot('return { target: side === "left" ? state.ball.y : 240 };')), false);
});

test("the mark sheet fails a bot that wins enough and then throws, as the workshop does", async () => {
  const source = bot('if (state.seed === 10) throw "late"; return { target: state.ball.y };');
  const { isPassed, won, forfeit } = await referee.mark(jobsFor(COURSE[0], { name: "A", source }), COURSE[0].goal);
  assert.ok(won >= COURSE[0].goal, `${won}`);
  assert.deepEqual([isPassed, forfeit.reason], [false, "late."]);
});

test("the default gauntlet ranks the answers in the order that they are taught", async () => {
  const ids = COURSE.filter(({ mode }) => mode === "arcade").map(({ id }) => id);
  const rules = DEFAULT_RULES;
  const entrants = lineUp(
    ids.map((name) => ({ name, source: name })),
    rules,
  );
  const matches = [];
  for (const fixture of fixturesOf(entrants, rules)) {
    // The sandbox plays the same matches as this does, which sandbox.test.js checks, but more slowly.
    const { options, seats } = jobOf(fixture, entrants, rules);
    const side = seats.left.source ? "left" : "right";
    const game = Match.start(options, seats);
    game.attachBot(side, (await import(`../../examples/answers/${seats[side].name}.js`)).default);
    game.advance(1e9);
    matches.push({ ...fixture, ...game.state(), forfeits: [] });
    game.free();
  }
  const table = standings({ entrants, rules, matches });
  assert.deepEqual(
    table.map(({ name }) => name),
    ids.toReversed(),
    table.map(({ won }) => won).join(),
  );
  assert.equal(new Set(table.map(({ won }) => won)).size, ids.length);
});
