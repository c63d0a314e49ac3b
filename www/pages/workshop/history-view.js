// The History dialog: an exercise's earlier versions, each of which can be brought back.

/** @import { Desk } from "./desk.js" */

import { box, button, html } from "../../ui/dom.js";
import { find, formatTime } from "../elements.js";

/** @param {Desk} desk */
export function createHistoryView(desk) {
  const dialog = find("dialog", "#history");

  /** @param {Desk["versions"][number]} version */
  function row({ time, source }) {
    async function bringBack() {
      await desk.replace(source);
      dialog.close();
    }
    const when = formatTime(time);
    const isCurrent = source === desk.source;
    const action = isCurrent
      ? "In the editor"
      : button("Bring back", bringBack, { "aria-label": `Bring back ${when}` });
    const heading = box(
      "bar",
      html("time", { datetime: new Date(time).toISOString() }, when),
      html("span", {}, action),
    );
    return html("li", {}, heading, html("pre", { tabindex: 0, translate: "no" }, source));
  }

  find("button", "#show-history").addEventListener("click", async () => {
    // Another tab may have added some.
    await desk.load();
    find("ol", "#versions").replaceChildren(...desk.versions.map(row));
    dialog.showModal();
  });
}
