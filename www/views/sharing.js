// Replays as files and as links. No server is involved.

/** @import { Needs } from "./needs.js" */

import { toBase64 } from "../core/base64.js";
import { catalogue } from "../core/catalogue.js";
import { html } from "./dom.js";

/** In characters. Browsers drop addresses not far beyond this. */
const MAX_LINK_LENGTH = 1_000_000;

/** @typedef {ReturnType<typeof createSharing>} Sharing */

/**
 * `showText` is for where the clipboard is out of reach, and `whenOpen` waits for the core.
 * @param {Needs<"t" | "session" | "signal" | "notify"> & { scope: HTMLElement, showText: (text: string) => void, whenOpen: (action: () => void) => void }} needs
 */
export function createSharing({ t, session, signal, notify, scope, showText, whenOpen }) {
  /** @param {Uint8Array | ArrayBuffer} bytes */
  function watch(bytes) {
    try {
      session.loadReplay(bytes);
    } catch {
      // The session has reported why.
      return;
    }
    notify("");
    session.play();
  }

  /** @param {File | undefined} file */
  const openFile = (file) =>
    whenOpen(() =>
      // One byte past the limit is enough for the core to refuse it.
      file
        ?.slice(0, catalogue().replayLimit + 1)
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

  // No `accept`: iOS greys out every file whose extension it does not know.
  const pickFile = () => html("input", { type: "file", change: ({ target }) => openFile(target.files[0]) }).click();

  function saveFile() {
    const { match, setup } = session;
    if (!match) return;
    const href = URL.createObjectURL(new Blob([match.replay()], { type: "application/octet-stream" }));
    html("a", { href, download: `${setup?.mode}-${match.state().seed}.pong` }).click();
    URL.revokeObjectURL(href);
  }

  /** @type {(text: string, confirmation: string) => Promise<void>} */
  async function copy(text, confirmation) {
    try {
      await navigator.clipboard.writeText(text);
      notify(confirmation);
    } catch {
      showText(text);
    }
  }

  function copyLink() {
    const bytes = session.match?.replay() ?? new Uint8Array();
    if (bytes.length * (4 / 3) > MAX_LINK_LENGTH) return notify(t("linkTooLong"));
    const base64url = toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    copy(`${location.href.split("#")[0]}#replay=${base64url}`, t("linkCopied"));
  }

  return { watch, pickFile, saveFile, copy, copyLink };
}
