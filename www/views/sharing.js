// Replays as files and as links. No server is involved.

/** @import { Needs } from "./needs.js" */

import { catalogue } from "../core/catalogue.js";
import { findReplayText, fromLinkText, toLinkText } from "../core/link.js";
import { canShare, copyText, createFilePicker, saveFile as save, share } from "../util/transfer.js";

/** In characters. Browsers drop addresses not far beyond this. */
const MAX_LINK_LENGTH = 1_000_000;

/** @param {Needs<"t" | "session" | "navigation" | "signal" | "notify" | "win" | "scope" | "whenLoaded" | "plugins">} needs */
export function createSharing({ t, session, navigation, signal, notify, win, scope, whenLoaded, plugins }) {
  /** @param {File} file */
  async function readFile(file) {
    for (const plugin of plugins) {
      if (await plugin.openFile?.(file)) return;
    }
    // One byte past the limit is enough for the core to refuse it.
    const bytes = await file.slice(0, catalogue.replayLimit + 1).arrayBuffer();
    if (!signal.aborted) navigation.watchReplay(bytes);
  }

  /** @param {File | undefined} file */
  function openFile(file) {
    const fail = () => session.emit("error", "replay", new Error(t("error.unreadable")));
    if (file) whenLoaded(() => readFile(file).catch(fail));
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

  const picker = createFilePicker(([file]) => openFile(file));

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
    const bytes = session.match?.replay() ?? new Uint8Array();
    if (bytes.length * (4 / 3) > MAX_LINK_LENGTH) return notify(t("linkTooLong"));
    const link = new URL(location.href);
    // With a challenge's date, the link would pass the replay off as a run of that challenge.
    link.searchParams.delete("challenge");
    link.hash = toLinkText(bytes);
    copy(link.href, t("linkCopied"));
  }

  /** Through the system's share sheet, or else the clipboard. @type {(text: string, url: string) => Promise<void>} */
  async function shareResult(text, url) {
    const isShared = canShare() && (await share({ text, url }));
    if (!isShared) await copy(`${text}\n${url}`, t("resultCopied"));
  }

  return { picker, pickFile: () => picker.click(), saveFile, copy, copyLink, shareResult };
}
