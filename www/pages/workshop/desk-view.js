// Shows the desk: the exercises, the editor, and the buttons that bring code in and out.

/** @import { Desk } from "./desk.js" */

import { button, write } from "../../ui/dom.js";
import { messageOf } from "../../util/text.js";
import { copyText, saveFile } from "../../util/transfer.js";
import { find, pickFilesWith } from "../elements.js";
import { Editor } from "./editor.js";
import { EXERCISES } from "./exercises.js";
import { fromFragment, readBot, toFragment } from "./files.js";

const DAMAGED = "Your stored code was damaged. What is left of it is in History.";

/** Returns the editor. @param {Desk} desk */
export function createDeskView(desk) {
  const editor = new Editor(find("div", "#editor"), (source) => desk.edit(source));
  const tabs = EXERCISES.map((exercise) => button("", () => desk.open(exercise)));
  find("div", "#exercises").append(...tabs);

  /** @param {string} text */
  const say = (text) => write(find("p", "#desk-news"), text);

  /** Runs an action, and shows any error that comes of it. @param {() => unknown} action */
  async function attempt(action) {
    say("");
    try {
      await action();
    } catch (error) {
      say(messageOf(error));
    }
  }

  function showExercise() {
    const { title, brief, goal, hint } = desk.exercise;
    const isOwnCode = desk.linkedSource === undefined;
    editor.open(desk.source, isOwnCode);
    find("div", "#visitor").hidden = isOwnCode;
    find("button", "#reset").hidden = !isOwnCode;
    find("details", "#help").open = false;
    write(find("button", "#keep"), `Put it in “${title}”`);
    write(find("p", "#brief"), brief);
    write(find("p", "#goal"), goal ? `Goal: ${goal.text}` : "");
    write(find("p", "#hint"), hint);
    say("");
    update();
  }

  function update() {
    editor.replace(desk.source);
    for (const [index, exercise] of EXERCISES.entries()) {
      const number = exercise.goal ? `${index + 1}. ` : "";
      const tick = desk.hasPassed(exercise) ? " ✓" : "";
      write(tabs[index], number + exercise.title + tick);
      tabs[index].setAttribute("aria-pressed", `${exercise === desk.exercise}`);
    }
  }

  function openLink() {
    const source = fromFragment(location.hash);
    if (source !== undefined) desk.showLinked(source);
  }

  const addressWithoutLink = () => location.href.split("#")[0];

  async function copyLink() {
    const link = addressWithoutLink() + toFragment(desk.source);
    say((await copyText(link)) ? "Link copied." : `Copy this link: ${link}`);
  }

  /** @param {File} file */
  async function openFile(file) {
    const { source } = await readBot(file);
    await desk.replace(source);
  }

  /** @type {(id: string, action: () => unknown) => void} */
  const onClick = (id, action) => find("button", id).addEventListener("click", () => attempt(action));
  onClick("#save", () => saveFile(`${desk.exercise.id}.js`, desk.source));
  onClick("#reset", () => desk.replace(desk.exercise.starter));
  onClick("#keep", () => desk.replace(desk.source));
  onClick("#discard", () => desk.open(desk.exercise));
  onClick("#share", copyLink);
  pickFilesWith(find("button", "#open"), ([file]) => attempt(() => openFile(file)));

  desk.on("open", () => {
    const isLinkLeft = desk.linkedSource === undefined && location.hash.startsWith("#bot=");
    if (isLinkLeft) history.replaceState(null, "", addressWithoutLink());
    showExercise();
  });
  desk.on("change", update);
  desk.on("failure", () => {
    find("p", "#unsaved").hidden = false;
  });
  addEventListener("storage", update);
  addEventListener("hashchange", () => attempt(openLink));

  showExercise();
  attempt(openLink);
  desk.load().then((wasDamaged) => {
    if (wasDamaged) say(DAMAGED);
  });
  return editor;
}
