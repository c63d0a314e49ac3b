// The game's own page: the element, with a demonstration, the ladder, online play, the address bar and the side panel.

/** @import { App } from "../element/app.js" */
/** @import { Plugin } from "../views/plugin.js" */

import { createApp } from "../element/app.js";
import { defineElement } from "../element/define.js";
import { Challenge } from "../ladder/challenge.js";
import { challengePlugin, ladderPlugin } from "../ladder/index.js";
import { followLinks, followSetup, readAddress } from "./address.js";
import { isPageOutdated } from "./deploy.js";
import { find } from "./elements.js";
import { friendPlugin } from "./friend.js";
import { loadLanguage, preferredLanguage, rememberLanguage } from "./language.js";
import { createPanel } from "./panel.js";

const host = find("pong-game");
readAddress(host);
// In another site's frame it is an embed, which runs and registers nothing until it is asked to.
const isEmbedded = document.documentElement.matches(".embed");
const isTopWindow = window.top === window;

/** @type {(app: App) => Plugin} */
const demonstrationPlugin = ({ settings }) => ({
  demonstration: () => ({ mode: settings.values.mode, right: "adaptive:2" }),
});

/** @type {Challenge | undefined} */
let challenge;

/** @type {((app: App) => Plugin)[]} */
const PLUGINS = [
  demonstrationPlugin,
  ladderPlugin,
  (app) => {
    challenge = new Challenge(app);
    return challengePlugin(app, challenge);
  },
  friendPlugin,
];

const app = createApp({ host, scope: document.documentElement, plugins: isEmbedded ? [] : PLUGINS });
const { t, navigation } = app;

/** What is wrong with the address. @type {string[]} */
const mistakes = [];

function showMistakes() {
  if (mistakes.length === 0 || isEmbedded) return;
  navigation.notify(t(mistakes.length > 1 ? "error.options" : "error.option", { message: mistakes.join("; ") }));
}

/** The app follows the document's language by itself. @param {string} language */
async function useLanguage(language) {
  try {
    await loadLanguage(language);
  } catch {
    return navigation.notify(t((await isPageOutdated()) ? "error.outdated" : "error.language"));
  }
  // Another may have been chosen meanwhile.
  if (language === preferredLanguage()) document.documentElement.lang = language;
}

/** @param {string} language */
function chooseLanguage(language) {
  rememberLanguage(language);
  useLanguage(language);
}

app.on("error", ({ code, message }) => {
  if (code !== "option") return;
  mistakes.push(message);
  showMistakes();
});
app.on("mount", (views) => {
  const aside = find("aside");
  aside.replaceChildren(aside.children[0], ...createPanel({ ...app, ...views }, chooseLanguage));
  document.title = `${t("name")}: ${t("tagline")}`;
  if (isTopWindow) views.focus();
});

defineElement(() => app);
followSetup(app.settings);
useLanguage(preferredLanguage()).then(() => {
  showMistakes();
  followLinks(app, challenge);
});
// If the worker cannot be registered, the game only goes without offline play.
if (isTopWindow && !isEmbedded) app.whenLoaded(() => navigator.serviceWorker?.register("sw.js").catch(() => {}));
