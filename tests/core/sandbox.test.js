import assert from "node:assert/strict";
import { test } from "node:test";
import { STEPS_PER_CALL } from "../../www/ai/sandbox/budget.js";
import { inspect } from "../../www/ai/sandbox/inspect.js";
import { Referee } from "../../www/ai/sandbox/referee.js";
import { Match } from "../../www/core/match.js";
import { answerTo, bot, quickjs, referee } from "../support/sandbox.js";

const play = (left, { right, mode, ...job } = {}) =>
  referee.play({
    options: { mode, seed: 1, points: 1, right: "follower" },
    seats: { left: { name: "A", source: left }, ...(right && { right: { name: "B", source: right } }) },
    isWatched: true,
    ...job,
  });
const logOf = async (...given) => (await play(...given)).recording.lines.map(({ text }) => text);

test("a file plays the same match in the sandbox as through setBot, and sees the same state", async () => {
  for (const mode of ["classic", "power"]) {
    const source = bot(`if (state.tick === 220) for (const key in state) console.log(key, state[key]);
      return { target: state.landing?.y ?? 240, sprint: state.pickups?.length > 0, use: 0 };`);
    const { recording } = await play(source, { mode, hasForesight: true });
    const match = Match.start({ mode, seed: 1, points: 1, right: "follower" });
    const own = (await import(`data:text/javascript,${encodeURIComponent(source.replace("if (", "if (false && "))}`))
      .default;
    match.setBot("left", own, { name: "A" });
    match.advance(220);
    const due = Object.entries({ ...match.state(), hash: "" });
    match.advance(1e9);
    assert.deepEqual(recording.replay, match.replay());
    assert.deepEqual(
      recording.lines.map(({ text }) => text).sort(),
      due.map(([key, value]) => `${key} ${inspect(value)}`).sort(),
    );
  }
});

