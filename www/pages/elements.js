// For the pages that are written in HTML.

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, selector?: string) => HTMLElementTagNameMap[Tag]} */
export const find = (tag, selector = "") => /** @type {any} */ (document.querySelector(tag + selector));

/** Makes a button ask for files. @type {(button: HTMLElement, open: (files: File[]) => void, multiple?: boolean) => void} */
export function pickFiles(button, open, multiple = false) {
  // Safari loses the choice unless this is in the document.
  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true, multiple });
  button.after(picker);
  button.addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    if (picker.files?.length) open([...picker.files]);
    picker.value = "";
  });
}

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)} %`;
