// The way into online play. All the rest of it is downloaded when someone presses Play a friend,
// or opens an invitation.

/** @import { App } from "../../game/element/app.js" */
/** @import { Plugin } from "../../game/views/plugin.js" */

import { Button } from "../../shared/ui/parts.jsx";
import { onDemand } from "../../site/on-demand.js";

/** @type {(app: App) => Plugin} */
export function friendPlugin(app) {
  const withOnline = onDemand(app, "error.online", async () => {
    const { installOnline } = await import("./install.jsx");
    return installOnline(app);
  });

  function openInvitation() {
    const { hash } = location;
    if (/(^#|&)join=/i.test(hash)) withOnline((online) => online.openLink(hash));
  }
  addEventListener("hashchange", openInvitation);
  openInvitation();

  return {
    slots: { title: () => <Button onClick={() => withOnline((online) => online.invite())}>{app.t("online")}</Button> },
  };
}
