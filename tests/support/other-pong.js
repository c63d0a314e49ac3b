// Somebody else's Pong: its own rules and its own renderer, with nothing of the game's in it.

import { seeded } from "./random.js";

const GLYPHS = ["111101101101111", "001001001001001", "111001111100111", "111001111001111", "101101111001001"];

class Picture {
  constructor(width, height, smooth) {
    const pixels = new Uint32Array(width * height);
    Object.assign(this, { width, height, smooth, pixels, data: new Uint8ClampedArray(pixels.buffer) });
  }

  /** Blends a box or an ellipse in, by how much of each pixel it covers. Returns its bounds. */
  shape(x, y, w, h, colour, round = false) {
    const { data, width, height } = this;
    const samples = this.smooth ? [0.17, 0.5, 0.83] : [0.5];
    const left = Math.max(0, Math.floor(x - w / 2));
    const right = Math.min(width, Math.ceil(x + w / 2));
    const top = Math.max(0, Math.floor(y - h / 2));
    const bottom = Math.min(height, Math.ceil(y + h / 2));
    const rgba = Float64Array.from([...colour, 255]);
    const isInside = (u, v) => (round ? u * u + v * v <= 1 : u >= -1 && u < 1 && v >= -1 && v < 1);
    const coverOf = (column, row) => {
      let inside = 0;
      for (const down of samples)
        for (const across of samples)
          if (isInside((column + across - x) / (w / 2), (row + down - y) / (h / 2))) inside++;
      return inside / samples.length ** 2;
    };
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const isEdge = row === top || row === bottom - 1 || column === left || column === right - 1;
        const cover = round || isEdge ? coverOf(column, row) : 1;
        const at = (row * width + column) * 4;
        for (let c = 0; c < 4; c++) data[at + c] += (rgba[c] - data[at + c]) * cover;
      }
    }
    return { left, right, top, bottom };
  }

  /** Puts back what another picture has within these bounds. */
  restore(backdrop, { left, right, top, bottom }) {
    const pixels = this.pixels;
    const clean = backdrop.pixels;
    for (let row = top * this.width; row < bottom * this.width; row += this.width)
      for (let at = row + left; at < row + right; at++) pixels[at] = clean[at];
  }

  digit(value, x, y, cell, colour) {
    [...GLYPHS[value % GLYPHS.length]].forEach((bit, index) => {
      if (bit === "1") this.shape(x + cell * (index % 3), y + cell * Math.floor(index / 3), cell, cell, colour);
    });
  }
}

function scenery(style, score, top, bottom) {
  const { width, height, ink } = style;
  const picture = new Picture(width, height, style.smooth);
  const [r, g, b, a = 255] = style.background;
  picture.pixels.fill(r | (g << 8) | (b << 16) | (a << 24));
  const wall = Math.round(height / 40);
  for (const y of style.walls ? [top - wall / 2, bottom + wall / 2] : []) picture.shape(width / 2, y, width, wall, ink);
  const [dashWidth, dashHeight] = style.net === "squares" ? style.ball : [Math.max(1, width / 200), height / 24];
  if (style.net === "solid") picture.shape(width / 2, height / 2, dashWidth, height, ink);
  for (let y = top + dashHeight; /dashes|squares/.test(style.net) && y < bottom; y += 2 * dashHeight) {
    picture.shape(width / 2, y, dashWidth, dashHeight, ink);
  }
  const cell = Math.ceil(height / 55);
  picture.digit(score + 1, Math.round(width * 0.25), 3 * cell, cell, ink);
  picture.digit(score * 2, Math.round(width * 0.72), 3 * cell, cell, ink);
  const small = Math.ceil(height / 200);
  for (let letter = 0; style.text && letter < 11; letter++) {
    picture.digit(letter, Math.round(width * 0.32) + letter * 5 * small, Math.round(height * 0.82), small, ink);
  }
  return picture;
}

/**
 * Lets `vision` play a number of balls, and counts how many of the reachable ones it returns.
 * `feed(frame)` says how many times it is shown each frame, and `specks` how many random pixels are white in each.
 */
