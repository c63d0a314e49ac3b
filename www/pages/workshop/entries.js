// Who is in the tournament: the files that have been dropped in, and the built-in opponents.

/** @import { Entrant } from "./league.js" */

import { catalogue } from "../../core/catalogue.js";
import { init } from "../../core/load.js";
import { playAll } from "../../sandbox/pool.js";
import { messageOf } from "../../util/text.js";
import { button, html, write } from "../../views/dom.js";
import { find, pickFiles } from "../elements.js";
import { readBot } from "./files.js";
import { describeForfeit, lineUp } from "./league.js";

const MAX_FILES = 64;

/** Returns the way to ask who is in. @param {() => string} ownSource The editor's. */
export function createEntries(ownSource) {
  const [list, builtIns, news] = [find("ul", "#entries"), find("fieldset", "#built-ins"), find("p", "#entry-news")];
  /** @type {{ name: string, source: string }[]} */
  let bots = [];
  /** What is wrong with a source from its very first call. @type {Map<string, string>} */
  const faults = new Map();

  function entrants() {
    const names = Array.from(builtIns.querySelectorAll("input:checked"), (box) => `${box.getAttribute("name")}`);
    /** @type {(Entrant & { bot?: object })[]} */
    const all = [...names.map((name) => ({ name })), ...bots.map((bot) => ({ ...bot, bot }))];
    return lineUp(all);
  }

  function update() {
    const items = entrants().flatMap(({ name, source, bot }) => {
      if (source === undefined) return [];
      const remove = () => {
        bots = bots.filter((other) => other !== bot);
        update();
      };
      const fault = faults.has(source) && html("p", { class: "news" }, faults.get(source));
      return html("li", {}, html("span", {}, name), button("×", remove, { "aria-label": `Remove ${name}` }), fault);
    });
    list.replaceChildren(...items);
  }

  /** @param {File[]} files */
  async function add(files) {
    const tooMany = () => bots.length + files.length > MAX_FILES;
    const refusal = () =>
      `A tournament takes up to ${MAX_FILES} files, and these would make ${bots.length + files.length}.`;
    if (tooMany()) return write(news, refusal());
    const results = await Promise.allSettled(files.map(readBot));
    if (tooMany()) return write(news, refusal());
    const added = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
    write(news, results.flatMap((result) => (result.status === "rejected" ? messageOf(result.reason) : [])).join(" "));
    bots.push(...added);
    update();
    // Against itself, since Run tries a bot only on the left.
    const terms = { options: { seed: 1 }, hasForesight: true, maxTicks: 1 };
    const trials = added.map((bot) => ({ ...terms, bots: { left: bot, right: bot } }));
    await playAll(trials, new AbortController().signal, ({ forfeits: [forfeit] }, index) => {
      if (!forfeit) return;
      const where = forfeit.side === "right" ? "It fails on the right side. " : "";
      faults.set(added[index].source, where + describeForfeit({ ...forfeit, tick: undefined }));
      update();
    }).catch((error) => write(news, messageOf(error)));
  }

  pickFiles(find("button", "#choose"), add, true);
  find("button", "#add-own").addEventListener("click", () => add([new File([ownSource()], "my bot")]));
  // Anywhere but on the editor or a court, which have their own uses for a file.
  for (const type of /** @type {const} */ (["dragover", "drop"]))
    addEventListener(type, (event) => {
      if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
      if (type === "drop" && /** @type {Element} */ (event.target).closest("#editor")) return;
      event.preventDefault();
      if (type === "dragover") return;
      add([...event.dataTransfer.files]);
      list.scrollIntoView({ block: "nearest" });
    });
  init().then(
    () =>
      builtIns.append(
        ...catalogue().opponents.map(({ name }) =>
          html("label", {}, html("input", { type: "checkbox", name, change: update }), name),
        ),
      ),
    (error) => write(news, messageOf(error)),
  );
  return entrants;
}
