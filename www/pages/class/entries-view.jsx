// Where work is dropped, and the list of who is in.

/** @import { Entries } from "./entries.js" */
/** @import { Entrant } from "./league.js" */

import { useSignal } from "@preact/signals";
import { fromEvent } from "file-selector";
import { useLayoutEffect } from "preact/hooks";
import { fileOf } from "../../ai/ai.js";
import { catalogue, opponentOf } from "../../core/catalogue.js";
import { init } from "../../core/load.js";
import { faceOfFile } from "../../core/network.js";
import { Button, Checkbox, Face, Link } from "../../ui/parts.jsx";
import { watch } from "../../ui/watch.js";
import { messageOf } from "../../util/text.js";
import { Dialog, FileButton, Scroller } from "../parts.jsx";
import { MAX_BOTS } from "./entries.js";

/** @param {{ entrant: Entrant }} props */
export const EntrantFace = ({ entrant }) => (
  <Face rows={opponentOf(entrant.opponent ?? "")?.face ?? faceOfFile(fileOf(entrant))} />
);

/** @param {{ entries: Entries }} props */
export function EntriesView({ entries }) {
  watch(entries);
  const news = useSignal(/** @type {string[]} */ ([]));
  const reading = useSignal(/** @type {Entrant | undefined} */ (undefined));

  /** @param {File[] | Promise<File[]>} files */
  async function add(files) {
    try {
      await init();
      const { added, refusals } = await entries.addFiles(await files);
      news.value = added.length === 0 && refusals.length === 0 ? ["There was no bot or network in that."] : refusals;
      await entries.tryOut(added);
    } catch (error) {
      news.value = [messageOf(error)];
    }
  }

  // A file that missed the box would make the browser leave the page, so the whole page takes them.
  useLayoutEffect(() => {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      add(/** @type {Promise<File[]>} */ (fromEvent(event)));
    });
  }, []);

  function removeAll() {
    if (!confirm("Remove every entry from this computer?")) return;
    for (const { id } of entries.bots) entries.remove(id);
  }
  /** @param {Entrant | undefined} entry */
  function read(entry) {
    reading.value = entry;
  }

  return (
    <div class="drop stack">
      <p>{`Drop up to ${MAX_BOTS} bots or networks here: as files, as a folder for each student, or as a learning platform's zip.`}</p>
      <div class="row">
        <FileButton multiple onPick={add}>
          Choose files
        </FileButton>
        <FileButton folder onPick={add}>
          Choose a folder
        </FileButton>
        {entries.bots.length > 1 && <Link onClick={removeAll}>Remove all</Link>}
      </div>
      <p id="entry-news" class="news" role="status">
        {news.value.join("\n") || null}
      </p>
      <ul id="entries" aria-label="Bots">
        {entries.bots.map((entry) => (
          <li key={entry.id}>
            <EntrantFace entrant={entry} />
            <span class="name">
              <b translate={false}>{entry.name}</b>
              <small translate={false}>{entry.network ? `${entry.path} (a network)` : entry.path}</small>
            </span>
            <Link
              aria-label={`Rename ${entry.name}`}
              onClick={() => entries.rename(entry, prompt("Whose is it?", entry.name) ?? "")}
            >
              Rename
            </Link>
            {!entry.network && (
              <Link aria-label={`Read ${entry.name}`} onClick={() => read(entry)}>
                Read
              </Link>
            )}
            <Button aria-label={`Remove ${entry.name}`} onClick={() => entries.remove(entry.id)}>
              ×
            </Button>
            {entry.fault && <p class="fault">{entry.fault}</p>}
          </li>
        ))}
      </ul>
      <fieldset class="row">
        <legend>Built-in opponents</legend>
        {catalogue.opponents.map(({ name, title }) => (
          <Checkbox
            key={name}
            label={title}
            checked={entries.hasOpponent(name)}
            onToggle={(isEntered) => entries.setOpponent(name, isEntered)}
          />
        ))}
      </fieldset>
      {reading.value && (
        <Dialog title={reading.value.name} onClose={() => read(undefined)}>
          <Scroller class="listing source" label="Its code">
            <pre translate={false}>{reading.value.source}</pre>
          </Scroller>
        </Dialog>
      )}
    </div>
  );
}
