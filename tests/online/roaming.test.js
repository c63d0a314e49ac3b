// It changes the address of the whole network, so it has one to itself.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { playing, replayOf, resume, says, test } from "../support/friends.js";

test("players whose network changes are taken back into the same match", async (t) => {
  const { ann, bo } = await playing(t);
  for (const command of [
    "address flush dev near",
    "address add 10.78.0.1/24 dev near",
    "route add default via 10.78.0.2",
  ])
    execFileSync("ip", command.split(" "));
  await says(ann, "Paused");
  const { tick } = await ann.state();
  await resume(ann).click();
  await bo.until((tick) => game.state.tick > tick + 60, tick);
  await bo.keyboard.press("Space");
  for (const page of [ann, bo]) await resume(page).click({ trial: true });
  assert.deepEqual(await replayOf(bo), await replayOf(ann));
});
