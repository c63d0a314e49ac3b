// Shows who is in the tournament, and takes the files that are chosen or dropped.

/** @import { Desk } from "./desk.js" */
/** @import { Entries } from "./entries.js" */

import { catalogue } from "../../core/catalogue.js";
import { init } from "../../core/load.js";
import { button, html, write } from "../../ui/dom.js";
import { messageOf } from "../../util/text.js";
import { find, pickFilesWith } from "../elements.js";

/** @type {(entries: Entries, desk: Desk) => void} */
export function createEntriesView(entries, desk) {
  const list = find("ul", "#entries");
  const builtIns = find("fieldset", "#built-ins");
  const news = find("p", "#entry-news");

  /** @param {Entries["bots"][number]} bot */
  function row({ id, name, fault }) {
    const remove = button("×", () => entries.remove(id), { "aria-label": `Remove ${name}` });
    return html("li", {}, html("span", {}, name), remove, fault && html("p", { class: "news" }, fault));
  }

  function update() {
    list.replaceChildren(...entries.bots.map(row));
    for (const checkbox of builtIns.querySelectorAll("input")) checkbox.checked = entries.hasOpponent(checkbox.name);
  }

  /** @param {File[]} files */
  async function add(files) {
    try {
      const { added, refusals } = await entries.addFiles(files);
      write(news, refusals.join(" "));
      await entries.tryOut(added);
    } catch (error) {
      write(news, messageOf(error));
    }
  }

  /** The editor and the courts have their own uses for a file. @param {DragEvent} event */
  function takeDrag(event) {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    const isDrop = event.type === "drop";
    if (isDrop && /** @type {Element} */ (event.target).closest("#editor")) return;
    event.preventDefault();
    if (!isDrop) return;
    add([...event.dataTransfer.files]);
    list.scrollIntoView({ block: "nearest" });
  }

  function listBuiltIns() {
    for (const { name } of catalogue.opponents) {
      const checkbox = html("input", { type: "checkbox", name });
      checkbox.addEventListener("change", () => entries.setOpponent(name, checkbox.checked));
      builtIns.append(html("label", {}, checkbox, name));
    }
    update();
  }

  pickFilesWith(find("button", "#choose"), add, { multiple: true });
  find("button", "#add-own").addEventListener("click", () => add([new File([desk.source], "my bot")]));
  addEventListener("dragover", takeDrag);
  addEventListener("drop", takeDrag);
  entries.on("change", update);
  entries.on("failure", () => {
    find("p", "#class-unsaved").hidden = false;
  });
  entries.load();
  init().then(listBuiltIns, (error) => write(news, messageOf(error)));
}
