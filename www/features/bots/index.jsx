// The way into people's own AIs. The rest is downloaded when a link to one is opened, or a file.

/** @import { Side } from "../../../types/core.js" */
/** @import { Uses } from "../../game/views/needs.js" */
/** @import { Plugin } from "../../game/views/plugin.js" */

import { useLayoutEffect } from "preact/hooks";
import { SIDES } from "../../core/checks.js";
import { looksLikeNetwork } from "../../core/network.js";
import { useUi } from "../../game/views/ui.js";
import { hasItems } from "../../shared/storage/collection.js";
import { Button } from "../../shared/ui/parts.jsx";
import { parameter } from "../../shared/util/address.js";
import { onDemand } from "../../site/on-demand.js";

/** @type {(needs: Uses<"t" | "session" | "settings" | "navigation" | "whenLoaded" | "addPlugin">, isEmbedded: boolean) => Plugin} */
export function botsFeature({ t, session, settings, navigation, whenLoaded, addPlugin }, isEmbedded) {
  const withAis = onDemand({ t, navigation, whenLoaded }, "error.part", async () => {
    const { installAis } = await import("./install.jsx");
    return installAis({ t, session, settings, navigation }, addPlugin, isEmbedded);
  });

  /** @param {HashChangeEvent} [event] */
  function followAddress(event) {
    const { hash } = location;
    const isPlayLink = /^#play=/i.test(hash);
    const hasSeats = /^#(left|right)-ai=/.test(hash) || (!event && SIDES.some((side) => parameter(`${side}-ai`)));
    // A stranger's bot runs only after a press.
    if (isPlayLink || hasSeats) session.cancelAutoplay();
    if (isPlayLink) withAis((ais) => ais.openLink(hash));
    else if (hasSeats) withAis((ais) => ais.seatFromAddress());
    else if (!hash && /#play=/i.test(event?.oldURL ?? "")) withAis((ais) => ais.leaveLink());
  }
  addEventListener("hashchange", followAddress);
  followAddress();

  /** @param {File} file */
  async function openFile(file) {
    const start = new Uint8Array(await file.slice(0, 4).arrayBuffer());
    const isReplay = String.fromCharCode(...start) === "PONG";
    const isAi = looksLikeNetwork(start) || (!isReplay && /\.(pongnet|m?js|txt)$/i.test(file.name));
    if (isAi) withAis((ais) => ais.openFile(file, "right"));
    return isAi;
  }

  /** @param {{ side: Side }} props */
  function AddCard({ side }) {
    const { sharing } = useUi();
    useLayoutEffect(() => {
      hasItems("ais").then((hasAis) => {
        if (hasAis) withAis(() => {});
      });
    }, []);
    return (
      <Button class="choice add" onClick={() => sharing.pick((file) => withAis((ais) => ais.openFile(file, side)))}>
        <b>{t("ai.add")}</b>
        <span>{t("ai.add.about")}</span>
      </Button>
    );
  }

  return isEmbedded ? {} : { slots: { players: AddCard }, openFile };
}
