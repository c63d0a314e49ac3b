import assert from "node:assert/strict";
import { test } from "node:test";
import { init, Vision } from "pong-wasm/core";
import { playAgainst, randomStyle, STYLES } from "../support/other-pong.js";
import { seeded } from "../support/random.js";
import { IS_LONG } from "../support/samples.js";

await init();

const FEEDS = {
  "every frame": () => 1,
  "half of the frames dropped": (frame) => frame % 2,
  "frames repeated": (_, random) => random.pick([1, 1, 2]),
};

/** One ball in full HD takes as long as ten in any other style. */
const isLarge = (style) => style.width > 1000;

for (const [name, style] of Object.entries(STYLES)) {
  for (const [feedName, feed] of Object.entries(FEEDS).slice(0, isLarge(style) && !IS_LONG ? 1 : undefined)) {
    test(`returns 90 % of reachable balls: ${name}; ${feedName}`, () => {
      const vision = new Vision({ side: style.side });
      const { reachable, returned } = playAgainst(vision, style, { balls: isLarge(style) ? 10 : 30, feed });
      vision.free();
      assert.ok(reachable >= 9 && returned >= 0.9 * reachable, `${returned} of ${reachable}`);
    });
  }
}

test("returns 90 % of reachable balls over Pongs drawn at random", () => {
  const results = Array.from({ length: 16 }, (_, index) => {
    const style = randomStyle(100 + index);
    return playAgainst(new Vision({ side: style.side }), style, { balls: 8 });
  });
  const total = (field) => results.reduce((sum, result) => sum + result[field], 0);
  assert.ok(total("returned") >= 0.9 * total("reachable"), `${total("returned")} of ${total("reachable")}`);
});

function picture(width, height, ...boxes) {
  const data = new Uint8ClampedArray(width * height * 4);
  for (const [x, y, w, h] of boxes) {
    for (let row = y; row < y + h; row++) data.fill(255, (row * width + x) * 4, (row * width + x + w) * 4);
  }
  return { data, width, height };
}

test("looks only inside the court, and answers in the frame's pixels", () => {
  const vision = new Vision({ side: "right", court: { x: 100, y: 50, width: 200, height: 160 } });
  const frame = (step) =>
    picture(
      400,
      300,
      [290, 60, 4, 30],
      [150 + 5 * step, 100 + 2 * step, 4, 4],
      [380, 10, 8, 90],
      [20 + 9 * step, 250, 4, 4],
    );
  assert.deepEqual(vision.see(frame(0)).ball, { x: 152, y: 102 });
  const sights = [1, 2, 3, 4, 5].map((step) => vision.see(frame(step)));
  assert.deepEqual([sights[4].move, sights[4].ball], [1, { x: 177, y: 112 }]);
  assert.ok(Math.abs(sights[4].target - (102 + 0.4 * (288 - 152))) < 1);
  assert.deepEqual(vision.see(picture(400, 300)), { move: 0, ball: null, target: null });
});

test("a blank frame and noise both give a plain answer", () => {
  const vision = new Vision({ side: "left" });
  const random = seeded(1);
  assert.deepEqual(vision.see(picture(640, 480)), { move: 0, ball: null, target: null });
  for (const density of [0.001, 0.01, 0.1, 0.3, 1]) {
    const frame = picture(640, 480);
    frame.data.set(frame.data.map(() => (random() < density ? random() * 256 : 0)));
    assert.ok([-1, 0, 1].includes(vision.see(frame).move));
  }
});

test("a bad frame or court is refused with its cause", () => {
  const vision = new Vision({ side: "left", court: { x: 10, y: 0, width: 200, height: 200 } });
  assert.throws(() => vision.see({ ...picture(300, 200), height: 201 }), /length 241200 \(RGBA\), not 240000/);
  assert.throws(() => vision.see(picture(200, 200)), /court must lie inside the frame/);
  assert.throws(() => vision.see({ data: new Uint8Array(4), width: 4097, height: 4096 }), /4096 × 4096/);
  assert.throws(() => vision.see({ data: new Uint8Array(4), width: -1, height: 1 }), /width must be/);
  assert.throws(() => vision.see({ data: [0], width: 1, height: 1 }), /data must be/);
  assert.throws(() => new Vision({ side: "up" }), /side must be/);
  assert.throws(() => new Vision({ side: "left", court: { x: -1, y: 0, width: 9, height: 9 } }), /court.x must be/);
  assert.equal(vision.see(picture(300, 200)).move, 0);
});

const SMALL = {
  ...STYLES["white on black, with a net of ball-sized squares"],
  width: 320,
  height: 240,
  ball: [5, 5],
  paddle: [6, 30],
  net: "dashes",
};

for (const [name, style] of Object.entries({ ...STYLES, "320 × 240": SMALL })) {
  if (isLarge(style) && !IS_LONG) continue;
  test(`speckle on up to 0.1 % of pixels leaves nine tenths of its returns: ${name}`, () => {
    const few = style === SMALL || IS_LONG ? [1, 10] : [];
    const [clean, ...speckled] = [0, ...few, Math.floor(style.width * style.height * 0.001)].map((specks) => {
      const vision = new Vision({ side: style.side });
      const { returned } = playAgainst(vision, style, { balls: isLarge(style) ? 10 : 24, specks });
      vision.free();
      return returned;
    });
    assert.ok(clean >= 9 && speckled.every((returned) => returned >= 0.9 * clean), `${speckled} of ${clean}`);
  });
}

test("a ball of one pixel is still followed in a clean picture", () => {
  const vision = new Vision({ side: "right" });
  const sights = [0, 1, 2, 3, 4, 5].map((step) =>
    vision.see(picture(64, 32, [62, 2, 1, 6], [10 + 2 * step, 10 + step, 1, 1])),
  );
  assert.deepEqual([sights[5].ball, sights[5].move], [{ x: 20.5, y: 15.5 }, 1]);
});
