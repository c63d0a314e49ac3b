// The address carries a challenge's date in its query, and a run of it in its fragment.

/** @import { Uses } from "../../game/views/needs.js" */
/** @import { Challenge } from "./challenge.js" */

import { findReplayText } from "../../core/link.js";
import { parameter, rewriteAddress, setParameter } from "../../shared/util/address.js";
import { isDate, today } from "./dates.js";

/**
 * Returns the way to open the challenge in the address, which says whether there was one.
 * @param {Uses<"t" | "session" | "navigation" | "whenLoaded">} needs
 * @param {Challenge} challenge
 */
export function followChallengeLinks({ t, session, navigation, whenLoaded }, challenge) {
  /** The date that the address names. @type {string | undefined} */
  let linkedDate;

  /** @type {(date: string, linkText: string | undefined) => void} */
  function open(date, linkText) {
    if (!isDate(date)) return navigation.notify(t("challenge.badDate"));
    if (date > today()) return navigation.notify(t("challenge.future", { date }));
    linkedDate = date;
    navigation.askFirst(() => {
      challenge.friendsRun = linkText ? { date, linkText } : undefined;
      navigation.interrupt("challenge", { text: date });
    });
  }

  session.on("match", () => {
    const { purpose } = session;
    // The link stays, so that a reload loses nothing, until a match of something else begins.
    if (linkedDate && (!purpose || purpose.id === linkedDate)) return;
    linkedDate = undefined;
    rewriteAddress((url) => setParameter(url, "challenge", undefined));
  });

  return function openAddress() {
    const date = parameter("challenge");
    if (date === undefined) return false;
    const linkText = findReplayText(location.hash) ?? findReplayText(location.search);
    whenLoaded(() => open(date.trim().slice(0, 10) || today(), linkText));
    return true;
  };
}
