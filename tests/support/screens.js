// Takes a game through every screen, in any language.

import { readFileSync } from "node:fs";

/** Every text of a language, by its key. */
export function textsOf(language) {
  const file = new URL(`../../www/shared/messages/languages/${language}.json`, import.meta.url);
  const { element, page } = JSON.parse(readFileSync(file));
  return { ...element, ...page };
}

/** Gives the way to press a button by the key of its text. It needs no pointer, so nothing scrolls or hovers. */
function presser(page, language) {
  const texts = textsOf(language);
  return (key) =>
    page.evaluate(async (text) => {
      const find = () =>
        [...game.shadowRoot.querySelectorAll("button")].find((button) => {
          const label = button.getAttribute("aria-label") ?? button.textContent.replace(/^\d /, "");
          return label.startsWith(text) && !button.closest("[inert]");
        });
      await until_(find);
      find().click();
    }, texts[key]);
}

/** Calls `look` with the name of each screen that the title leads to. */
export async function tourMenus(page, look, language = "en") {
  const press = presser(page, language);
  const visit = async (key, back) => {
    await press(key);
    await page.until(() => game.shadowRoot.querySelector(".menu.page"));
    await look(key);
    if (back) await press(back);
  };
  await look("start");
  if (await page.locator("header.site").count()) {
    await visit("ladder", "back");
    await visit("challenge", "back");
    await visit("online", "back");
  }
  await visit("more");
  await visit("modes", "back");
  await visit("help", "done");
  await visit("settings");
  await visit("changeKeys", "done");
  await press("done");
  await press("done");
}

/** The same for each screen of a match, which a person loses. */
export async function tourMatch(page, look, options, language = "en") {
  const press = presser(page, language);
  await page.evaluate(async (options) => {
    game.stop();
    await Object.assign(game, { points: 2, seed: 1, debug: "predictions", ...options }).play();
    game.focus();
  }, options);
  await page.until(() => game.state.tick > 190);
  await look("play");
  await press("pause");
  await look("paused");
  await press("more");
  await look("match");
  await press("quit");
  await look("confirm");
  await press("keepPlaying");
  await page.until(() => game.state.score.right > 0 || game.paused);
  if (await page.locator(".tip button").count()) {
    await look("point");
    await press("seeWhy");
    await page.until(() => game.paused && game.shadowRoot.querySelector(".verdict b"));
    await look("why");
    await press("retry");
    await look("trial");
    await press("pause");
    await look("trial paused");
    await press("inspect");
    await press("inspector.close");
    await press("resume");
  }
  await page.until(() => game.state.phase === "over");
  await look("over");
  await press("more");
  await look("ending");
  await press("inspect");
  await page.until(() => game.shadowRoot.querySelector(".board"));
  await look("board");
  await press("inspector.close");
}