export function playAgainst(vision, style, { balls, seed = 1, feed = () => 1, specks = 0 }) {
  const random = seeded(seed);
  const noise = seeded(seed + 1000);
  const { width, height, lag = 0, glide = 0, side } = style;
  const [ballWidth, ballHeight] = style.ball;
  const [paddleWidth, paddleHeight] = style.paddle;
  const top = Math.round(height * (style.header ?? (style.walls ? 1 / 40 : 0)));
  const bottom = height - (style.walls ? Math.round(height / 40) : 0);
  const speed = height / 70;
  const face = style.inset * width + paddleWidth + ballWidth / 2;
  const flip = (x) => (side === "left" ? x : width - x);
  const within = (y, reach) => Math.min(bottom - reach, Math.max(top + reach, y));

  let backdrop = null;
  let picture = null;
  let dirty = [];
  let y = height / 2;
  let velocity = 0;
  let move = 0;
  let frame = 0;
  let reachable = 0;
  let returned = 0;
  const keys = Array(lag).fill(0);
  const tick = (ball, otherY) => {
    for (const bounds of dirty) picture.restore(backdrop, bounds);
    const lane = style.inset * width + paddleWidth / 2;
    dirty = [
      picture.shape(flip(lane), y, paddleWidth, paddleHeight, style.mine),
      picture.shape(flip(width - lane), within(otherY, paddleHeight / 2), paddleWidth, paddleHeight, style.theirs),
    ];
    if (ball) dirty.push(picture.shape(flip(ball.x), ball.y, ballWidth, ballHeight, style.ballInk, style.round));
    const speckled = Array.from({ length: specks }, () => Math.floor(noise() * width * height));
    for (const at of speckled) picture.pixels[at] = 0xffffffff;
    for (let shown = feed(frame++, random); shown > 0; shown--) ({ move } = vision.see(picture));
    for (const at of speckled) picture.pixels[at] = backdrop.pixels[at];
    keys.push(move);
    velocity = glide * velocity + (1 - glide) * speed * keys.shift();
    y = within(y + velocity, paddleHeight / 2);
  };

  let ball = null;
  for (let played = 0; played < balls; played++) {
    if (!ball) {
      backdrop = scenery(style, played, top, bottom);
      picture = new Picture(width, height, style.smooth);
      picture.pixels.set(backdrop.pixels);
      for (let wait = 0; wait < 40; wait++) tick(null, height / 2);
      ball = { x: width / 2, y: random.between(0.3, 0.7) * height, dx: 0, dy: 0 };
    }
    const fly = (direction, isThere) => {
      ball.dx = (direction * width) / random.between(55, 130);
      ball.dy = ((Math.abs(ball.dx) * height) / width) * random.between(-1.6, 1.6);
      const start = frame;
      while (!isThere()) {
        ball.x += ball.dx;
        ball.y += ball.dy;
        const inside = within(ball.y, ballHeight / 2);
        if (inside !== ball.y) [ball.y, ball.dy] = [2 * inside - ball.y, -ball.dy];
        tick(ball, ball.y);
      }
      return frame - start;
    };
    const from = y;
    const frames = fly(-1, () => ball.x <= face);
    // Only the ball's centre counts, which is stricter than most games are.
    const isHit = Math.abs(ball.y - y) <= paddleHeight / 2;
    if (isHit || Math.abs(ball.y - from) - paddleHeight / 2 <= speed * frames) reachable++;
    if (isHit) returned++;
    if (isHit && played % 6 < 5) fly(1, () => ball.x >= width - face);
    else ball = null;
  }
  return { reachable, returned };
}

const WHITE = [255, 255, 255];
const BLACK = [0, 0, 0];

// biome-ignore format: a table
export const STYLES = {
  "tiny, with an oblong ball and its scores above the wall": { width: 160, height: 160, side: "right", background: [144, 72, 17], ink: [236, 236, 236], mine: [92, 186, 92], theirs: [213, 130, 74], ballInk: [236, 236, 236], ball: [2, 4], paddle: [4, 18], inset: 0.1, walls: true, header: 0.18, net: "none", lag: 1 },
  "light and smooth, with a round ball, no walls and a lagging paddle": { width: 500, height: 300, side: "left", background: [245, 240, 225], ink: [150, 150, 160], mine: [20, 60, 200], theirs: [200, 30, 30], ballInk: [30, 30, 30], ball: [12, 12], round: true, smooth: true, paddle: [8, 55], inset: 0.04, net: "solid", text: true, lag: 6 },
  "white on black, with a net of ball-sized squares": { width: 640, height: 480, side: "left", background: BLACK, ink: WHITE, mine: WHITE, theirs: WHITE, ballInk: WHITE, ball: [12, 12], paddle: [12, 64], inset: 0, walls: true, net: "squares", text: true },
  "see-through, with a paddle that overshoots": { width: 360, height: 420, side: "right", background: [0, 0, 0, 0], ink: BLACK, mine: BLACK, theirs: BLACK, ballInk: BLACK, ball: [14, 7], smooth: true, paddle: [10, 70], inset: 0.15, net: "dashes", glide: 0.85 },
  "full HD on green, with lag and overshoot": { width: 1920, height: 1080, side: "right", background: [10, 90, 50], ink: WHITE, mine: [255, 220, 0], theirs: [0, 220, 255], ballInk: [255, 140, 0], ball: [30, 30], round: true, smooth: true, paddle: [22, 170], inset: 0.03, walls: true, net: "dashes", text: true, lag: 3, glide: 0.6 },
};

/** A Pong that nobody chose. */
export function randomStyle(seed) {
  const random = seeded(seed);
  const height = Math.round(random.between(160, 500));
  const width = Math.round(Math.max(160, height * random.between(0.9, 1.9)));
  const isDark = random() < 0.5;
  const colour = (bright) => [0, 0, 0].map(() => Math.round(bright ? random.between(150, 255) : random.between(0, 95)));
  const size = Math.max(3, height * random.between(0.012, 0.05));
  const same = random() < 0.4 && colour(isDark);
  const [ink, mine, theirs, ballInk] = [0, 0, 0, 0].map(() => same || colour(isDark));
  const paddleHeight = height * random.between(0.11, 0.25);
  return {
    ...{ width, height, ink, mine, theirs, ballInk, background: colour(!isDark), side: random.pick(["left", "right"]) },
    ball: [size * random.pick([1, 1, 1, 1.8]), size * random.pick([1, 1, 1, 1.6])],
    paddle: [Math.max(2, paddleHeight / random.between(3.5, 10)), paddleHeight],
    ...{ round: random() < 0.5, smooth: random() < 0.6, walls: random() < 0.5, text: random() < 0.5 },
    inset: random.pick([0, 0.02, 0.05, 0.12]),
    net: random.pick(["none", "solid", "dashes", "squares"]),
    lag: random.pick([0, 0, 2, 4, 8]),
    glide: random.pick([0, 0, 0.6, 0.8]),
  };
}
