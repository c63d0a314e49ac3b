// The small screens that interrupt a match.

/** @import { ComponentChildren } from "preact" */

import { Button, Link, Primary } from "../../../shared/ui/parts.jsx";
import { useUi } from "../ui.js";
import { matchText } from "../wording.js";
import { About, Done, Opener } from "./parts.jsx";

export function Failed() {
  const { t, navigation, whenLoaded } = useUi();
  return (
    <>
      <p class="title">{t("failed")}</p>
      <p role="alert">{navigation.detail.text}</p>
      <Primary onClick={() => whenLoaded()}>{t("retry")}</Primary>
    </>
  );
}

/** The links that the pause and end screens both have. */
export function ReplayLinks() {
  const { t, session, navigation, coach, sharing, hasLinks } = useUi();
  const { match, canSeek } = session;
  const hasPoint = session.status === "over" || match?.story().rallies.some(({ scorer }) => scorer);

  function inspect() {
    session.inspector.open();
    navigation.show(null);
  }

  return (
    <>
      {coach.canExplain && <Link onClick={() => coach.explain()}>{t("seeWhy")}</Link>}
      {canSeek && match?.isRecording && hasPoint && (
        <Link onClick={() => session.playback.reviewLastPoint()}>{t("watchPoint")}</Link>
      )}
      {canSeek && <Link onClick={inspect}>{t("inspect")}</Link>}
      <Link onClick={sharing.saveFile}>{t("saveReplay")}</Link>
      {hasLinks && <Link onClick={sharing.copyLink}>{t("copyLink")}</Link>}
    </>
  );
}

/** The children go above Resume. @param {{ children?: ComponentChildren, canResume?: boolean }} props */
export function Paused({ children, canResume = true }) {
  const ui = useUi();
  const { t, session, settings, navigation } = ui;
  const { isReplay, match } = session;
  const canWatch = session.canSeek && match?.isRecording && match.tick > 0;
  return (
    <>
      <p class="title">{t(isReplay ? "replay" : "paused")}</p>
      <About>{matchText(ui)}</About>
      {children}
      <Primary disabled={!canResume} onClick={() => session.play()}>
        {t(isReplay && match?.tick === 0 ? "play" : "resume")}
      </Primary>
      {settings.values.controls === "full" && (
        <>
          <div class="row">
            {Boolean(session.driver?.ticksToReview) && (
              <Button onClick={() => session.playback.seek(Number.MAX_SAFE_INTEGER)}>{t("skipToNow")}</Button>
            )}
            <Opener screen="help">{t("help")}</Opener>
            <Opener screen="settings">{t("settings")}</Opener>
            <Button onClick={() => (isReplay ? session.stop() : navigation.show("confirm"))}>{t("quit")}</Button>
          </div>
          <div class="row links">
            {canWatch && <Link onClick={() => session.playback.review()}>{t("watchMatch")}</Link>}
            <ReplayLinks />
          </div>
        </>
      )}
    </>
  );
}

/** @param {{ question: string, answer: string, onAnswer: () => void }} props */
function Question({ question, answer, onAnswer }) {
  const { t, session, navigation } = useUi();
  return (
    <>
      <p class="title">{question}</p>
      <div class="row">
        {session.isInProgress ? (
          <Primary onClick={navigation.keepPlaying}>{t("keepPlaying")}</Primary>
        ) : (
          <Primary onClick={navigation.back}>{t("back")}</Primary>
        )}
        <Button onClick={onAnswer}>{answer}</Button>
      </div>
    </>
  );
}

export function Confirm() {
  const { t, session, navigation } = useUi();
  const { proceed = () => session.stop(), text = t("abandonQuestion") } = navigation.detail;
  return <Question question={text} answer={t("abandon")} onAnswer={proceed} />;
}

export function Replace() {
  const { t, navigation } = useUi();
  return (
    <Question
      question={t("replaceQuestion")}
      answer={t("watchReplay")}
      onAnswer={() => navigation.detail.proceed?.()}
    />
  );
}

export function Copy() {
  const { t, navigation } = useUi();
  const { text, reason } = navigation.detail;
  return (
    <>
      <p class="title">{t("copyThis")}</p>
      <About>{reason}</About>
      <textarea
        readOnly
        rows={4}
        aria-label={t("copyThis")}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Done />
    </>
  );
}
