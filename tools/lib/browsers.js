// Finds the browsers that the tests and benchmarks drive, and installs them where it may.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { ask, npm, run, say } from "./run.js";

/**
 * A setting wins; else the first of these programs on PATH.
 * @param {string} setting
 * @param {string[]} names
 */
function locate(setting, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return process.env[setting] || names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const findChromium = () =>
  locate("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]) ?? [chromium.executablePath()].find(existsSync);
/** Chromium without its windows, which opens a page for a third of the processor time. */
export const findHeadlessShell = () => locate("CHROMIUM", ["chromium-headless-shell"]);
export const findFirefox = () => locate("FIREFOX", ["firefox-esr", "firefox"]);
export const findWebKitDriver = () => locate("", ["xvfb-run"]) && locate("WEBKIT_DRIVER", ["WebKitWebDriver"]);

export function ensureChromium() {
  if (findChromium()) return;
  if (process.getuid?.() === 0 && ask("apt-get", ["--version"])) {
    say("Installing Debian's Chromium");
    run("apt-get", ["update", "-qq"]);
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", "chromium"], {
      DEBIAN_FRONTEND: "noninteractive",
    });
  } else {
    say("Fetching Playwright's Chromium");
    npm("exec", "--", "playwright-core", "install", "chromium");
  }
}

/** Whatever a test presses, it can find no other host. WebRTC gives this machine names that end in .local. */
const ONLY_THIS_MACHINE =
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost, EXCLUDE *.local";

export const launchChromium = (executablePath = findChromium()) =>
  chromium.launch({ executablePath, args: ["--disable-gpu", ONLY_THIS_MACHINE] });
