// A clip is drawn from the replay, so nothing that happens on screen gets into it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ALL_FORMATS, BufferSource, Input } from "mediabunny";
import { fixSeeds, playUntil } from "../support/autoplay.js";
import { openMatch } from "../support/browser.js";
import { downloaded } from "../support/tools.js";

/** The person loses a long rally, and then wins two shorter ones. */
async function playMatch(t, options) {
  const page = await openMatch(t, "mode=arcade&right=linear&points=2", { init: fixSeeds, ...options });
  for (let hit = 0; hit < 14; hit++) await playUntil(page, "hit");
  await playUntil(page, "point", "hopeless");
  assert.deepEqual((await playUntil(page, "ended", "angled")).score, { left: 2, right: 1 });
  return page;
}

async function readVideo({ buffer }) {
  const input = new Input({ source: new BufferSource(buffer), formats: ALL_FORMATS });
  const track = await input.getPrimaryVideoTrack();
  const { packetCount } = await track.computePacketStats();
  return { codec: track.codec, size: [track.displayWidth, track.displayHeight], frames: packetCount };
}

/** Which pixels of a part of the clip, in court units, are lit. `share` is how far into the clip to look. */
const litPixels = (page, share, [x, y, width, height]) =>
  page.locator("video").evaluate(
    async (video, [share, ...area]) => {
      await until_(() => video.readyState >= 2);
      const seeked = new Promise((resolve) => video.addEventListener("seeked", resolve));
      video.currentTime = 0.01 + share * (video.duration - 0.05);
      await seeked;
      const context = new OffscreenCanvas(640, 480).getContext("2d");
      context.drawImage(video, 0, 0, 640, 480);
      const { data } = context.getImageData(...area);
      return Array.from({ length: data.length / 4 }, (_, at) => Number(data[4 * at + 2] > 128)).join("");
    },
    [share, x, y, width, height],
  );

test("it shows a point that the player won, to after the score has changed, whatever the window does", async (t) => {
  const page = await playMatch(t);
  const { hash } = await page.state();
  await page.pressInMenu("Make a clip");
  await page.getByRole("progressbar").waitFor();
  await page.keyboard.press("Escape");
  await page.pressInMenu("Make a clip");
  await page.setViewportSize({ width: 400, height: 700 });
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  const file = await downloaded(page, "Save the clip");
  const video = await readVideo(file);
  assert.deepEqual(video.size, [960, 720]);
  const hasH264 = await page.evaluate(
    async () => (await VideoEncoder.isConfigSupported({ codec: "avc1.64001f", width: 960, height: 720 })).supported,
  );
  assert.deepEqual([file.name.endsWith(".mp4"), video.codec === "avc"], [hasH264, hasH264]);

  const LEFT_SCORE = [244, 33, 28, 46];
  const [before, after] = [await litPixels(page, 0, LEFT_SCORE), await litPixels(page, 1, LEFT_SCORE)];
  assert.ok([...before].filter((pixel, at) => pixel !== after[at]).length > 100, "the player's own score goes up");

  await page.button("Back").click();
  await page.pressInMenu("Make a clip");
  assert.deepEqual(await readVideo(await downloaded(page, "Save the clip")), video);
  assert.deepEqual([(await page.state()).hash, await page.heard("seeked")], [hash, []]);
});

test("a browser that can encode no video says so", async (t) => {
  const page = await playMatch(t, { before: (page) => page.addInitScript(() => delete window.VideoEncoder) });
  await page.pressInMenu("Make a clip");
  await page.getByText("This browser cannot make a video").waitFor();
});
