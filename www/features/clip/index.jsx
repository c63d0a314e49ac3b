// Make a clip: the best point as a video, with the thinking drawn. The encoder is downloaded at its first use.

/** @import { Session } from "../../game/session/session.js" */
/** @import { Plugin } from "../../game/views/plugin.js" */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { SIDES } from "../../core/checks.js";
import { Match } from "../../core/match.js";
import { bestPoint } from "../../game/session/best-point.js";
import { Back, Heading } from "../../game/views/menus/parts.jsx";
import { useUi } from "../../game/views/ui.js";
import { Button, News, Primary } from "../../shared/ui/parts.jsx";
import { messageOf } from "../../shared/util/text.js";
import { saveFile, share } from "../../shared/util/transfer.js";
import { isPageOutdated } from "../../site/deploy.js";

/** @returns {Plugin} */
export const clipFeature = () => ({ screens: { clip: ClipScreen }, slots: { ending: ClipLink } });

function ClipLink() {
  const { t, session, navigation } = useUi();
  const hasPoint = session.match?.isRecording && session.match.story().rallies.length > 0;
  return hasPoint ? <Button onClick={() => navigation.show("clip")}>{t("clip.make")}</Button> : null;
}

/** A replay of the match on show, with the faces and the thinking that no replay file holds. @type {(session: Session, match: Match) => Match} */
function copyOf(session, match) {
  const copy = Match.fromReplay(match.replay());
  copy.setDebug("predictions");
  for (const side of SIDES) {
    const seat = session.lineup.byHost[side] ?? session.driver?.seats?.[side];
    if (seat) copy.introduce(side, { ...seat, name: session.setup?.players[side]?.name ?? "" });
    copy.setThoughts(side, match.thoughts[side].byTick);
  }
  return copy;
}

/** Makes the clip as the screen opens, and gives it up as the screen closes. */
function useClip() {
  const { t, app, session } = useUi();
  const progress = useSignal(0);
  const failure = useSignal("");
  const clip = useSignal(/** @type {{ file: File, address: string } | undefined} */ (undefined));

  /** @type {(match: Match, signal: AbortSignal) => Promise<void>} */
  async function make(match, signal) {
    const rally = bestPoint(session);
    const look = { colors: app.colors.peek(), words: app.words };
    const encoder = await import("./video.js").catch(() => undefined);
    if (!encoder) throw new Error(t((await isPageOutdated()) ? "error.outdated" : "error.part"));
    const onProgress = (/** @type {number} */ share) => {
      progress.value = share;
    };
    const file = await encoder.encodeClip(match, rally, { look, signal, onProgress });
    if (!file) throw new Error(t("clip.unsupported"));
    if (!signal.aborted) clip.value = { file, address: URL.createObjectURL(file) };
  }

  useLayoutEffect(() => {
    if (!session.match) return;
    const making = new AbortController();
    const match = copyOf(session, session.match);
    make(match, making.signal)
      .catch((error) => {
        failure.value = messageOf(error);
      })
      .finally(() => match.free());
    return () => {
      making.abort();
      if (clip.value) URL.revokeObjectURL(clip.value.address);
    };
  }, []);

  return { progress, failure: failure.value, clip: clip.value };
}

function ClipScreen() {
  const { t } = useUi();
  const { progress, failure, clip } = useClip();
  return (
    <>
      <Heading title={t("clip")}>
        <Back />
      </Heading>
      <News>{failure || (!clip && t("clip.making"))}</News>
      {!clip && !failure && <progress aria-label={t("clip.making")} value={progress} />}
      {clip && <FinishedClip {...clip} />}
    </>
  );
}

/** @param {{ file: File, address: string }} props */
function FinishedClip({ file, address }) {
  const { t } = useUi();
  return (
    <>
      <video src={address} controls muted loop playsInline />
      <div class="segments">
        <Primary onClick={() => saveFile(file.name, file)}>{t("clip.save")}</Primary>
        {navigator.canShare?.({ files: [file] }) && (
          <Button onClick={() => share({ files: [file] })}>{t("clip.share")}</Button>
        )}
      </div>
    </>
  );
}
