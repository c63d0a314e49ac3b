// The way into online play. All the rest of it is downloaded when someone presses Play a friend,
// or opens an invitation.

/** @import { App } from "../element/app.js" */
/** @import { Online } from "../online/online.js" */
/** @import { Plugin } from "../views/plugin.js" */

import { button } from "../ui/dom.js";
import { retrying } from "../util/retrying.js";
import { isPageOutdated } from "./deploy.js";

/** @type {(app: App) => Plugin} */
export function friendPlugin(app) {
  const { t, navigation } = app;
  const loadOnline = retrying(async () => {
    const { installOnline } = await import("../online/index.js");
    return installOnline(app);
  });

  /** @param {(online: Online) => void} action */
  async function withOnline(action) {
    navigation.notify(t("loading"));
    const online = await loadOnline().catch(() => undefined);
    if (!online) return navigation.notify(t((await isPageOutdated()) ? "error.outdated" : "error.online"));
    navigation.notify("");
    action(online);
  }

  function openInvitation() {
    if (/(^#|&)join=/i.test(location.hash)) app.whenLoaded(() => withOnline((online) => online.openLink()));
  }
  addEventListener("hashchange", openInvitation);
  openInvitation();

  return { titleEntries: () => [button(t("online"), () => withOnline((online) => online.invite()))] };
}
