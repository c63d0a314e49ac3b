// What can be dragged on the court: the ball, the tip of its arrow, and the paddles.

/** @import { HandleReport } from "#bindings" */
/** @import { Handle } from "../../core/match.js" */

import { useLayoutEffect, useRef } from "preact/hooks";
import { catalogue } from "../../core/catalogue.js";
import { useFocusKeeper, useUi } from "../../game/views/ui.js";
import { watch } from "../../shared/ui/watch.js";

/** How far one press of an arrow moves a handle, in court units. With Shift it is this many times as far. */
const KEY_STEP = 5;
const SHIFT_FACTOR = 5;
/** Each arrow's way on the screen. @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function Handles() {
  const { root, session, study } = useUi();
  const { board } = session;
  watch(study);

  useLayoutEffect(() => {
    /** @param {Event} event */
    function undoOnShortcut(event) {
      const { ctrlKey, metaKey, shiftKey, key } = /** @type {KeyboardEvent} */ (event);
      const isUndo = (ctrlKey || metaKey) && !shiftKey && key.toLowerCase() === "z";
      if (!isUndo || !board.isOpen || !board.canUndo) return;
      event.preventDefault();
      board.undo();
    }
    root.addEventListener("keydown", undoOnShortcut);
    return () => root.removeEventListener("keydown", undoOnShortcut);
  }, []);

  if (board.handles.length === 0) return null;
  return (
    <div class="over-court">
      {board.handles.map((name) => (
        <Grip key={name} name={name} />
      ))}
    </div>
  );
}

/** @param {{ name: Handle }} props */
function Grip({ name }) {
  const { t, session, court, orientation, study } = useUi();
  const { board, match } = session;
  watch(study);
  /** Where a drag began, on the court, and how the handle stood then. */
  const drag = useRef(
    /** @type {{ pointerId: number, x: number, y: number, from: HandleReport } | undefined} */ (undefined),
  );
  const element = useFocusKeeper();
  useLayoutEffect(() => () => board.letGo(), []);
  if (!match) return null;
  const handle = match.handle(name);
  const isPaddle = name === "left" || name === "right";

  /** @type {(from: HandleReport, across: number, down: number) => void} */
  function moveBy(from, across, down) {
    const position = session.match?.positionWith(name, from.x + across * from.gain, from.y + down * from.gain);
    if (position !== session.match?.handledPosition()) board.drag({ position });
  }

  /** @param {PointerEvent & { currentTarget: HTMLElement }} event */
  function grab(event) {
    if (drag.current || event.button !== 0) return;
    // A deck or a carousel around the game would take the drag for a swipe.
    event.stopPropagation();
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { ...court.locate(event), pointerId: event.pointerId, from: handle };
    board.takeHold();
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    if (drag.current?.pointerId !== event.pointerId) return;
    event.stopPropagation();
    const { x, y } = court.locate(event);
    moveBy(drag.current.from, x - drag.current.x, y - drag.current.y);
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (drag.current?.pointerId !== event.pointerId) return;
    drag.current = undefined;
    board.letGo();
  }

  /** @param {KeyboardEvent} event */
  function nudge(event) {
    if (!ARROWS[event.key] || event.ctrlKey || event.altKey || event.metaKey || !session.match) return;
    event.preventDefault();
    const [right, down] = ARROWS[event.key];
    const ways = { unturned: [right, down], left: [-down, right], right: [down, -right] };
    const [x, y] = ways[orientation.bottom ?? "unturned"];
    const step = event.shiftKey ? SHIFT_FACTOR * KEY_STEP : KEY_STEP;
    // A paddle moves one way only, and a screen reader's arrows are any of the four.
    moveBy(session.match.handle(name), step * x, step * (isPaddle ? y || x : y));
  }

  /** @param {Event} event */
  const keepFromHost = (event) => event.stopPropagation();
  /** A change by keys is over when they are, unless a pointer has the handle too. */
  function finishKeys() {
    if (!drag.current) board.letGo();
  }
  const values = { x: Math.round(handle.x), y: Math.round(handle.y) };
  const valueKey = name === "speed" ? "handle.speed.value" : "handle.ball.value";
  return (
    <div
      ref={/** @type {import("preact").Ref<HTMLDivElement>} */ (element)}
      class={`handle ${name}`}
      style={{ "--across": handle.across, "--down": handle.down }}
      role="slider"
      tabIndex={0}
      aria-label={t(`handle.${name}`)}
      aria-valuenow={values.y}
      aria-valuemin={name === "speed" ? -catalogue.speedCap : 0}
      aria-valuemax={name === "speed" ? catalogue.speedCap : catalogue.courtHeight}
      aria-valuetext={isPaddle ? `y ${values.y}` : t(valueKey, values)}
      onPointerDown={grab}
      onPointerMove={follow}
      onLostPointerCapture={release}
      onTouchStart={keepFromHost}
      onTouchMove={keepFromHost}
      onKeyDown={nudge}
      onKeyUp={finishKeys}
      onBlur={finishKeys}
    />
  );
}
