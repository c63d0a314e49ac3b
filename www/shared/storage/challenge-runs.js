// The replay of each date's best challenge. A year of them would fill localStorage, so they are in IndexedDB.

import { fromBase64Url } from "../util/base64.js";
import { Collection } from "./collection.js";
import { challengeRunsVersion1 } from "./records.js";

/** @type {Collection<{ date: string, replay: Uint8Array }>} */
export const challengeRuns = new Collection(
  "challenge-runs",
  ({ date, replay }) => typeof date === "string" && replay instanceof Uint8Array,
  { isPrecious: false },
);

/** Moves the runs of version 1 out of localStorage. They stay there until every one has been stored. */
export async function migrateChallengeRuns() {
  const replays = challengeRunsVersion1.load("replays");
  if (Object.keys(replays).length === 0) return;
  const writes = Object.entries(replays).map(([date, text]) => {
    const item = challengeRuns.create({ date, replay: fromBase64Url(`${text}`) });
    // With an id of its own, a run that is moved twice is still stored once.
    return challengeRuns.put({ ...item, id: `moved ${date}` });
  });
  const areAllStored = (await Promise.all(writes)).every(Boolean);
  const isUnchanged = JSON.stringify(challengeRunsVersion1.load("replays")) === JSON.stringify(replays);
  if (areAllStored && isUnchanged) challengeRunsVersion1.remove();
}
