// The only file that knows CodeMirror. Tab is left to the browser, so it moves on from the editor.

import { javascript, javascriptLanguage, scopeCompletionSource } from "@codemirror/lang-javascript";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, Prec } from "@codemirror/state";
import { oneDark } from "@codemirror/theme-one-dark";
import { keymap } from "@codemirror/view";
import { basicSetup, EditorView } from "codemirror";

/** @type {(fields: object) => object} With no prototype, it offers no `toString` and the like. */
const bare = (fields) => Object.assign(Object.create(null), fields);
const ball = bare({ x: 0, y: 0, dx: 0, dy: 0 });
const paddle = bare({ y: 0, height: 0, stamina: 0, health: 0, items: [] });
const paddles = bare({ left: paddle, right: paddle });
/** The editor completes the names in this. */
const SCOPE = bare({
  state: bare({ ball, paddles, score: bare({ left: 0, right: 0 }), tick: 0, phase: "", pickups: [], hazards: [] }),
  ball,
  paddles,
  Math,
  console: bare({ log() {} }),
});

/**
 * @typedef {object} Listeners
 * @property {(source: string) => void} onEdit
 * @property {() => void} onRun
 * @property {() => void} onSave
 * @property {(file: File) => void} onFile
 */

export class Editor {
  element = document.createElement("div");
  #view;
  #listeners;

  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
    this.element.id = "editor";
    this.element.translate = false;
    this.#view = this.#create("", true);
  }

  /** @type {(doc: string, isEditable: boolean) => EditorView} */
  #create(doc, isEditable) {
    const { onEdit, onRun, onSave, onFile } = this.#listeners;
    /** A handler that returns true has used its event. @type {(key: string, action: () => void) => import("@codemirror/view").KeyBinding} */
    const shortcut = (key, action) => ({
      key,
      run() {
        action();
        return true;
      },
    });
    /** The editor would splice a dropped file into a line. @param {DragEvent} event */
    function drop({ dataTransfer }) {
      const file = dataTransfer?.files[0];
      if (file) onFile(file);
      return Boolean(file);
    }
    const extensions = [
      Prec.highest(keymap.of([shortcut("Mod-Enter", onRun), shortcut("Mod-s", onSave)])),
      basicSetup,
      javascript(),
      javascriptLanguage.data.of({ autocomplete: scopeCompletionSource(SCOPE) }),
      lintGutter(),
      oneDark,
      EditorState.readOnly.of(!isEditable),
      EditorView.domEventHandlers({ drop }),
      EditorView.contentAttributes.of({ "aria-label": "Your bot's code", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        const isStudents = !transactions.some((transaction) => transaction.isUserEvent("replace"));
        if (docChanged && isStudents) onEdit(this.source);
      }),
    ];
    return new EditorView({ doc, extensions, parent: this.element });
  }

  get source() {
    return this.#view.state.doc.toString();
  }

  /** Another document, with a history of its own. @type {(source: string, isEditable: boolean) => void} */
  open(source, isEditable) {
    this.#view.destroy();
    this.#view = this.#create(source, isEditable);
  }

  /** An edit that the student did not type, and can undo. @param {string} source */
  replace(source) {
    const { state } = this.#view;
    // The editor has one kind of line end, whichever the source has.
    const insert = state.toText(source);
    if (insert.eq(state.doc)) return;
    this.#view.dispatch({ changes: { from: 0, to: state.doc.length, insert }, userEvent: "replace" });
  }

  /** Marks the line of an error, and scrolls to it. With no line, it takes the mark away. @param {{ line?: number, reason: string }} [error] */
  mark(error) {
    const { state } = this.#view;
    if (!error?.line) return this.#view.dispatch(setDiagnostics(state, []));
    const { from, to } = state.doc.line(Math.min(error.line, state.doc.lines));
    this.#view.dispatch(setDiagnostics(state, [{ from, to, severity: "error", message: error.reason }]));
    this.#view.dispatch({ selection: { anchor: to }, scrollIntoView: true });
  }
}
