const game = document.querySelector("pong-game");
const field = document.querySelector("input");
const board = document.querySelector("ol");
/** @type {{ name: string, left: number, right: number }[]} */
const results = [];

const useName = () => game?.setAttribute("left-name", field?.value ?? "");
field?.addEventListener("input", useName);
useName();

game?.addEventListener("ended", ({ detail: { score, replay, players } }) => {
  // A visitor can also watch two computers, choose another opponent, or drop a replay on the game.
  const isTheChallenge = players.left.kind === "person" && players.right?.name === "follower";
  if (replay || !isTheChallenge) return;
  results.push({ name: players.left.name, ...score });
  results.sort((a, b) => b.left - b.right - (a.left - a.right));
  board?.replaceChildren();
  for (const { name, left, right } of results.slice(0, 10)) {
    const row = document.createElement("li");
    row.textContent = `${name}: ${left}–${right}`;
    board?.append(row);
  }
});
