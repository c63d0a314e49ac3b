// The way into online play. All the rest of it is downloaded when someone presses Play a friend,
// or opens an invitation.

/** @import { App } from "../element/app.js" */
/** @import { Plugin } from "../views/plugin.js" */

import { Button } from "../ui/parts.jsx";
import { onDemand } from "./on-demand.js";

/** @type {(app: App) => Plugin} */
export function friendPlugin(app) {
  const withOnline = onDemand(app, "error.online", async () => {
    const { installOnline } = await import("../online/index.jsx");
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
