import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { millisecondsToMidnight, today } from "./dates.js";

/** Today's date. A view that calls this is drawn again when the date changes. */
export function useToday() {
  const date = useSignal(today());
  useLayoutEffect(() => {
    let timer = 0;
    function update() {
      date.value = today();
      clearTimeout(timer);
      timer = window.setTimeout(update, millisecondsToMidnight());
    }
    update();
    // A timer stands still while the computer sleeps, so the date is read again when someone comes back.
    const lifetime = new AbortController();
    for (const type of ["visibilitychange", "focus", "pointermove"]) {
      addEventListener(type, update, { signal: lifetime.signal, capture: true });
    }
    return () => {
      lifetime.abort();
      clearTimeout(timer);
    };
  }, [date]);
  return date.value;
}
