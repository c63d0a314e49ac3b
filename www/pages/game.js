// The game's own page.

import { closeMenusOnBack, followLinks, followSetup, readAddress, reportMistakes } from "../features/address/index.js";
import { botsFeature } from "../features/bots/index.jsx";
import { challengeFeature } from "../features/challenge/index.jsx";
import { clipFeature } from "../features/clip/index.jsx";
import { headerFeature, usePreferredLanguage } from "../features/header/index.jsx";
import { ladderFeature } from "../features/ladder/index.jsx";
import { onlineFeature } from "../features/online/index.jsx";
import { puzzlesFeature } from "../features/puzzles/index.jsx";
import { createApp } from "../game/element/app.js";
import { defineElement } from "../game/element/define.js";
import { addBoardOnDemand } from "../site/board-on-demand.js";
import { find } from "../site/elements.js";

const FEATURES = [headerFeature, ladderFeature, puzzlesFeature, challengeFeature, onlineFeature, clipFeature];

const host = find("pong-game");
const addressFaults = readAddress(host);
// In another site's frame it is an embed, which runs and registers nothing until it is asked to.
const isEmbedded = document.documentElement.matches(".embed");
const isTopWindow = window.top === window;

const app = createApp({ host, scope: document.documentElement, plugins: isEmbedded ? [] : FEATURES });
const { session, settings } = app;
if (!isEmbedded) settings.defaults.debug = "predictions";
const showMistakes = isEmbedded ? undefined : reportMistakes(app, addressFaults);

/** A match with a friend outlives a reload, and one between computers is nobody's loss. @param {BeforeUnloadEvent} event */
function askBeforeLeaving(event) {
  const hasPeople = Boolean(session.realDriver?.match.describe().people.length);
  if (session.isInProgress && hasPeople && session.canSeek) event.preventDefault();
}
if (!isEmbedded) addEventListener("beforeunload", askBeforeLeaving);

defineElement(() => app);
if (isTopWindow) app.views?.focus();
// A frame shares its history with the page around it.
if (isTopWindow) closeMenusOnBack(app);
app.addPlugin(botsFeature(app, isEmbedded));
addBoardOnDemand(app, () => import("../features/board/index.jsx"));
followSetup(settings);
usePreferredLanguage(app).then(() => {
  showMistakes?.();
  followLinks(app);
});
// If the worker cannot be registered, the game only goes without offline play.
if (isTopWindow && !isEmbedded) app.whenLoaded(() => navigator.serviceWorker?.register("sw.js").catch(() => {}));
