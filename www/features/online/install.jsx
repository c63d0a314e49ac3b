// Online play, as a plugin.

/** @import { Models, Uses } from "../../game/views/needs.js" */

import address from "../../../build/online.wasm?url";
import { startOnlineCore } from "../../core/online-match.js";
import { download } from "../../shared/util/download.js";
import { Countdown, Quality } from "./indicators.jsx";
import { Lobby } from "./lobby.jsx";
import styles from "./online.css?inline";
import { Online } from "./online.js";
import { Abandoned, FriendOver, FriendPaused } from "./screens.jsx";

/** These names have hashes of this script and of its module in them. */
const VERSION = [import.meta.url, address].map((url) => url.split("/").pop()).join(" ");

/**
 * Downloads the module that has rollback in it, and adds online play to an app.
 * @param {Uses<"t" | "session" | "settings" | "navigation">} models
 * @param {Models["addPlugin"]} addPlugin
 */
export async function installOnline(models, addPlugin) {
  startOnlineCore(await WebAssembly.compile(await download(address)));
  const online = new Online(models, VERSION);
  addPlugin({
    screens: {
      online: () => <Lobby online={online} />,
      "paused:friend": () => <FriendPaused online={online} />,
      "over:friend": () => <FriendOver online={online} />,
      "over:abandoned": () => <Abandoned online={online} />,
    },
    slots: { court: () => <Countdown online={online} />, status: () => <Quality online={online} /> },
    styles,
  });
  return online;
}
