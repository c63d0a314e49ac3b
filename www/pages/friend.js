// The way into online play. All the rest of it is fetched at the press, or by an invitation.

/** @import { Page } from "../element/pong-game.js" */
/** @import { Extension } from "../views/menus/parts.js" */
/** @import { Online } from "../online/index.js" */

import { button } from "../views/dom.js";

const hasInvitation = () => /(^#|&)join=/i.test(location.hash);

/** @type {Online | undefined} */
let online;
/** @type {Page | undefined} */
let page;

/** @param {(online: Online) => void} action */
async function withOnline(action) {
  page?.notify(page.t("loading"));
  try {
    const { Online, prepare } = await import("../online/index.js");
    await prepare();
    if (!page) return;
    online ??= new Online(page);
  } catch {
    return page?.notify(page.t("error.online"));
  }
  page.notify("");
  action(online);
}

/** @type {(extension: Extension) => Extension} */
export const withFriend = (extension) => ({
  ...extension,
  pages: { ...extension.pages, online: (context) => online?.lobby(context) ?? [] },
  instead: (screen) => online?.instead(screen),
  onShow: (screen) => online?.onShow(screen),
  start: (context) => [
    ...(extension.start?.(context) ?? []),
    button(context.t("online"), () => withOnline((online) => online.invite())),
  ],
});

/** Call it for each new set of views. @param {Page} mounted */
export function followFriend(mounted) {
  page = mounted;
  online?.attach(mounted);
  addEventListener("hashchange", openInvitation, { signal: mounted.signal });
}

export function openInvitation() {
  if (hasInvitation()) withOnline((online) => online.openLink());
}
