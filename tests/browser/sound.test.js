import assert from "node:assert/strict";
import { test } from "node:test";
import { catalogue } from "../../www/core/catalogue.js";
import { toneFor } from "../../www/game/audio/tones.js";
import { EMBED, openHost, openSite, server } from "../support/browser.js";

/** Records what the game does with Web Audio. */
function init() {
  window.contexts = [];
  window.oscillators = [];
  window.panners = [];
  for (const [name, made] of [
    ["AudioContext", contexts],
    ["OscillatorNode", oscillators],
    ["StereoPannerNode", panners],
  ]) {
    const Real = window[name];
    window[name] = class extends Real {
      constructor(...args) {
        super(...args);
        made.push(this);
      }
    };
  }
}

test("tones, rendered offline, have their pitches and lengths, and each item sounds different", async (t) => {
  const page = await openHost(t, "", { ready: false });
  const render = (mode, type, more) =>
    page.evaluate(
      async ([url, mode, event]) => {
        const { sound, toneFor } = await import(url);
        const context = new OfflineAudioContext(1, 48_000, 48_000);
        sound(context.destination, toneFor(event, { mode }, { hits: 0, listener: "left" }));
        const samples = (await context.startRendering()).getChannelData(0);
        const rises = [...samples.keys()].filter((at) => samples[at] > 0.01 && samples[at - 1] <= 0.01 && at > 96);
        const seconds = samples.findLastIndex((sample) => sample !== 0) / 48_000;
        return {
          seconds,
          hertz: (48_000 * (rises.length - 2)) / (rises.at(-2) - rises[0]),
          peak: Math.max(...samples),
        };
      },
      [`${server.origin}/www/game/audio/tones.js`, mode, { type, ...more }],
    );
  const cases = [
    ["arcade", "hit", "left", 490, 0.03],
    ["arcade", "wall", null, 246, 0.03],
    ["arcade", "point", "right", 246, 0.24],
    ["classic", "hit", "left", 440, 0.06],
    ["classic", "hit", "right", 587, 0.06],
    ["classic", "wall", null, 294, 0.04],
  ];
  for (const [mode, type, side, hertz, seconds] of cases) {
    const heard = await render(mode, type, { side });
    assert.ok(
      Math.abs(heard.hertz / hertz - 1) < 0.02 && Math.abs(heard.seconds - seconds) < 0.002,
      JSON.stringify(heard),
    );
  }
  const items = "lightning shield speed energy heal wide banana glue bomb smash bottle".split(" ");
  const others = [
    ...items.map((item) => ["use", { item }]),
    ...["point", "ended"].flatMap((type) => ["left", "right"].map((side) => [type, { side }])),
    ...["pickup", "damage", "fatigue"].map((type) => [type]),
  ];
  const sounds = await Promise.all(others.map(([type, more]) => render("power", type, more)));
  assert.ok(sounds.every(({ peak }) => peak > 0.1 && peak < 0.3));
  assert.equal(new Set(sounds.map(({ hertz }) => Math.round(hertz))).size, others.length);
});

test("it is silent until a gesture and while muted, and a gesture revives a suspended context", async (t) => {
  const page = await openSite(t, "?mode=arcade&left=champion&right=champion&autoplay&points=99", { init });
  const soundsOverAHit = () =>
    page.evaluate(async () => {
      const before = oscillators.length;
      const events = heard.length;
      await until_(() => heard.slice(events).some(([type]) => type === "hit"));
      return oscillators.length - before;
    });
  assert.deepEqual([await soundsOverAHit(), await page.evaluate(() => contexts.length)], [0, 0]);
  await page.keyboard.press("x");
  await page.until(() => contexts[0]?.state === "running");
  assert.ok((await soundsOverAHit()) > 0);
  await page.evaluate(() => contexts[0].suspend());
  assert.equal(await soundsOverAHit(), 0);
  await page.keyboard.press("x");
  await page.until(() => contexts[0].state === "running");
  await page.keyboard.press("m");
  assert.equal(await soundsOverAHit(), 0);
});

