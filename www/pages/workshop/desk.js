// Which exercise is open and what code is in it: typed, stored, opened from a file, or from a link.

import { record } from "../../settings/storage.js";
import { Emitter } from "../../util/emitter.js";
import { messageOf } from "../../util/text.js";
import { button, write } from "../../views/dom.js";
import { download } from "../../views/download.js";
import { find, pickFiles } from "../elements.js";
import { Editor } from "./editor.js";
import { EXERCISES } from "./exercises.js";
import { fromFragment, readBot, toFragment } from "./files.js";

const stored = record("pong-wasm-workshop", 1, ["code", "replaced", "passed", "view"]);

/** @extends {Emitter<Record<"open", []>>} */
export class Desk extends Emitter {
  exercise = EXERCISES.find(({ id }) => id === stored.load("view").exercise) ?? EXERCISES[0];
  /** Code from a link. It can be read and run, and is stored only if it is asked for. @type {string | undefined} */
  visitor;
  editor = new Editor(find("div", "#editor"), (source) => {
    if (source !== this.#draft) find("p", "#unsaved").hidden = stored.save("code", this.exercise.id, source);
  });
  #tabs = EXERCISES.map((exercise) => button("", () => this.#open(exercise)));

  constructor() {
    super();
    find("div", "#exercises").append(...this.#tabs);
    addEventListener("storage", () => {
      if (this.visitor === undefined) this.editor.replace(this.#draft);
      this.#showButtons();
    });
    addEventListener("hashchange", () => this.#openLink());
    /** @type {(id: string, action: () => unknown) => void} */
    const onClick = (id, action) => find("button", id).addEventListener("click", () => this.#attempt(action));
    onClick("#save", () => download(`${this.exercise.id}.js`, this.editor.source));
    onClick("#reset", () => this.#replace(this.exercise.starter));
    onClick("#keep", () => this.#replace(this.editor.source));
    onClick("#restore", () => this.#replace(`${this.#replaced}`));
    onClick("#discard", () => this.#open(this.exercise));
    onClick("#share", async () => {
      const link = location.href.split("#")[0] + toFragment(this.editor.source);
      try {
        await navigator.clipboard.writeText(link);
        this.#say("Link copied.");
      } catch {
        this.#say(`Copy this link: ${link}`);
      }
    });
    pickFiles(find("button", "#open"), ([file]) =>
      this.#attempt(async () => this.#replace((await readBot(file)).source)),
    );
  }

  begin() {
    this.#show();
    this.#openLink();
  }

  get #draft() {
    const draft = stored.load("code")[this.exercise.id];
    return typeof draft === "string" ? draft : this.exercise.starter;
  }

  /** The code that last made way for a starter, a file or a link. */
  get #replaced() {
    const source = stored.load("replaced")[this.exercise.id];
    return typeof source === "string" ? source : undefined;
  }

  /** @param {string} text */
  #say(text) {
    write(find("p", "#desk-news"), text);
  }

  /** @param {() => unknown} action */
  async #attempt(action) {
    try {
      await action();
    } catch (error) {
      this.#say(messageOf(error));
    }
  }

  #openLink() {
    this.#attempt(() => {
      const source = fromFragment(location.hash);
      if (source === undefined) return;
      this.visitor = source;
      this.#show();
    });
  }

  /** @param {Desk["exercise"]} exercise */
  #open(exercise) {
    [this.exercise, this.visitor] = [exercise, undefined];
    stored.save("view", "exercise", exercise.id);
    if (location.hash.startsWith("#bot=")) history.replaceState(null, "", location.href.split("#")[0]);
    this.#show();
  }

  /** @param {string} source */
  #replace(source) {
    if (this.visitor !== undefined) this.#open(this.exercise);
    const before = this.editor.source;
    if (before !== source && before !== this.exercise.starter) stored.save("replaced", this.exercise.id, before);
    this.editor.replace(source);
    this.#say("");
    this.#showButtons();
  }

  #show() {
    const { title, brief, goal, hint } = this.exercise;
    this.editor.open(this.visitor ?? this.#draft, this.visitor === undefined);
    find("div", "#visitor").hidden = this.visitor === undefined;
    write(find("button", "#keep"), `Put it in “${title}”`);
    write(find("p", "#brief"), brief);
    write(find("p", "#goal"), goal ? `Goal: ${goal.text}` : "");
    write(find("p", "#hint"), hint);
    find("details", "#help").open = false;
    this.#say("");
    this.#showButtons();
    this.emit("open");
  }

  #showButtons() {
    find("button", "#reset").hidden = this.visitor !== undefined;
    find("button", "#restore").hidden = this.visitor !== undefined || this.#replaced === undefined;
    for (const [index, exercise] of EXERCISES.entries()) {
      const [number, tick] = [exercise.goal ? `${index + 1}. ` : "", stored.load("passed")[exercise.id] ? " ✓" : ""];
      write(this.#tabs[index], number + exercise.title + tick);
      this.#tabs[index].setAttribute("aria-pressed", `${exercise === this.exercise}`);
    }
  }

  markPassed() {
    if (this.visitor === undefined) stored.save("passed", this.exercise.id, true);
    this.#showButtons();
  }
}
