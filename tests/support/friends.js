// Two people in real browsers, with the server and relay that `npm start` runs.

import { after, test as anyTest } from "node:test";
import { serve } from "../../tools/lib/serve.js";
import { visit as visitPage } from "./browser.js";

const NO_NETWORK = "browsers need a network to connect: npm test makes one with `unshare --net` and `ip`, where it may";

/** Two devices keep time with each other, so they need the real clock. */
export const visit = (t, url, options) => visitPage(t, url, { clock: "steady", ...options });

export const site = await serve(0);
after(() => site.server.close().closeAllConnections());

/** It is skipped where there is no network, unless everything is required. */
export const test = (name, body) =>
  anyTest(name, { skip: !process.env.OWN_NETWORK && !process.env.REQUIRE_ALL_BROWSERS && NO_NETWORK }, (t) => {
    if (!process.env.OWN_NETWORK) throw new Error(NO_NETWORK);
    return body(t);
  });

export async function invite(t, { name = "Ann", url = site.url, query = "?points=21", ...options } = {}) {
  const page = await visit(t, url + query, options);
  await page.button("Play a friend").click();
  await page.getByLabel("Your name").pressSequentially(name);
  return Object.assign(page, { link: await page.getByLabel("Invite link").inputValue() });
}

export async function join(t, link, { name = "Bo", ...options } = {}) {
  const page = await visit(t, link, options);
  await page.getByLabel("Your name").fill(name);
  await page.button("Join").click();
  return page;
}

/** Both, once their match is under way. */
export async function playing(t, { guest, ...options } = {}) {
  const ann = await invite(t, options);
  const bo = await join(t, ann.link, guest);
  await bo.until(() => game.state?.tick > 0);
  return { ann, bo };
}

export const setHidden = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

export const says = (page, text) => page.locator(".menu").getByText(text).waitFor();
export const replayOf = (page) => page.evaluate('[...document.querySelector("pong-game").replay()]');
/** The pause screen's button, which waits for the friend. */
export const resume = (page) => page.locator(".menu").getByRole("button", { name: "Resume" });
