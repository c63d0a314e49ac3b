import { html } from "./dom.js";

/** @type {(name: string, content: BlobPart, owner?: Document) => void} */
export function download(name, content, owner = document) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  owner.adoptNode(html("a", { href, download: name })).click();
  URL.revokeObjectURL(href);
}
