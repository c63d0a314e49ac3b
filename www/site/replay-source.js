import { replayTextIn } from "../game/session/video.js";

/** Whether a `src` would be downloaded from another host. An address that someone was sent must not cause that. @param {string} src */
export function isOnAnotherSite(src) {
  if (replayTextIn(src)) return false;
  try {
    return new URL(src.trim(), location.href).origin !== location.origin;
  } catch {
    return true;
  }
}
