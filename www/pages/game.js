// The game's own page: the element, with its plugins, the address bar and the site's header.

import { builderLink, followLinks, followSetup, readAddress } from "../features/address/index.js";
import { aiPlugin } from "../features/bots/index.jsx";
import { Challenge } from "../features/challenge/challenge.js";
import { challengePlugin } from "../features/challenge/index.jsx";
import { clipPlugin } from "../features/clip/index.jsx";
import { PAGES, sitePlugin } from "../features/header/index.jsx";
import { loadLanguage, preferredLanguage, rememberLanguage } from "../features/header/language.js";
import { ladderPlugin } from "../features/ladder/index.jsx";
import { friendPlugin } from "../features/online/index.jsx";
import { createApp } from "../game/element/app.js";
import { defineElement } from "../game/element/define.js";
import { isPageOutdated } from "../site/deploy.js";
import { find } from "../site/elements.js";

const host = find("pong-game");
readAddress(host);
// In another site's frame it is an embed, which runs and registers nothing until it is asked to.
const isEmbedded = document.documentElement.matches(".embed");
const isTopWindow = window.top === window;

/** @type {Challenge | undefined} */
let challenge;

/** @type {import("../game/element/app.js").AppOptions["plugins"]} */
const PLUGINS = [
  (app) => sitePlugin(app, chooseLanguage),
  (app) => ladderPlugin(app, (tone) => app.views?.speaker.play(tone)),
  (app) => {
    challenge = new Challenge(app);
    return challengePlugin(app, challenge);
  },
  friendPlugin,
  clipPlugin,
];

const app = createApp({ host, scope: document.documentElement, plugins: isEmbedded ? [] : PLUGINS });
const { t, session, settings, navigation } = app;
if (!isEmbedded) settings.defaults.debug = "predictions";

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

function updateHeader() {
  document.title = `${t("name")}: ${t("tagline")}`;
  for (const [page, key] of PAGES) find("a", `[href^="${page}"]`).textContent = t(key);
  find("a", '[href^="builder.html"]').setAttribute("href", builderLink(settings));
}

/** A match with a friend outlives a reload, and one between computers is nobody's loss. @param {BeforeUnloadEvent} event */
function askBeforeLeaving(event) {
  if (session.isInProgress && session.people.length > 0 && session.canSeek) event.preventDefault();
}

app.on("error", ({ code, message }) => {
  if (code !== "option") return;
  mistakes.push(message);
  showMistakes();
});
app.on("change", updateHeader);
settings.on("change", updateHeader);
if (!isEmbedded) addEventListener("beforeunload", askBeforeLeaving);

defineElement(() => app);
if (isTopWindow) app.views?.focus();
app.addPlugin(aiPlugin(app, isEmbedded));
followSetup(settings);
useLanguage(preferredLanguage()).then(() => {
  showMistakes();
  followLinks(app, challenge);
});
// If the worker cannot be registered, the game only goes without offline play.
if (isTopWindow && !isEmbedded) app.whenLoaded(() => navigator.serviceWorker?.register("sw.js").catch(() => {}));
