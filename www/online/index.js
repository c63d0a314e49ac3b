// Online play, as a plugin.

/** @import { App } from "../element/app.js" */

import address from "../../build/online.wasm?url";
import { startOnlineCore } from "../core/online-match.js";
import { download } from "../util/download.js";
import { connectionQuality, countdown } from "./indicators.js";
import { lobbyScreen } from "./lobby.js";
import styles from "./online.css?inline";
import { Online } from "./online.js";
import { abandonedScreen, overScreen, pausedScreen } from "./screens.js";

/** These names have hashes of this script and of its module in them. */
const VERSION = [import.meta.url, address].map((url) => url.split("/").pop()).join(" ");

/** Downloads the module that has rollback in it, and adds online play to an app. @param {App} app */
export async function installOnline(app) {
  startOnlineCore(await WebAssembly.compile(await download(address)));
  const online = new Online(app, VERSION);
  const { navigation, session } = app;
  online.on("change", () => {
    const isFriendsMatch = session.purpose?.kind === "friend" || session.purpose?.kind === "abandoned";
    if (isFriendsMatch && (navigation.screen === "paused" || navigation.screen === "over")) navigation.emit("change");
  });
  app.addPlugin({
    screens: {
      online: (context) => lobbyScreen(context, online),
      "paused:friend": (context) => pausedScreen(context, online),
      "over:friend": (context) => overScreen(context, online),
      "over:abandoned": (context) => abandonedScreen(context, online),
    },
    indicators: { court: (needs) => countdown(needs, online), status: (needs) => connectionQuality(needs, online) },
    styles,
  });
  return online;
}
