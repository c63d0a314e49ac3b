// What each action means just now: to the menu if one is showing, and otherwise to the match.

/** @import { Action, Dispatch } from "../input/actions.js" */
/** @import { Menu } from "../views/menus/menu.js" */
/** @import { Needs } from "../views/needs.js" */

/** The actions whose keys and buttons also steer, sprint or use items. */
const COULD_BE_PLAY = /^(previous|next|less|more|press|close)$/;

/** @type {(needs: Needs<"session" | "settings" | "notify"> & { menu: Menu, whenOpen: (action: () => void) => void, onAction: () => void }) => Dispatch} */
export function createDispatch({ session, settings, notify, menu, whenOpen, onAction }) {
  /** @param {number} people */
  const start = (people) =>
    ["loading", "start", "over"].includes(menu.screen ?? "") &&
    whenOpen(() => session.start(settings.seatsFor(people)));
  const accept = () => whenOpen(() => menu.pressPrimary());
  /** An action has no use if it is missing, or returns false. @type {Partial<Record<Action, () => unknown>>} */
  const anywhere = {
    predictions: () => settings.toggle("predictions"),
    mute: () => settings.toggle("muted"),
    back: menu.back,
  };
  /** @type {typeof anywhere} */
  const inMatch = {
    ...anywhere,
    pause: () => session.toggle(),
    close: () => !session.isRunning && settings.toggle("inspector"),
  };
  /** @type {typeof anywhere} */
  const inMenu = {
    ...anywhere,
    pause: accept,
    accept,
    close: menu.back,
    press: () => menu.pressFocused(),
    previous: () => menu.moveFocus(-1),
    next: () => menu.moveFocus(1),
    less: () => menu.adjustFocused(-1),
    more: () => menu.adjustFocused(1),
    players0: () => start(0),
    players1: () => start(1),
    players2: () => start(2),
  };
  return (action) => {
    onAction();
    if (COULD_BE_PLAY.test(action) && menu.guard.absorbs()) return false;
    const act = (menu.screen ? inMenu : inMatch)[action];
    if (act) notify("");
    return act !== undefined && act() !== false;
  };
}
