// A browser refuses to load modules into a page that has no origin: one that is opened from a disk,
// or in a frame whose sandbox lacks `allow-same-origin`. There the page plays the embed, which is
// the game without the ladder, the challenge or online play.

if (!customElements.get("pong-game") && window.origin === "null") {
  document.documentElement.classList.add("embed");
  document.querySelector("pong-game")?.setAttribute("debug", "predictions");
  const embed = document.createElement("script");
  embed.src = "pong-embed.js";
  document.head.append(embed);
}
