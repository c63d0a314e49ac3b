import "pong-wasm";

const game = document.querySelector("pong-game");
const board = document.querySelector("output");

function showScore() {
  board?.replaceChildren(`${game?.state?.score.left} : ${game?.state?.score.right}`);
}

game?.addEventListener("play", showScore);
game?.addEventListener("point", showScore);
game?.addEventListener("ended", ({ detail }) => board?.append(`, and ${detail.side} wins`));