test("the volume control sets the loudness", async (t) => {
  const spy = () => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (to) {
      if (to instanceof AudioDestinationNode) window.master = this;
      return connect.call(this, to);
    };
  };
  const page = await openSite(t, "", { init: spy });
  await page.openMore("Settings");
  await page.getByLabel("Volume").fill("0.2");
  await page.until(() => Math.abs(master.gain.value - 0.2) < 1e-6);
});

test("a script that hears only the audio guide holds a rally", async (t) => {
  const page = await openSite(t, "?seed=3&right=adaptive:0&points=99&speed=2", { init });
  await page.openMore("Settings");
  await page.getByLabel("Audio guide").check();
  for (let screens = 0; screens < 2; screens++) await page.button("Done").click();
  await page.evaluate(() => {
    // The game sets these once a frame; the values that it sets are all that the script is given.
    const { setTargetAtTime } = AudioParam.prototype;
    const key = (type, code) => document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    window.cues = [];
    let pan = 0;
    let pulse = 0;
    AudioParam.prototype.setTargetAtTime = function (value, ...rest) {
      if (this === panners.at(-1).pan) pan = value;
      else if (value < 50) pulse = value;
      else {
        key(value > 441 ? "keydown" : "keyup", "KeyW");
        key(value < 439 ? "keydown" : "keyup", "KeyS");
        cues.push({ pan, pulse });
      }
      return setTargetAtTime.call(this, value, ...rest);
    };
  });
  await page.button("Play").click();
  // The test's clock could play a whole point in the real time that sound takes to start.
  await page.evaluate(() => contexts[0].resume());
  await page.until(() => heard.filter(([type]) => type === "hit").length >= 4 || game.state.score.right > 0);
  assert.equal((await page.state()).score.right, 0);
  const cues = (await page.evaluate(() => cues)).slice(1);
  const near = cues.find(({ pan }) => pan < -0.9);
  const far = cues.find(({ pan }) => pan > 0.9);
  assert.ok(near.pulse > 4 * far.pulse);
});

test("the audio context is suspended while muted, paused or off screen", async (t) => {
  const body = `${EMBED}<pong-game style="width:400px" left="champion" points="99"></pong-game><p style="height:3000px"></p>`;
  const page = await openHost(t, body, { init });
  await page.button("Play").click();
  const [mute, pause] = ["m", "Space"].map((key) => () => page.keyboard.press(key));
  const scroll = (y) => () => page.evaluate((y) => scrollTo(0, y), y);
  for (const [silence, restore] of [
    [mute, mute],
    [pause, pause],
    [scroll(2000), scroll(0)],
  ]) {
    await page.until(() => contexts[0].state === "running");
    await silence();
    await page.until(() => contexts[0].state === "suspended");
    await restore();
  }
  await page.until(() => contexts[0].state === "running");
});

test("the audio guide asks to sound through a silent switch, and only while it guides", async (t) => {
  const page = await openSite(t, "", { init: () => Object.assign(navigator, { audioSession: { type: "auto" } }) });
  await page.openMore("Settings");
  await page.getByLabel("Audio guide").check();
  for (let screens = 0; screens < 2; screens++) await page.button("Done").click();
  await page.button("Play").click();
  assert.equal(await page.evaluate(() => navigator.audioSession.type), "playback");
  await page.keyboard.press("Space");
  assert.equal(await page.evaluate(() => navigator.audioSession.type), "auto");
});

test("each opponent's hit has its own voice", () => {
  const hitBy = (opponent) =>
    toneFor({ type: "hit", side: "right" }, { mode: "arcade", players: { right: { opponent } } });
  const voices = [undefined, ...catalogue.opponents.map(({ name }) => name)].map((name) => hitBy(name).tune.join());
  assert.equal(new Set(voices).size, voices.length);
});

test("a plain, a spun and a steep return all sound different", () => {
  const hit = (touch) => toneFor({ type: "hit", side: "left" }, { mode: "classic" }, { hits: 0, touch });
  assert.equal(new Set(["plain", "spun", "steep"].map((touch) => JSON.stringify(hit(touch)))).size, 3);
});
