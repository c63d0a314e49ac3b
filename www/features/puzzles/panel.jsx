// The words and the controls of a puzzle or of practice. They stand beside the court, or under the thumb.

/** @import { ComponentChildren } from "preact" */
/** @import { Key } from "../../shared/messages/index.js" */
/** @import { Attempt } from "./attempt.js" */
/** @import { Drill } from "./drill.js" */
/** @import { Room } from "./room.js" */

import { useLayoutEffect } from "preact/hooks";
import { catalogue, opponentOf } from "../../core/catalogue.js";
import { IconButton } from "../../game/views/icons.jsx";
import { setupLink } from "../../game/views/links.js";
import { useFocusKeeper, useUi } from "../../game/views/ui.js";
import { titleOf } from "../../game/views/wording.js";
import { Button, classes, Primary } from "../../shared/ui/parts.jsx";
import { watch } from "../../shared/ui/watch.js";
import { bestStreak, LIVES } from "./streak.js";

/** @param {{ room: Room }} props */
export function Panel({ room }) {
  watch(room, useUi().session);
  if (!room.isOnShow) return null;
  if (room.drill) return <DrillPanel room={room} drill={room.drill} />;
  return room.attempt ? <PuzzlePanel room={room} attempt={room.attempt} /> : null;
}

/** @param {{ room: Room, label: ComponentChildren, primary: string, isWaiting?: boolean, words: ComponentChildren, children?: ComponentChildren }} props */
function Frame({ room, label, primary, isWaiting, words, children }) {
  const { t, navigation, focus } = useUi();
  // The button that led here has gone, and the keys must go on working.
  useLayoutEffect(focus, []);

  function proceed() {
    focus();
    room.proceed();
  }
  return (
    <section class="puzzle" aria-label={t(room.lesson ? "practice" : "puzzles")} inert={navigation.isOnPage}>
      <div class="standing">
        <p>{label}</p>
        {room.lesson && !room.drill?.isOver && <Button onClick={room.lesson.play}>{t("practice.skip")}</Button>}
        <IconButton icon="close" label={t("inspector.close")} onClick={() => room.leave()} />
      </div>
      <div class="words" role="status">
        {words}
      </div>
      <div class="moves" ref={/** @type {import("preact").Ref<HTMLDivElement>} */ (useFocusKeeper())}>
        {children}
        <Primary disabled={isWaiting} onClick={proceed}>
          {primary}
        </Primary>
      </div>
    </section>
  );
}

/** @param {{ room: Room, attempt: Attempt }} props */
function PuzzlePanel({ room, attempt }) {
  const { t, session, sharing, focus } = useUi();
  const { streak, lesson, number } = room;
  const { phase, puzzle, angle } = attempt;
  const name = titleOf(puzzle.options.right);
  const opponent = opponentOf(puzzle.options.right)?.name;
  const label = lesson ? t("practice") : <Standing room={room} />;

  if (phase !== "done") {
    const words = (
      <>
        <b>{t("puzzle.task", { name })}</b>
        <p>{t(lesson ? "puzzle.help.belief" : `puzzle.help.${puzzle.help}`)}</p>
      </>
    );
    return (
      <Frame room={room} label={label} words={words} primary={t("puzzle.shoot")} isWaiting={!attempt.canShoot}>
        <input
          type="range"
          min={-catalogue.widestAngle}
          max={catalogue.widestAngle}
          value={angle}
          disabled={phase !== "aiming"}
          aria-label={t("puzzle.aim")}
          aria-valuetext={`${angle}°`}
          onInput={(event) => attempt.aim(event.currentTarget.valueAsNumber)}
          // The game's own arrows go the way that the court shows.
          onPointerUp={focus}
        />
      </Frame>
    );
  }

  const why = /** @type {Key} */ (lesson ? `rung.${lesson.index + 1}` : `puzzle.why.${opponent}`);
  const words = (
    <>
      <b class={classes({ solved: attempt.isSolved })}>
        {t(attempt.isSolved ? "puzzle.solved" : "board.returns", { name })}{" "}
        {streak?.isOver && t(streak.isBest ? "puzzle.newBest" : "puzzle.over", { count: streak.solved })}
      </b>
      <p>{t(why)}</p>
    </>
  );
  const next = streak && !streak.isOver ? "puzzle.next" : "puzzle.start";
  const copyLink = () => sharing.copy(setupLink({ puzzle: number }), t("linkCopied"));
  return (
    <Frame room={room} label={label} words={words} primary={t(lesson ? "practice.paddle" : next)}>
      <Button onClick={() => session.board.open()}>{t("inspect")}</Button>
      {number && <Button onClick={copyLink}>{t("board.copyLink")}</Button>}
    </Frame>
  );
}

/** @param {{ room: Room }} props */
function Standing({ room: { streak, number } }) {
  const { t } = useUi();
  if (!streak) return <>{t("puzzle.number", { number: String(number) })}</>;
  const left = LIVES - streak.missed;
  const best = bestStreak();
  return (
    <>
      <span class="lives" role="img" aria-label={t("puzzle.lives", { count: left })}>
        {"●".repeat(left).padEnd(LIVES, "○")}
      </span>{" "}
      {t("puzzle.streak", { count: streak.solved })} {best > 0 && <small>{t("best", { score: best })}</small>}
    </>
  );
}

/** @param {{ room: Room, drill: Drill }} props */
function DrillPanel({ room, drill }) {
  const { t, session } = useUi();
  const { outcomes, rung, isOver } = drill;
  const total = catalogue.practiceBalls.length;
  const latest = outcomes.at(-1);
  const How = room.lesson?.How ?? (() => null);
  const shot = t(/** @type {Key} */ (`shot.${rung.shot}`));
  const word = latest === "scored" ? /** @type {Key} */ (`praise.${rung.shot}`) : latest && `practice.${latest}`;
  const words = (
    <>
      <b class={classes({ solved: latest === "scored" || latest === "saved" })}>
        {t(/** @type {Key} */ (word ?? "practice.task"), { shot })}
      </b>
      <How />
    </>
  );
  const label = t("practice.ball", { number: Math.min(outcomes.length + 1, total), total });
  const toggle = session.isRunning ? "pause" : "resume";
  const primary = isOver ? "practice.match" : toggle;
  return <Frame room={room} label={label} words={words} primary={t(primary)} />;
}
