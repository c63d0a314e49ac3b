// What play does not need. The site and the package import it on first use; the embed has it inside.

export { default as styles } from "./extras.css";
export { Inspector } from "./inspector.js";
export * as pages from "./menus/pages.js";
export { copy, copyLink, openFile, openLink, saveFile } from "./replays.js";
