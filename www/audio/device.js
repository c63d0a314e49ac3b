// The page's one audio context, which every game shares because browsers allow few. It runs only
// while some game has something to sound: a running context keeps the audio hardware awake.

/** @type {AudioContext | undefined} */
let context;
/** Each game that has woken it, and what that game needs of it. @type {Map<object, { isAudible: boolean, isGuiding: boolean }>} */
const users = new Map();
let hasClaimedPlayback = false;

/** Call it inside a gesture, where a browser lets a context start. */
export function openContext() {
  context ??= new AudioContext();
  return context;
}

/** @type {(user: object, needs: { isAudible: boolean, isGuiding: boolean } | undefined) => void} Undefined is a goodbye. */
export function declareNeeds(user, needs) {
  if (needs) users.set(user, needs);
  else users.delete(user);
  const all = [...users.values()];
  const change = all.length === 0 ? "close" : all.some(({ isAudible }) => isAudible) ? "resume" : "suspend";
  context?.[change]().catch(() => {});
  if (change === "close") context = undefined;

  // An iPhone's silent switch mutes Web Audio, unless it is declared to be playback, as a guide must be.
  const [session, isGuiding] = [Reflect.get(navigator, "audioSession"), all.some(({ isGuiding }) => isGuiding)];
  if (session && isGuiding !== hasClaimedPlayback) session.type = isGuiding ? "playback" : "auto";
  hasClaimedPlayback = isGuiding;
}