test("landing and predictions are hidden unless they are allowed", async () => {
  const source = bot("if (state.tick === 200) console.log(state.landing, state.predictions); return {};");
  assert.deepEqual(await logOf(source), ["null { left: null, right: null }"]);
  assert.match((await logOf(source, { hasForesight: true }))[0], /^{ side: "right"/);
});

const OFFENCES = {
  loops: ["while (true);", /endless loop/],
  "loops, and catches being stopped": ["for (;;) try { while (true); } catch {}", /endless loop/],
  "is slow on every call": ["for (let i = 0; i < 50000; i++); return {};", /spent its budget.*earns 200,000 a call/],
  "leans on a slow built-in in every call": ["new Array(5e5).fill(1).join(); return {};", /spent its budget/],
  "is stuck in a built-in": ["[].indexOf.call({ length: 2 ** 52 }, 1);", /stuck in a built-in/],
  "copies memory for ever": ["for (const big = new Float64Array(1e6); ; ) big.slice();", /had not ended/],
  recurses: ["const deep = () => 1 + deep(); deep();", /recursed too deeply/],
  "fills memory": ["for (const all = []; ; ) all.push(new Float64Array(1e5));", /32 MB of memory/],
  "fills memory with small things": [
    "globalThis.all = [globalThis.all, JSON.parse('[' + '{},'.repeat(9000) + '0]')]; return {};",
    /memory/,
  ],
  throws: ['throw new RangeError("oh dear");', /RangeError: oh dear/],
  "throws something that never stops describing itself": [
    "throw { toJSON() { for (;;); }, toString() { for (;;); } };",
    /./,
  ],
  "returns nothing": ["", /must return an object/],
  "returns a promise": ["return Promise.resolve({});", /remove async/],
  "returns NaN": ["return { target: 0 / 0 };", /target must be a number, not NaN.*0 \/ 0/],
  "misspells a field": ["return { traget: 1 };", /traget/],
  "changes a built-in": ["Math.random = () => 0; return {};", /a const or a built-in/],
  "changes a prototype": ["Object.prototype.toJSON = () => ({}); return {};", /a const or a built-in/],
  "replaces JSON": ["globalThis.JSON = null; return {};", /a const or a built-in/],
  "changes a constant": ["const target = 0; target = 1; return { target };", /Declare a variable with let/],
  "changes how every object is written": ["Object.prototype.toString = () => ''; return {};", /a const or a built-in/],
  "reads the clock": ["return { target: Date.now() };", /no clock/],
};
test("bad thinking is logged once, and is no forfeit", async () => {
  const lines = await logOf(bot('return { thinking: { text: "x".repeat(20000) } };'));
  assert.deepEqual(lines, ["Its thinking cannot be shown: it is over 10,000 characters long."]);
});

for (const [offence, [body, reason]] of Object.entries(OFFENCES)) {
  test(`a bot that ${offence} forfeits, and the next match is unharmed`, async () => {
    const innocent = bot("return { target: state.ball.y + 80 * Math.random() };");
    const before = await play(innocent, { right: innocent });
    const { winner, forfeits } = await play(innocent, { right: bot(body) });
    assert.deepEqual([winner, forfeits.map(({ side }) => side)], ["left", ["right"]]);
    assert.match(forfeits[0].reason, reason);
    assert.deepEqual(await play(innocent, { right: innocent }), before);
  });
}

const HONEST_WORK = {
  "counts to 1,200": bot("let n = 0; for (let i = 0; i < 1200; i++) n += i; return { target: state.ball.y };"),
  "steps the ball forward 900 times": bot(`let { x, y, dx, dy } = state.ball;
    for (let i = 0; i < 900; i++) {
      x += dx / 120;
      y += dy / 120;
      if (y < 17) dy = Math.abs(dy);
      if (y > 463) dy = -Math.abs(dy);
    }
    return { target: state.ball.y };`),
  "runs an 8-32-32-3 network": `const layer = (inputs, units) =>
      Array.from({ length: units }, () => Array.from({ length: inputs }, Math.random));
    const layers = [layer(8, 32), layer(32, 32), layer(32, 3)];
    ${bot(`let values = Array(8).fill(state.ball.y);
      for (const rows of layers) values = rows.map((row) => Math.max(0, row.reduce((sum, w, i) => sum + w * values[i], 0)));
      return { target: state.ball.y };`)}`,
};
for (const [work, source] of Object.entries(HONEST_WORK)) {
  test(`a bot that ${work} in every call plays on, well within its budget`, async () => {
    const { forfeits, meanSteps, recording } = await play(source, { options: { seed: 1, points: 99 }, maxTicks: 6000 });
    assert.deepEqual([forfeits, Match.fromReplay(recording.replay).length], [[], 6000]);
    assert.ok(meanSteps.left > 10_000 && meanSteps.left < STEPS_PER_CALL / 2, `${meanSteps.left}`);
  });
}

test("neither the clock, nor what ran before, nor being watched changes a result by one step", async (t) => {
  const source = bot("console.log(state); for (let i = 0; i < 30000; i++) ({ i }); return {};");
  const due = await play(source);
  assert.match(due.forfeits[0].reason, /spent its budget/);
  let now = 0;
  for (const clock of [Date, performance]) t.mock.method(clock, "now", () => (now += 60_000));
  await play(answerTo("aim"));
  assert.deepEqual(await play(source, { isWatched: false }), { ...due, recording: undefined });
});

test("two bots that fail at the same tick both lose, however each fails", async () => {
  const failures = [bot("throw 1;"), bot("return { target: 'up' };"), bot("while (true);"), "export default ("];
  for (const left of failures) {
    for (const right of failures) {
      const { winner, forfeits } = await play(left, { right });
      assert.deepEqual([winner, forfeits.map(({ side }) => side)], [null, ["left", "right"]]);
    }
  }
});

test("a sandbox that cannot start blames no bot", async (t) => {
  const broken = new Referee(quickjs);
  t.mock.method(WebAssembly, "Instance", () => assert.fail("out of memory"));
  await assert.rejects(broken.play({ options: { seed: 1 }, seats: { left: { name: "A", source: answerTo("aim") } } }));
});

test("a bot's own objects can have their own toString, constructor and name", async () => {
  const source = `function Vector() {}
    Vector.prototype = Object.create(Object.prototype);
    Vector.prototype.constructor = Vector;
    Vector.prototype.toString = () => "a vector";
    class Lost extends Error { constructor() { super(); this.name = "Lost"; this.message = "no ball"; } }
    console.log(\`\${new Vector()}\`, new Vector().constructor.name, \`\${new Lost()}\`, \`\${{}}\`);
    export default () => ({});`;
  assert.deepEqual(await logOf(source), ["a vector Vector Lost: no ball [object Object]"]);
});

test("a fault gives its line and tick, and the replay stops there", async () => {
  const { forfeits, recording } = await play(bot("if (state.tick < 300) return {};\nreturn state.nothing.y;"));
  assert.deepEqual([forfeits[0].line, forfeits[0].tick, Match.fromReplay(recording.replay).length], [3, 300, 300]);
  assert.equal((await play(bot("\nwhile (true);"))).forfeits[0].line > 0, true);
  assert.equal((await play("\n\nexport default (;")).forfeits[0].line, 3);
});

test("a file that is no bot is told what to write, and two of them both lose", async () => {
  const advice = {
    "function bot() {}": /Write: export default function/,
    "module.exports = () => ({})": /Write export default/,
    'import fs from "fs"; export default () => ({})': /cannot import/,
    "await 0; export default () => ({})": /cannot use await/,
  };
  for (const [source, reason] of Object.entries(advice)) assert.match((await play(source)).forfeits[0].reason, reason);
  assert.equal((await play("", { right: "1" })).winner, null);
});

test("a bot can reach no network, storage, page, or other bot", async () => {
  const names =
    "fetch XMLHttpRequest WebSocket postMessage importScripts localStorage indexedDB document self process require std os secret";
  const spy = `console.log(${names.split(" ").map((name) => `typeof ${name}`)}, typeof console.log.constructor("return this")().fetch);${bot("return {};")}`;
  const teller = `globalThis.secret = 1; ${bot("return {};")}`;
  await play(teller, { right: teller });
  assert.deepEqual(new Set((await logOf(teller, { right: spy }))[0].split(" ")), new Set(["undefined"]));
});

test("Math.random follows the seed and the side, and the log has a cap", async () => {
  const source = bot("console.log(Math.random(), 'x'.repeat(999)); return {};");
  const first = await logOf(source, { right: source });
  const again = await logOf(source, { right: source });
  assert.deepEqual(first, again);
  assert.deepEqual([first.length, first[0].length, new Set(first).size], [402, 300, 402]);
  assert.notDeepEqual((await logOf(source, { options: { seed: 2, points: 1 } }))[0], first[0]);
});

const MISTAKES = {
  "a curly quote": [bot("const a = 1;\nreturn { thinking: { text: “hi” } };"), 3, /curly quote, “\. Type " instead/],
  "a full-width colon": [bot("return { target： 240 };"), 2, /full-width colon, ：\. Type : instead/],
  "a missing }": [
    "export default function (state) {\n  if (state.tick) {\n    return {};\n  return {};\n}",
    2,
    /A } is missing/,
  ],
  "a misspelt field": [
    bot("const ball = state.ball;\nreturn { target: ball.y + ball.vx };"),
    3,
    /There is no ball.vx. ball has x, y, dx, dy/,
  ],
  "the hidden landing": [bot("\nreturn { target: state.landing.y };"), 3, /landing and state.predictions are hidden/],
  "a const that changes": [
    bot("const target = 0;\n\n\n\n\ntarget = 5;\n\n\nreturn { target };"),
    7,
    /Declare a variable with let/,
  ],
  Python: ["def bot(state, side):\n    return {'target': 240}", 1, /looks like Python, and this page takes JavaScript/],
};
for (const [mistake, [source, line, reason]] of Object.entries(MISTAKES)) {
  test(`${mistake} is named, with its line`, async () => {
    const [forfeit] = (await play(source)).forfeits;
    assert.match(forfeit.reason, reason);
    assert.equal(forfeit.line, line);
  });
}

test("console.log shows values as a browser's console does", async () => {
  const values = 'new RangeError("no"), new Map([["a", 1]]), new Set([2]), { speed: undefined }, [NaN, "x"]';
  assert.deepEqual(await logOf(`console.log(${values}); console.table([1]); ${bot("return {};")}`), [
    'RangeError: no Map { "a" => 1 } Set { 2 } { speed: undefined } [NaN, "x"]',
    "[1]",
  ]);
});

test("no method of the standard console throws, and count counts", async () => {
  const names = Object.keys(console).filter((name) => /^[a-z]/.test(name) && !["context", "createTask"].includes(name));
  assert.ok(names.length >= 20);
  const calls = names.map((name) => `console.${name}();`).join("");
  const lines = await logOf(`${calls} console.count("a"); console.count("a"); ${bot("return {};")}`);
  assert.deepEqual(lines.slice(-2), ["a: 1", "a: 2"]);
});
