// What each action means just now: to the menu if one is showing, and otherwise to the match.

/** @import { Action, Dispatch } from "../input/actions.js" */
/** @import { MenuFocus } from "../views/menus/focus.js" */
/** @import { Guard } from "../views/menus/guard.js" */
/** @import { Needs } from "../views/needs.js" */

/** The actions of the arrows and of a gamepad, whose hands may still be playing. */
const COULD_BE_PLAY = /^(previous|next|less|more|press|close)$/;

/** The screens on which a number starts a match. */
const START_SCREENS = ["start", "more", "over"];

/** @type {(needs: Needs<"session" | "settings" | "navigation" | "plugins" | "whenLoaded"> & { menu: MenuFocus, guard: Guard, onAction: () => void }) => Dispatch} */
export function createDispatch({ session, settings, navigation, plugins, whenLoaded, menu, guard, onAction }) {
  /** @param {number} people */
  function start(people) {
    if (!START_SCREENS.includes(navigation.screen ?? "")) return false;
    const proceed = () => session.startWith(people);
    if (session.isInProgress || session.realDriver?.hasCompany) navigation.show("confirm", { proceed });
    else whenLoaded(proceed);
  }
  const closeBoard = () => session.board.isOpen && !session.isSteered && navigation.back();
  const accept = () => menu.pressPrimary();
  /** An action has no use if it is missing, or returns false. @type {Partial<Record<Action, () => unknown>>} */
  const anywhere = {
    predictions: () =>
      session.board.isOpen ? session.board.toggleOverlay("predictions") : session.overlays.toggle("predictions"),
    mute: () => settings.toggle("muted"),
    back: navigation.back,
  };
  /** @type {typeof anywhere} */
  const inMatch = {
    ...anywhere,
    pause: () => session.toggle(),
    close: closeBoard,
  };
  /** @type {typeof anywhere} */
  const inMenu = {
    ...anywhere,
    pause: accept,
    accept,
    close: navigation.back,
    press: () => menu.pressFocused(),
    previous: () => menu.moveFocus(-1),
    next: () => menu.moveFocus(1),
    less: () => menu.adjustFocused(-1),
    more: () => menu.adjustFocused(1),
    players0: () => start(0),
    players1: () => start(1),
    players2: () => start(2),
  };
  return (action, playsToo = false) => {
    onAction();
    if (COULD_BE_PLAY.test(action) && guard.absorbs()) return false;
    // However long the hands go on playing, they must not throw a result away.
    if (playsToo && action.startsWith("players") && session.match) return false;
    if (!navigation.screen && plugins.some((plugin) => plugin.act?.(action))) return true;
    const act = (navigation.screen ? inMenu : inMatch)[action];
    if (!act) return false;
    navigation.notify("");
    return act() !== false;
  };
}
