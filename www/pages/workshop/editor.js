// The only file that knows CodeMirror. Tab is left to the browser, so it moves on from the editor.

import { javascript } from "@codemirror/lang-javascript";
import { EditorState } from "@codemirror/state";
import { oneDark } from "@codemirror/theme-one-dark";
import { basicSetup, EditorView } from "codemirror";

export class Editor {
  #view;
  #parent;
  #onEdit;

  /** @param {HTMLElement} parent @param {(source: string) => void} onEdit */
  constructor(parent, onEdit) {
    this.#parent = parent;
    this.#onEdit = onEdit;
    this.#view = this.#create("", true);
  }

  /** @type {(doc: string, isEditable: boolean) => EditorView} */
  #create(doc, isEditable) {
    const extensions = [
      basicSetup,
      javascript(),
      oneDark,
      EditorState.readOnly.of(!isEditable),
      EditorView.contentAttributes.of({ "aria-label": "Your bot's code", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && this.#onEdit(this.source)),
    ];
    return new EditorView({ doc, extensions, parent: this.#parent });
  }

  get source() {
    return this.#view.state.doc.toString();
  }

  /** Another document, with a history of its own. @type {(source: string, isEditable: boolean) => void} */
  open(source, isEditable) {
    this.#view.destroy();
    this.#view = this.#create(source, isEditable);
  }

  /** An edit, which can be undone. @param {string} source */
  replace(source) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: source };
    if (source !== this.source) this.#view.dispatch({ changes, userEvent: "replace" });
  }

  /** @param {number} number */
  showLine(number) {
    const { doc } = this.#view.state;
    const anchor = doc.line(Math.min(number, doc.lines)).to;
    this.#view.dispatch({ selection: { anchor }, scrollIntoView: true });
  }
}
