// The way into online play. All the rest of it is downloaded when someone presses Play a friend,
// or opens an invitation.

/** @import { Uses } from "../../game/views/needs.js" */
/** @import { Plugin } from "../../game/views/plugin.js" */

import { Button } from "../../shared/ui/parts.jsx";
import { onDemand } from "../../site/on-demand.js";

/** @type {(needs: Uses<"t" | "session" | "settings" | "navigation" | "whenLoaded" | "addPlugin">) => Plugin} */
export function onlineFeature({ t, session, settings, navigation, whenLoaded, addPlugin }) {
  const withOnline = onDemand({ t, navigation, whenLoaded }, "error.online", async () => {
    const { installOnline } = await import("./install.jsx");
    return installOnline({ t, session, settings, navigation }, addPlugin);
  });

  function openInvitation() {
    const { hash } = location;
    if (/(^#|&)join=/i.test(hash)) withOnline((online) => online.openLink(hash));
  }
  addEventListener("hashchange", openInvitation);
  openInvitation();

  return {
    slots: { title: () => <Button onClick={() => withOnline((online) => online.invite())}>{t("online")}</Button> },
  };
}
