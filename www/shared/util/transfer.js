// The ways in which text and files leave and enter a page: copying, sharing, saving and picking.

/** iOS reads a file only once its owner has agreed to the download, so its address must last a while. */
const FILE_ADDRESS_LIFETIME_MS = 5 * 60 * 1000;

/**
 * Returns whether the browser allowed it. Safari does so only inside a click, so await nothing before this.
 * @param {string} text
 * @param {Window} [win]
 */
export async function copyText(text, win = window) {
  try {
    await win.navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export const canShare = () => "share" in navigator;

/**
 * Opens the system's share sheet. Returns false if there is none, or it failed.
 * @param {ShareData} content
 */
export async function share(content) {
  try {
    await navigator.share(content);
    return true;
  } catch (error) {
    // Closing the sheet is a choice, and not a failure.
    return Object(error).name === "AbortError";
  }
}

/**
 * @param {string} name
 * @param {BlobPart} content
 * @param {Document} [owner]
 */
export function saveFile(name, content, owner = document) {
  const link = owner.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), FILE_ADDRESS_LIFETIME_MS);
}

/**
 * A hidden input that asks for files when it is clicked. Safari loses the choice unless it is in the
 * document. It has no `accept`, because iOS greys out every file whose extension it does not know.
 * @param {(files: File[]) => void} onPick
 * @param {{ multiple?: boolean }} [options]
 */
export function createFilePicker(onPick, { multiple = false } = {}) {
  const picker = document.createElement("input");
  picker.type = "file";
  picker.hidden = true;
  picker.multiple = multiple;
  picker.addEventListener("change", () => {
    if (picker.files?.length) onPick([...picker.files]);
    // Otherwise choosing the same file again would be no change.
    picker.value = "";
  });
  return picker;
}

/**
 * Unlike `file.text()`, a `FileReader` follows a byte-order mark, so it also reads Notepad's UTF-16.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(`${reader.result}`));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsText(file);
  });
}
