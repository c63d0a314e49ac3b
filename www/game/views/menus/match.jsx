// All that can be done with the match on show. The pause and end screens both keep it behind More.

import { Button } from "../../../shared/ui/parts.jsx";
import { bestPoint } from "../../session/best-point.js";
import { Mind } from "../mind.jsx";
import { Slot } from "../slot.jsx";
import { useUi } from "../ui.js";
import { matchText, resultOf } from "../wording.js";
import { Done, Heading, Opener, Section } from "./parts.jsx";

export function MatchMenu() {
  const ui = useUi();
  const { t, session, navigation, sharing, hasLinks } = ui;
  const { match, canSeek } = session;
  if (!match) return null;
  const isOver = session.status === "over";
  const { offersRematch, share = () => sharing.shareMatch(resultOf(ui).score) } = navigation.detail;
  return (
    <>
      <Heading title={matchText(ui)}>
        <Done />
      </Heading>
      <div class="tiles">
        {offersRematch && <Button onClick={() => session.rematch()}>{t("rematch")}</Button>}
        <Opener screen="help">{t("help")}</Opener>
        <Opener screen="settings">{t("settings")}</Opener>
        <Button onClick={navigation.quit}>{t(isOver ? "menu" : "quit")}</Button>
      </div>
      {canSeek && <LookingBack />}
      <Section label={t("match.keep")}>
        <div class="tiles">
          {isOver && <Button onClick={share}>{t("share")}</Button>}
          <Button onClick={sharing.saveFile}>{t("saveReplay")}</Button>
          {hasLinks && <Button onClick={sharing.copyLink}>{t("copyLink")}</Button>}
          {isOver && <Slot name="ending" />}
        </div>
      </Section>
      {!isOver && <Mind />}
    </>
  );
}

function LookingBack() {
  const { t, session, coach } = useUi();
  const { match, playback } = session;
  if (!match) return null;
  const isOver = session.status === "over";
  const { rallies } = match.story();
  const hasPoint = match.isRecording && (isOver || rallies.some(({ scorer }) => scorer));
  const best = isOver && match.isRecording && rallies.length > 1 && bestPoint(session);

  return (
    <Section label={t("match.lookBack")}>
      <div class="tiles">
        {Boolean(session.driver?.ticksToReview) && (
          <Button onClick={() => playback.seek(Number.MAX_SAFE_INTEGER)}>{t("skipToNow")}</Button>
        )}
        {match.isRecording && match.tick > 0 && <Button onClick={() => playback.review()}>{t("watchMatch")}</Button>}
        {best && <Button onClick={() => playback.review(best.start, { end: best.end })}>{t("watchBest")}</Button>}
        {hasPoint && <Button onClick={() => playback.reviewLastPoint()}>{t("watchPoint")}</Button>}
        {coach.canExplain && <Button onClick={() => coach.explain()}>{t("seeWhy")}</Button>}
        <Button onClick={() => session.board.open()}>{t("inspect")}</Button>
      </div>
    </Section>
  );
}
