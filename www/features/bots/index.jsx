// The way into people's own AIs. The rest is downloaded when a link to one is opened, or a file.

/** @import { App } from "../../game/element/app.js" */
/** @import { Plugin } from "../../game/views/plugin.js" */

import { useLayoutEffect } from "preact/hooks";
import { looksLikeNetwork } from "../../core/network.js";
import { useUi } from "../../game/views/ui.js";
import { hasItems } from "../../shared/storage/collection.js";
import { Button } from "../../shared/ui/parts.jsx";
import { onDemand } from "../../site/on-demand.js";

/** @type {(app: App, isEmbedded: boolean) => Plugin} */
export function aiPlugin(app, isEmbedded) {
  const withAis = onDemand(app, "error.part", async () => {
    const { installAis } = await import("./install.jsx");
    return installAis(app, isEmbedded);
  });

  function openLink() {
    const { hash } = location;
    if (!/^#play=/i.test(hash)) return;
    // A stranger's bot runs only after a press.
    app.session.cancelAutoplay();
    withAis((ais) => ais.openLink(hash));
  }
  addEventListener("hashchange", openLink);
  openLink();

  /** @param {File} file */
  async function openFile(file) {
    const start = new Uint8Array(await file.slice(0, 4).arrayBuffer());
    const isReplay = String.fromCharCode(...start) === "PONG";
    const isAi = looksLikeNetwork(start) || (!isReplay && /\.(pongnet|m?js|txt)$/i.test(file.name));
    if (isAi) withAis((ais) => ais.openFile(file));
    return isAi;
  }

  function AddCard() {
    const { t, sharing } = useUi();
    useLayoutEffect(() => {
      hasItems("ais").then((hasAis) => {
        if (hasAis) withAis(() => {});
      });
    }, []);
    return (
      <Button class="choice add" onClick={sharing.pickAnyFile}>
        <b>{t("ai.add")}</b>
        <span>{t("ai.add.about")}</span>
      </Button>
    );
  }

  return isEmbedded ? {} : { slots: { players: AddCard }, openFile };
}
