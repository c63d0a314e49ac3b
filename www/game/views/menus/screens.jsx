// The small screens that interrupt a match.

import { Button, Primary } from "../../../shared/ui/parts.jsx";
import { useUi } from "../ui.js";
import { About, Done } from "./parts.jsx";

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
