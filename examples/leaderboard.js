const game = document.querySelector("pong-game");
const [field, board] = [document.querySelector("input"), document.querySelector("ol")];
/** @type {{ name: string, left: number, right: number }[]} */
const results = [];

const useName = () => game?.setAttribute("left-name", field?.value ?? "");
field?.addEventListener("input", useName);
useName();

game?.addEventListener("ended", ({ detail: { score, replay } }) => {
  // Anyone can drop a replay on the game, and it ends as a match does.
  if (replay) return;
  results.push({ name: game.leftName, ...score });
  results.sort((a, b) => b.left - b.right - (a.left - a.right));
  const rows = results.slice(0, 10).map(({ name, left, right }) => `${name}: ${left}–${right}`);
  board?.replaceChildren(...rows.map((textContent) => Object.assign(document.createElement("li"), { textContent })));
});
