// The ways on from the board: playing the moment, and taking it away as a link, an embed or a picture.

/** @import { Ui } from "../../game/views/context.js" */

import { catalogue } from "../../core/catalogue.js";
import { SIDES } from "../../core/checks.js";
import { createCanvas } from "../../game/views/elements.js";
import { setupLink } from "../../game/views/links.js";
import { useUi } from "../../game/views/ui.js";
import { Button, Primary } from "../../shared/ui/parts.jsx";
import { watch } from "../../shared/ui/watch.js";
import { toBase64Url } from "../../shared/util/base64.js";
import { saveFile } from "../../shared/util/transfer.js";

/** The pixels of a saved picture for each court unit. */
const PICTURE_SCALE = 2;

export function PlayButton() {
  const { t, session, study, pulse, focus } = useUi();
  watch(study);
  pulse.watchBeat();
  const { match, board } = session;
  if (!match?.isRecording) return null;
  const { start, miss } = match.findings();
  const isOwnMiss = miss && session.people.includes(miss.side);

  function play() {
    const tick = session.match?.tick ?? 0;
    // Once the ball has got past, or the match is over, there is nothing left to play.
    const isTooLate = (miss && tick >= miss.tick - 1) || session.match?.isFinished;
    focus();
    board.playFrom(isOwnMiss || isTooLate ? (start ?? 0) : tick);
  }
  return <Primary onClick={play}>{t(isOwnMiss ? "retry" : "board.playFromHere")}</Primary>;
}

/** The options of a figure that shows what is on the board. @param {Ui} ui */
function figureOptions({ session: { board, overlays } }) {
  const debug = overlays.text.split(" ").filter((name) => name !== "inspector" && name !== "stats");
  /** @type {Record<string, unknown>} */
  const options = { controls: "board", ...board.options, compare: board.compared, debug: debug.join(" ") || "none" };
  for (const side of SIDES) {
    const network = board.ownAis[side]?.network;
    if (network) options[`${side}Network`] = toBase64Url(network);
  }
  return options;
}

/** @param {Ui} ui */
function savePicture({ court, win }) {
  const canvas = createCanvas(PICTURE_SCALE * catalogue.courtWidth, PICTURE_SCALE * catalogue.courtHeight);
  court.paintStill(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
  canvas.toBlob((picture) => picture && saveFile("pong-board.png", picture, win.document));
}

export function Actions() {
  const ui = useUi();
  const { t, session, sharing, hasLinks } = ui;
  const { board, setup } = session;
  // A link cannot carry a bot, or a network that only a replay remembers.
  const isCarried = SIDES.every((side) => setup?.players[side]?.kind !== "script" || board.ownAis[side]?.network);
  const link = () => setupLink(figureOptions(ui));
  const openBuilder = () => ui.win.open(new URL(`builder.html${new URL(link()).search}`, link()), "_blank", "noopener");
  return (
    <div class="actions">
      {board.variation && board.opener !== "figure" && (
        <Button onClick={() => board.undoAll()}>{t("board.backToMatch")}</Button>
      )}
      {hasLinks && isCarried && (
        <Button onClick={() => sharing.copy(link(), t("linkCopied"))}>{t("board.copyLink")}</Button>
      )}
      {hasLinks && isCarried && <Button onClick={openBuilder}>{t("board.embed")}</Button>}
      <Button onClick={() => savePicture(ui)}>{t("board.savePicture")}</Button>
    </div>
  );
}
