// A stand-in for somebody else's game, for vision.js to play.

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
const held = new Set();
addEventListener("keydown", (event) => held.add(event.key));
addEventListener("keyup", (event) => held.delete(event.key));

const ball = { x: 60, y: 90, dx: 7, dy: 4 };
let paddle = 150;
let returns = 0;

function frame() {
  paddle += 5 * (Number(held.has("ArrowDown")) - Number(held.has("ArrowUp")));
  paddle = Math.min(270, Math.max(30, paddle));
  ball.x += ball.dx;
  ball.y += ball.dy;
  if (ball.y < 7 || ball.y > 293) ball.dy = Math.sign(150 - ball.y) * Math.abs(ball.dy);
  if (ball.x < 7) ball.dx = 7;
  if (ball.x > 443 && ball.dx > 0) {
    const isHit = Math.abs(ball.y - paddle) < 37;
    returns = isHit ? returns + 1 : 0;
    Object.assign(ball, isHit ? { dx: -7, dy: (ball.y - paddle) / 5 } : { x: 60, dy: 4 });
    document.querySelector("output")?.replaceChildren(`${returns}`);
  }

  context.fillStyle = "#e8f1f2";
  context.fillRect(0, 0, 480, 300);
  context.fillStyle = "#1b4965";
  context.fillRect(450, paddle - 30, 9, 60);
  context.fillStyle = "#d1495b";
  context.beginPath();
  context.arc(ball.x, ball.y, 7, 0, 2 * Math.PI);
  context.fill();
  requestAnimationFrame(frame);
}

frame();
