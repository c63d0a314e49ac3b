// What lies over a puzzle's court: the line that is being aimed, and afterwards the angles that win.

/** @import { Attempt } from "./attempt.js" */
/** @import { Room } from "./room.js" */

import { useLayoutEffect } from "preact/hooks";
import { catalogue } from "../../core/catalogue.js";
import { useUi } from "../../game/views/ui.js";
import { watch } from "../../shared/ui/watch.js";

const { courtWidth, courtHeight, widestAngle } = catalogue;
/** How far the aim's line and the winning wedges reach, in court units. */
const REACH = 150;
/** A pad's direction begins to repeat after this many milliseconds, and then turns this many degrees in each. */
const REPEAT_AFTER = 250;
const DEGREES_PER_MS = 0.04;

/** @param {{ room: Room }} props */
export function Aim({ room }) {
  watch(room, useUi().session);
  return room.attempt && room.isOnShow ? <Dial attempt={room.attempt} /> : null;
}

/** @param {{ attempt: Attempt }} props */
function Dial({ attempt }) {
  const { court, orientation } = useUi();
  useStick(attempt);
  const { x = 0, y = 0 } = attempt.origin ?? {};

  /** @param {number} degrees */
  function tipAt(degrees) {
    const radians = (degrees * Math.PI) / 180;
    return `${x + REACH * Math.cos(radians)} ${y + REACH * Math.sin(radians)}`;
  }
  /** @param {number[]} window */
  const wedge = ([first, last]) => `M${x} ${y}L${tipAt(first - 0.5)}A${REACH} ${REACH} 0 0 1 ${tipAt(last + 0.5)}z`;

  /** @param {PointerEvent & { currentTarget: Element }} event */
  function follow(event) {
    if (event.type === "pointerdown") event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const to = court.locate(event);
    attempt.aim((Math.atan2(to.y - y, to.x - x) * 180) / Math.PI);
  }

  const isTurned = Boolean(orientation.bottom);
  return (
    <div class={`over-court dial ${attempt.phase}`} onPointerDown={follow} onPointerMove={follow}>
      <svg
        viewBox={isTurned ? `0 0 ${courtHeight} ${courtWidth}` : `0 0 ${courtWidth} ${courtHeight}`}
        aria-hidden="true"
      >
        <g transform={isTurned ? `translate(0 ${courtWidth}) rotate(-90)` : undefined}>
          {attempt.phase !== "flying" && <path class="range" d={wedge([-widestAngle, widestAngle])} />}
          {attempt.phase === "done" && <path class="winning" d={attempt.windows.map(wedge).join("")} />}
          {attempt.phase !== "flying" && <path class="line" d={`M${x} ${y}L${tipAt(attempt.angle)}`} />}
          {attempt.phase !== "flying" && <path class="knob" d={`M${tipAt(attempt.angle)}h0`} />}
        </g>
      </svg>
    </div>
  );
}

/** A press of a pad's direction moves the aim by one degree. While it is held, this sweeps on. @param {Attempt} attempt */
function useStick(attempt) {
  const { win, hands } = useUi();
  const hasPad = hands.device === "gamepad";
  useLayoutEffect(() => {
    if (!hasPad || attempt.phase === "flying") return;
    let request = 0;
    let before = 0;
    let heldFor = 0;
    let angle = attempt.angle;
    /** @param {number} now */
    function sweep(now) {
      const gap = now - (before || now);
      const move = hands.gamepads.input(null).move ?? 0;
      before = now;
      heldFor = move ? heldFor + gap : 0;
      angle = heldFor > REPEAT_AFTER ? angle + move * gap * DEGREES_PER_MS : attempt.angle;
      if (move) attempt.aim(angle);
      request = win.requestAnimationFrame(sweep);
    }
    request = win.requestAnimationFrame(sweep);
    return () => win.cancelAnimationFrame(request);
  }, [attempt, attempt.phase, hasPad]);
}
