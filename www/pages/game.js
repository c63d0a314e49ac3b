// The game's own page: the element, with a demonstration, the ladder, online play, the address bar and the side panel.

/** @import { PongGame } from "../../types/element.js" */

import "../element/define.js";
import { ownPage } from "../element/pong-game.js";
import { openChallenge } from "../ladder/challenge.js";
import { createLadder } from "../ladder/index.js";
import { challengeInAddress, followReplay, followSetup, readAddress } from "./address.js";
import { createDemo } from "./demo.js";
import { followFriend, openInvitation, withFriend } from "./friend.js";
import { keepLanguagesOffline, loadLanguage, preferredLanguage, rememberLanguage } from "./language.js";
import { createPanel } from "./panel.js";

const game = /** @type {PongGame} */ (document.querySelector("pong-game"));
readAddress(game);
// In another site's frame it is an embed, which runs and registers nothing until it is asked to.
const isEmbedded = document.documentElement.matches(".embed");
const challenge = isEmbedded ? undefined : challengeInAddress();
const worksOffline = window.top === window && !isEmbedded;
/** What is wrong with the address. @type {string[]} */
const mistakes = [];

/** Builds everything that has words in it. The match carries on. */
function mount() {
  const page = ownPage(game, (needs) =>
    isEmbedded ? {} : { ...withFriend(createLadder(needs)), backdrop: createDemo(needs) },
  );
  if (!page) return undefined;
  followSetup(page);
  followReplay(game, page);
  if (!isEmbedded) followFriend(page);
  const aside = /** @type {HTMLElement} */ (document.querySelector("aside"));
  aside.replaceChildren(aside.children[0], ...createPanel(page, chooseLanguage));
  document.title = `${page.t("name")}: ${page.t("tagline")}`;
  if (window.top === window) page.focus();
  return page;
}

let page = mount();

function showMistakes() {
  if (mistakes.length > 0 && !isEmbedded)
    page?.notify(page.t(mistakes.length > 1 ? "error.options" : "error.option", { message: mistakes.join("; ") }));
}

/** @param {string} language */
async function useLanguage(language) {
  try {
    await loadLanguage(language);
  } catch {
    return page?.notify(page.t("error.language"));
  }
  if (language !== preferredLanguage() || language === document.documentElement.lang) return;
  document.documentElement.lang = language;
  page?.session.pauseForPeople();
  page = mount();
}

/** @param {string} language */
async function chooseLanguage(language) {
  rememberLanguage(language);
  await useLanguage(language);
  if (worksOffline) keepLanguagesOffline();
}

game.addEventListener("error", ({ detail }) => {
  if (detail?.code !== "option") return;
  mistakes.push(detail.message);
  showMistakes();
});

if (page) {
  const worded = useLanguage(preferredLanguage()).then(showMistakes);
  // A core that fails to load has said so itself, and a worker that fails loses nothing.
  const whenReady = (/** @type {() => unknown} */ action) =>
    worded
      .then(() => game.ready)
      .then(action)
      .catch(() => {});
  if (challenge) whenReady(() => page && openChallenge(page, challenge));
  if (!isEmbedded) whenReady(openInvitation);
  if (worksOffline) whenReady(() => navigator.serviceWorker?.register("sw.js").then(keepLanguagesOffline));
}
