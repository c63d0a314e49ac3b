/** @import { Key } from "../shared/messages/index.js" */
/** @import { Models } from "../game/views/needs.js" */

import { retrying } from "../shared/util/retrying.js";
import { isPageOutdated } from "./deploy.js";

/**
 * For a part of the page that is downloaded at its first use. Returns the way to run an action with it.
 * @template Part
 * @param {Pick<Models, "t" | "navigation" | "whenLoaded">} app
 * @param {Key} failure What the player is told if it cannot be downloaded.
 * @param {() => Promise<Part>} download
 */
export function onDemand({ t, navigation, whenLoaded }, failure, download) {
  const load = retrying(download);

  /** @param {(part: Part) => void} action */
  async function run(action) {
    navigation.notify(t("loading"));
    const part = await load().catch(() => undefined);
    if (!part) return navigation.notify(t((await isPageOutdated()) ? "error.outdated" : failure));
    navigation.notify("");
    action(part);
  }
  return (/** @type {(part: Part) => void} */ action) => whenLoaded(() => run(action));
}
