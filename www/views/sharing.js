// Replays as files and as links. No server is involved.

/** @import { Detail } from "./menus/parts.js" */
/** @import { Needs } from "./needs.js" */

import { catalogue } from "../core/catalogue.js";
import { findReplayText, fromLinkText, toLinkText } from "../core/link.js";
import { html } from "./dom.js";
import { download } from "./download.js";

/** In characters. Browsers drop addresses not far beyond this. */
const MAX_LINK_LENGTH = 1_000_000;

/** @typedef {ReturnType<typeof createSharing>} Sharing */

/**
 * `interrupt` pauses and shows a screen, and `whenOpen` waits for the core.
 * @param {Needs<"t" | "session" | "signal" | "notify" | "win"> & { scope: HTMLElement, interrupt: (screen: string, detail: Detail) => void, whenOpen: (action: () => void) => void }} needs
 */
export function createSharing({ t, session, signal, notify, win, scope, interrupt, whenOpen }) {
  /** @param {Uint8Array | ArrayBuffer} bytes */
  function watch(bytes) {
    try {
      session.checkReplay(bytes);
    } catch {
      // The session has reported why.
      return;
    }
    const proceed = () => {
      session.loadReplay(bytes);
      if (session.status === "paused") session.play();
    };
    notify("");
    if (session.isInProgress) interrupt("replace", { proceed });
    else proceed();
  }

  /** @param {File | undefined} file */
  const openFile = (file) =>
    file &&
    whenOpen(() =>
      // One byte past the limit is enough for the core to refuse it.
      file
        .slice(0, catalogue().replayLimit + 1)
        .arrayBuffer()
        .then(
          (bytes) => signal.aborted || watch(bytes),
          () => session.emit("error", "replay", new Error(t("error.unreadable"))),
        ),
    );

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
    const text = findReplayText(clipboardData?.getData("text") ?? "");
    if (text === undefined) openFile(clipboardData?.files[0]);
    else whenOpen(() => watch(fromLinkText(text)));
  }
  // A browser sends a paste to the body, unless the focus is in a text field.
  win.addEventListener("paste", (event) => scope.contains(scope.ownerDocument.activeElement) && takePaste(event), {
    signal,
  });

  // Safari loses the choice unless this is in the document. It has no `accept`, because iOS greys
  // out every file whose extension it does not know.
  const picker = html("input", { type: "file", hidden: true });
  picker.addEventListener("change", () => {
    openFile(picker.files?.[0]);
    picker.value = "";
  });

  function saveFile() {
    const { match, setup } = session;
    if (!match) return;
    download(`${setup?.mode}-${match.state().seed}.pong`, match.replay(), win.document);
    // A sandbox blocks a download without a word, and whether it has done so cannot be found out.
    const sandbox = win.frameElement?.getAttribute("sandbox");
    const mayBeBlocked =
      win !== win.top &&
      (win.origin === "null" || (typeof sandbox === "string" && !sandbox.includes("allow-downloads")));
    if (mayBeBlocked) interrupt("copy", { text: `#${toLinkText(match.replay())}`, reason: t("saveMayBeBlocked") });
  }

  /** @type {(text: string, confirmation: string) => Promise<void>} */
  async function copy(text, confirmation) {
    try {
      // Safari allows the write only inside the click, so nothing is awaited before it.
      await win.navigator.clipboard.writeText(text);
      notify(confirmation);
    } catch {
      interrupt("copy", { text });
    }
  }

  function copyLink() {
    const bytes = session.match?.replay() ?? new Uint8Array();
    if (bytes.length * (4 / 3) > MAX_LINK_LENGTH) return notify(t("linkTooLong"));
    copy(`${location.href.split("#")[0]}#${toLinkText(bytes)}`, t("linkCopied"));
  }

  return { picker, watch, pickFile: () => picker.click(), saveFile, copy, copyLink };
}
