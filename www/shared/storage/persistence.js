// Whether the browser has promised to keep this site's storage. Without that promise, Safari deletes
// it after seven days with no visit, and any browser may when its disk is nearly full.

import { signal } from "@preact/signals";

export const isPersistent = signal(false);
let hasAsked = false;

/** @param {Promise<boolean> | undefined} answer A page that is not on https gets none. */
async function note(answer) {
  isPersistent.value = (await answer?.catch(() => false)) ?? false;
}

export const checkPersistence = () => note(navigator.storage?.persisted());

export function askForPersistence() {
  if (hasAsked) return;
  hasAsked = true;
  note(navigator.storage?.persist());
}
