// How a view gets the models, and hears of their changes.

/** @import { Ui } from "./context.js" */

import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { watch } from "../../shared/ui/watch.js";

export const UiContext = createContext(/** @type {Ui} */ ({}));

/** A view that calls this is drawn again whenever a model changes, but not for each frame of play. */
export function useUi() {
  const ui = useContext(UiContext);
  watch(ui.app, ui.session, ui.session.overlays, ui.settings, ui.navigation, ui.orientation);
  return ui;
}

/**
 * Gives a ref for an element that can go while it has the focus. The game then takes the focus, so
 * that the keys still work.
 * @template {Element} Part
 */
export function useFocusKeeper() {
  const { root, focus } = useContext(UiContext);
  const ref = useRef(/** @type {Part | null} */ (null));
  useLayoutEffect(() => {
    const part = ref.current;
    return () => {
      if (part?.contains(root.activeElement)) focus();
    };
  }, [root, focus]);
  return ref;
}
