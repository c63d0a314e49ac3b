// The table, and the knockout.

import assert from "node:assert/strict";
import { test } from "node:test";
import { signed } from "../../www/ai/ai.js";
import { cutsFor } from "../../www/features/tournament/highlights.js";
import { drawLots, Knockout } from "../../www/features/tournament/knockout.js";
import { fixturesOf, jobOf, lineUp, rankingLines, toCsv } from "../../www/features/tournament/league.js";
import { answerTo, bot, referee } from "../support/sandbox.js";

const BOT = bot("return {};");

test("a name goes into a file once, however often it is saved", () => {
  assert.equal(signed(signed(BOT, "Ann"), " Bo\nLi "), `// Name: Bo Li\n${BOT}`);
});

test("a gauntlet grows with the class, and a round robin with its square", () => {
  const count = (size, format) => {
    const rules = { format, seed: 1, seeds: 1 };
    const entries = Array.from({ length: size }, (_, index) => ({ name: `${index}`, source: BOT }));
    return fixturesOf(lineUp(entries, rules), rules).length;
  };
  assert.equal(count(60, "gauntlet"), 2 * count(30, "gauntlet"));
  assert.equal(count(30, "round robin"), 30 * 29);
});

test("the table does not depend on the order of the files, and its CSV holds no formula", async () => {
  const entrants = [
    { name: "=1+1", source: bot("return { target: 480 * Math.random() };") },
    { name: "bot", source: answerTo("follow") },
    { name: "Follower", source: bot('throw "-a \\"b\\"";') },
    { name: "follower", opponent: "follower" },
  ];
  async function csvOf(given) {
    const rules = { format: "round robin", mode: "classic", points: 2, seed: 5, seeds: 2 };
    const entrants = lineUp(given, rules);
    const matches = [];
    for (const fixture of fixturesOf(entrants, rules)) {
      matches.push({ ...fixture, ...(await referee.play(jobOf(fixture, entrants, rules))) });
    }
    return toCsv(rankingLines({ entrants, rules, matches }));
  }
  const csv = await csvOf(entrants);
  assert.equal(await csvOf(entrants.toReversed()), csv);
  const [, first, second, third, last] = csv.split("\r\n");
  assert.match(second, /^2,"follower \(built-in\)",8,4,/);
  assert.match(first, /^1,"bot",12,0,24,/);
  assert.match(third, /^3,"'=1\+1",4,8,/);
  assert.equal(last, '4,"Follower",0,12,0,24,12,"At tick 0: -a ""b""."');
});

test("a knockout takes the top eight, keeps the best two apart until the final, and ends for any class", () => {
  for (let size = 2; size <= 12; size++) {
    const entrants = Array.from({ length: size }, (_, index) => ({ name: `${index}`, source: BOT }));
    // Each has beaten everyone after it.
    const rules = { format: "round robin", mode: "arcade", points: 1, seed: 1, seeds: 1 };
    const outcomeOf = (left, right) => ({
      winner: left < right ? "left" : "right",
      score: { left: 0, right: 0 },
      forfeits: [],
    });
    const matches = fixturesOf(entrants, rules).map((it) => ({ ...it, ...outcomeOf(it.seats.left, it.seats.right) }));
    const result = { entrants, rules, matches };
    const record = drawLots(result);
    let knockout = new Knockout(result, record);
    const ties = [];
    while (knockout.next) {
      const tie = knockout.next;
      ties.push(tie.seats);
      record.outcomes.push(outcomeOf(...tie.seats));
      knockout = new Knockout(result, record);
    }
    assert.deepEqual([knockout.champion, ties.length, ties.at(-1).toSorted()], [0, Math.min(size, 8) - 1, [0, 1]]);
    assert.ok(ties.flat().every((index) => index < 8));
    assert.deepEqual(knockout.draw.through, []);
  }
});

test("the last places in a final go by lot among those who are level", () => {
  const entrants = Array.from({ length: 10 }, (_, index) => ({ name: `${index}`, source: BOT }));
  const result = { entrants, rules: { points: 1 }, matches: [] };
  const { draw } = new Knockout(result, { lots: [9, 8, 7, 6, 5, 4, 3, 2, 1, 0], outcomes: [] });
  assert.deepEqual(draw, { through: [9, 8, 7, 6, 5, 4, 3, 2], out: [1, 0] });
  const leftOut = new Set(Array.from({ length: 300 }, () => drawLots(result).lots.at(-1)));
  assert.equal(leftOut.size, entrants.length);
});

test("a final of eight shows at most 11 minutes of play, however long its rallies", () => {
  for (const seconds of [3, 17.9, 18, 60, 600]) {
    const pointTicks = [1, 2, 3, 4, 5].map((point) => Math.round(120 * seconds * point));
    const skipped = cutsFor(pointTicks).reduce((sum, { from, to }) => sum + to - from, 0);
    assert.ok((7 * (pointTicks.at(-1) - skipped)) / 120 <= 11 * 60);
    assert.equal(skipped > 0, seconds >= 18);
  }
});
