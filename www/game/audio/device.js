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
  // A change of state fails only if the context has been closed meanwhile.
  const ignore = () => {};
  if (all.length === 0) {
    context?.close().catch(ignore);
    context = undefined;
  } else if (all.some(({ isAudible }) => isAudible)) {
    context?.resume().catch(ignore);
  } else {
    context?.suspend().catch(ignore);
  }

  // An iPhone's silent switch mutes Web Audio, unless it is declared to be playback, as a guide must be.
  const session = Reflect.get(navigator, "audioSession");
  const isGuiding = all.some(({ isGuiding }) => isGuiding);
  if (session && isGuiding !== hasClaimedPlayback) session.type = isGuiding ? "playback" : "auto";
  hasClaimedPlayback = isGuiding;
}
