// The invite link. All of it is in the fragment, which a browser sends to no server.

/** @import { Seat } from "./seat.js" */

import { MAX_POINTS, MODES } from "./protocol.js";

/** @param {Seat} seat */
export function inviteFragment({ secret, setup: { mode, points, leftName } }) {
  const fields = new URLSearchParams({ join: secret, mode, points: `${points}` });
  if (leftName) fields.set("name", leftName);
  return `#${fields}`;
}

/** The set-up in it is only for show: the inviter's device gives the real one. @param {string} fragment */
export function readInvitation(fragment) {
  const fields = new Map(
    Array.from(new URLSearchParams(fragment.slice(1)), ([key, text]) => [key.toLowerCase(), text]),
  );
  // Mail and chat programs add punctuation to the end of a link.
  const secret = /^[0-9a-f]{32}(?![0-9a-f])/.exec(fields.get("join")?.trim().toLowerCase() ?? "")?.[0];
  const mode = MODES.find((mode) => mode === fields.get("mode")?.toLowerCase());
  const points = Number.parseInt(fields.get("points") ?? "", 10);
  const choices = mode && points >= 1 && points <= MAX_POINTS ? { mode, points } : undefined;
  return secret ? { secret, choices, name: fields.get("name") ?? "" } : undefined;
}
