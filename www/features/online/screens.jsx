// The pause and end screens of a match with a friend.

/** @import { Translate } from "../../shared/messages/index.js" */
/** @import { Online } from "./online.js" */
/** @import { Pairing } from "./pairing.js" */

import { otherSide } from "../../core/checks.js";
import { Over } from "../../game/views/menus/over.jsx";
import { About } from "../../game/views/menus/parts.jsx";
import { Paused } from "../../game/views/menus/paused.jsx";
import { useUi } from "../../game/views/ui.js";
import { Button, News, Primary } from "../../shared/ui/parts.jsx";
import { watch } from "../../shared/ui/watch.js";

/** @type {(t: Translate, pairing: Pairing) => string} */
export const friendName = (t, { seat: { side, setup } }) =>
  setup[`${otherSide(side)}Name`].trim() || t("online.friend");

/** Why the friend cannot play just now. It is empty if they can. @type {(t: Translate, pairing: Pairing) => string} */
function absence(t, pairing) {
  const { ending, isConnected, hasConnected, series } = pairing;
  const name = friendName(t, pairing);
  if (ending === "quit") return "";
  if (ending === "left") return t("online.left", { name });
  if (ending) return t(`online.failed.${ending}`);
  if (!isConnected) return t(hasConnected ? "online.lost" : "online.reconnecting", { name });
  if (series?.isFriendAway) return t("online.away", { name });
  return series?.friend ? "" : t("online.waitingFor", { name });
}

/** @param {{ online: Online }} props */
export function FriendPaused({ online }) {
  const { t, session, sharing } = useUi();
  watch(online);
  const { pairing, trouble } = online;
  // A finished match is being looked back over.
  if (!pairing || session.canSeek) return <Paused />;
  const reason = absence(t, pairing);
  return (
    <Paused canResume={!reason}>
      <News>{reason}</News>
      <About>{trouble && trouble !== "nobody" && t(`online.trouble.${trouble}`)}</About>
      {!pairing.isConnected && (
        <Button onClick={() => sharing.copy(online.link, t("linkCopied"))}>{t("online.copy")}</Button>
      )}
    </Paused>
  );
}

/** @param {{ online: Online }} props */
function InviteAgain({ online }) {
  const { t } = useUi();
  return <Primary onClick={() => online.inviteAgain()}>{t("online.inviteAgain")}</Primary>;
}

/** @param {{ online: Online }} props */
export function FriendOver({ online }) {
  const { t, sharing } = useUi();
  watch(online);
  const { pairing } = online;
  if (!pairing?.series) return null;
  const { series, seat, ending } = pairing;
  const name = friendName(t, pairing);
  let wish = series.friend?.wantsRematch ? t("online.wantsRematch", { name }) : "";
  if (series.wantsRematch) wish = t("online.waitingFor", { name });
  const rematch = series.wantsRematch ? "asked" : "offered";
  return (
    <Over rematch={ending ? "none" : rematch} next={ending && <InviteAgain online={online} />}>
      <About>
        {t("online.tally", { yours: series.tally[seat.side], theirs: series.tally[otherSide(seat.side)], name })}
      </About>
      <News>{absence(t, pairing) || wish}</News>
      {!ending && !pairing.isConnected && (
        <Button onClick={() => sharing.copy(online.link, t("linkCopied"))}>{t("online.copy")}</Button>
      )}
    </Over>
  );
}

/** The match could not be finished, and is on show as a replay. @param {{ online: Online }} props */
export function Abandoned({ online }) {
  const { t, session } = useUi();
  watch(online);
  const isMoved = online.pairing?.ending === "moved";
  return (
    <Over
      headline={t(isMoved ? "online" : "online.ended")}
      rematch="none"
      next={isMoved ? <Primary onClick={() => session.stop()}>{t("menu")}</Primary> : <InviteAgain online={online} />}
    >
      <News>{online.pairing && absence(t, online.pairing)}</News>
      <About>{!isMoved && t("online.over")}</About>
    </Over>
  );
}
