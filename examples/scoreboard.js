import "pong-wasm";

const game = document.querySelector("pong-game");
const board = document.querySelector("output");

function showScore() {
  if (!game?.state) return;
  const { score, winner } = game.state;
  board?.replaceChildren(`${score.left} : ${score.right}${winner ? `, and ${winner} wins` : ""}`);
}

// `seeked` covers watching a point again, and the board.
for (const type of ["play", "point", "ended", "seeked"]) game?.addEventListener(type, showScore);
game?.addEventListener("stop", () => board?.replaceChildren("0 : 0"));
