// Records the best point, with the thinking drawn, by filming the court while it is shown again.

/** @import { Ui } from "../views/context.js" */
/** @import { Models } from "../views/needs.js" */
/** @import { Plugin } from "../views/plugin.js" */

import { catalogue } from "../core/catalogue.js";
import { Button, Link, Primary } from "../ui/parts.jsx";
import { saveFile, share } from "../util/transfer.js";
import { bestOf } from "../views/menus/over.jsx";
import { Back, Heading } from "../views/menus/parts.jsx";
import { useUi } from "../views/ui.js";

/** A clip is at most the last ten seconds of its point. */
const MAX_TICKS = 10 * catalogue.ticksPerSecond;
const HOLD_SECONDS = 0.8;
const FRAMES_PER_SECOND = 30;

/** @type {(app: Models) => Plugin} */
export function clipPlugin({ session, navigation }) {
  /** @type {{ file: File, address: string } | undefined} */
  let clip;

  /** @param {Blob} video */
  function show(video) {
    if (clip) URL.revokeObjectURL(clip.address);
    const extension = video.type.includes("mp4") ? "mp4" : "webm";
    const file = new File([video], `pong-best-point.${extension}`, { type: `video/${extension}` });
    clip = { file, address: URL.createObjectURL(file) };
    if (session.status === "over") navigation.show("clip");
  }

  /** @param {Ui} ui */
  function record({ court }) {
    const { start, end } = bestOf(session.match?.story().rallies ?? []);
    const stream = court.canvas.captureStream(FRAMES_PER_SECOND);
    const recorder = new MediaRecorder(stream);
    const filming = new AbortController();
    const keep = () => recorder.addEventListener("dataavailable", ({ data }) => show(data));
    const stop = () => {
      filming.abort();
      recorder.stop();
      for (const track of stream.getTracks()) track.stop();
    };
    session.review(Math.max(start, end - MAX_TICKS), {
      end,
      speed: 1,
      hold: HOLD_SECONDS,
      showsThinking: true,
      onEnd: keep,
    });
    recorder.start();
    // Whatever ends the showing ends the film, which is kept only if `onEnd` says so.
    session.on("change", () => (session.clip ? undefined : stop()), filming.signal);
  }

  function ClipLink() {
    const ui = useUi();
    const hasPoint = session.match?.isRecording && session.match.story().rallies.length > 0;
    return hasPoint ? <Link onClick={() => record(ui)}>{ui.t("clip.make")}</Link> : null;
  }

  function ClipScreen() {
    const { t } = useUi();
    if (!clip) return null;
    const { file, address } = clip;
    return (
      <>
        <Heading title={t("clip")}>
          <Back />
        </Heading>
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

  return { screens: { clip: ClipScreen }, slots: { ending: ClipLink } };
}
