// Replays as files and as links. No server is involved.

/** @import { Needs } from "./needs.js" */

import { catalogue } from "../../core/catalogue.js";
import { findReplayText, fromLinkText, toLinkText } from "../../core/link.js";
import { canShare, copyText, createFilePicker, saveFile as save, share } from "../../shared/util/transfer.js";
import { replayLink, setupLink } from "./links.js";
import { matchText } from "./wording.js";

/** @param {Needs<"t" | "session" | "navigation" | "signal" | "notify" | "win" | "host" | "scope" | "whenLoaded" | "plugins">} needs */
export function createSharing({ t, session, navigation, signal, notify, win, host, scope, whenLoaded, plugins }) {
  /** @param {File} file */
  async function readAnyFile(file) {
    for (const plugin of plugins) {
      if (await plugin.openFile?.(file)) return;
    }
    await readReplay(file);
  }

  /** @param {File} file */
  async function readReplay(file) {
    // One byte past the limit is enough for the core to refuse it.
    const bytes = await file.slice(0, catalogue.replayLimit + 1).arrayBuffer();
    if (!signal.aborted) navigation.watchReplay(bytes);
  }

  /** @param {File | undefined} file */
  function openFile(file, read = readAnyFile) {
    const fail = () => session.emit("error", "replay", new Error(t("error.unreadable")));
    if (file) whenLoaded(() => read(file).catch(fail));
  }

  /** @param {DragEvent} event */
  function takeDrop(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") openFile(event.dataTransfer.files[0]);
  }
  scope.addEventListener("dragover", takeDrop, { signal });
  scope.addEventListener("drop", takeDrop, { signal });

  /** @param {ClipboardEvent} event */
  function takePaste({ clipboardData }) {
    // A browser sends a paste to the body, unless the focus is in a text field.
    if (!scope.contains(scope.ownerDocument.activeElement)) return;
    const text = findReplayText(clipboardData?.getData("text") ?? "");
    if (text === undefined) openFile(clipboardData?.files[0]);
    else whenLoaded(() => navigation.watchReplay(fromLinkText(text)));
  }
  win.addEventListener("paste", takePaste, { signal });

  /** How to read the file that is being chosen. */
  let readPicked = readAnyFile;
  const picker = createFilePicker(([file]) => openFile(file, readPicked));

  /** @param {(file: File) => unknown} read */
  function pick(read) {
    readPicked = async (file) => void (await read(file));
    picker.click();
  }
  const pickReplay = () => pick(readReplay);

  function saveFile() {
    const { match, setup } = session;
    if (!match) return;
    save(`${setup?.mode}-${match.state().seed}.pong`, match.replay(), win.document);
    // A sandbox blocks a download without a word, and whether it has done so cannot be found out.
    const sandbox = win.frameElement?.getAttribute("sandbox");
    const mayBeBlocked =
      win !== win.top &&
      (win.origin === "null" || (typeof sandbox === "string" && !sandbox.includes("allow-downloads")));
    if (mayBeBlocked)
      navigation.interrupt("copy", { text: `#${toLinkText(match.replay())}`, reason: t("saveMayBeBlocked") });
  }

  /** @type {(text: string, confirmation: string) => Promise<void>} */
  async function copy(text, confirmation) {
    if (await copyText(text, win)) notify(confirmation);
    else navigation.interrupt("copy", { text });
  }

  function copyLink() {
    const link = replayLink(session.match?.replay() ?? new Uint8Array());
    if (link) copy(link, t("linkCopied"));
    else notify(t("linkTooLong"));
  }

  /** The same match to play, if its options say all about it. Otherwise, this one to watch. */
  function linkToMatch() {
    const { match, driver, setup } = session;
    const hasScript = Object.values(setup?.players ?? {}).some((player) => player?.kind === "script");
    if (driver?.options && !hasScript) return setupLink(driver.options);
    return replayLink(match?.replay() ?? new Uint8Array());
  }

  /** Shares the result on show. @type {(score: string, link?: string) => void} */
  function shareMatch(score, link = undefined) {
    // A link to a host's page opens the host's own set-up, so the text then names none.
    if (scope === host) return void shareResult(`${t("name")} · ${score}`, win.location.href.split("#")[0]);
    const url = link ?? linkToMatch();
    if (url) shareResult(`${t("name")} · ${matchText({ t, session })} · ${score}`, url);
    else notify(t("linkTooLong"));
  }

  /** Through the system's share sheet, or else the clipboard. @type {(text: string, url: string) => Promise<void>} */
  async function shareResult(text, url) {
    const isShared = canShare() && (await share({ text, url }));
    if (!isShared) await copy(`${text}\n${url}`, t("resultCopied"));
  }

  return { picker, pick, pickReplay, saveFile, copy, copyLink, shareResult, shareMatch };
}
