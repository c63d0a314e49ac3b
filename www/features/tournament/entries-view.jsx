// Where work is dropped, and the list of who is in.

/** @import { Entries, Entry } from "./entries.js" */
/** @import { Work } from "./hand-in.js" */
/** @import { Entrant } from "./league.js" */
/** @import { Tournament } from "./tournament.js" */

import { useSignal } from "@preact/signals";
import { fromEvent } from "file-selector";
import { useLayoutEffect } from "preact/hooks";
import { catalogue } from "../../core/catalogue.js";
import { init } from "../../core/load.js";
import { faceOf } from "../../core/seat.js";
import { Button, Checkbox, Face, Link } from "../../shared/ui/parts.jsx";
import { watch } from "../../shared/ui/watch.js";
import { messageOf } from "../../shared/util/text.js";
import { Dialog, FileButton, Scroller } from "../../site/parts.jsx";
import { aisOf, MAX_STUDENTS, problemOf } from "./entries.js";
import { fileNameOf } from "./hand-in.js";

/** @param {{ entrant: Omit<Entrant, "name"> }} props */
export const EntrantFace = ({ entrant }) => <Face rows={faceOf(entrant)} />;

/** Such as "1 added, 1 updated (Ann), 30 unchanged." @type {(outcome: Awaited<ReturnType<Entries["addFiles"]>>) => string[]} */
function summaryOf({ added, updated, unchanged, refusals }) {
  const parts = [
    added.length > 0 && `${added.length} added`,
    updated.length > 0 && `${updated.length} updated (${updated.map(({ name }) => name).join(", ")})`,
    unchanged > 0 && `${unchanged} unchanged`,
  ].filter(Boolean);
  if (parts.length > 0) return [`${parts.join(", ")}.`, ...refusals];
  return refusals.length > 0 ? refusals : ["There was no bot or network in that."];
}

/** @param {{ entries: Entries, tournament: Tournament }} props */
export function EntriesView({ entries, tournament }) {
  watch(entries);
  const news = useSignal(/** @type {string[]} */ ([]));
  const reading = useSignal(/** @type {Entry | undefined} */ (undefined));

  /** @param {File[] | Promise<File[]>} files */
  async function add(files) {
    try {
      await init();
      const outcome = await entries.addFiles(await files);
      news.value = summaryOf(outcome);
      await entries.tryOut([...outcome.added, ...outcome.updated]);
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
    if (!confirm("Remove every entry from this computer? Results and mark sheets stay until you remove them.")) return;
    for (const { id } of entries.students) entries.remove(id);
  }
  /** @param {Entry | undefined} entry */
  function read(entry) {
    reading.value = entry;
  }

  /** @param {Entry} entry */
  function row(entry) {
    const label = entries.labelOf(entry);
    function rename() {
      entries.rename(entry, prompt("Whose is it?", entry.name) ?? "");
      tournament.followNames();
    }
    function remove() {
      entries.remove(entry.id);
      tournament.removeFromSheets(entry);
    }
    return (
      <li key={entry.id}>
        <EntrantFace entrant={aisOf(entry)[0] ?? { source: "" }} />
        <span class="name">
          <b translate={false}>{label}</b>
          <small translate={false}>{[entry.studentId, ...entry.works.map(describe)].filter(Boolean).join(" · ")}</small>
        </span>
        <Link aria-label={`Rename ${label}`} onClick={rename}>
          Rename
        </Link>
        {entry.works.some(({ source }) => source) && (
          <Link aria-label={`Read ${label}`} onClick={() => read(entry)}>
            Read
          </Link>
        )}
        <Button aria-label={`Remove ${label}`} onClick={remove}>
          ×
        </Button>
        {remarksOn(entry).map((remark) => (
          <p key={remark} class="fault">
            {remark}
          </p>
        ))}
      </li>
    );
  }

  return (
    <div class="drop stack">
      <p>{`Drop the work of up to ${MAX_STUDENTS} students here: as files, as a folder for each, or as a learning platform's zip.`}</p>
      <div class="row">
        <FileButton multiple onPick={add}>
          Choose files
        </FileButton>
        <FileButton folder onPick={add}>
          Choose a folder
        </FileButton>
        {entries.students.length > 1 && <Link onClick={removeAll}>Remove all</Link>}
      </div>
      <p id="entry-news" class="news" role="status">
        {news.value.join("\n") || null}
      </p>
      <ul id="entries" aria-label="Bots">
        {entries.students.map(row)}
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
      {reading.value && <Listings entry={reading.value} onClose={() => read(undefined)} />}
    </div>
  );
}

/** @param {Work} work */
const describe = ({ path, network }) => (network ? `${fileNameOf(path)} (a network)` : fileNameOf(path));

/** Whatever the teacher should know of a hand-in. @param {Entry} entry */
function remarksOn(entry) {
  const ais = aisOf(entry);
  const remarks = [problemOf(entry)];
  for (const { path, typedName, fault } of ais) {
    const isSignedOtherwise = typedName && typedName.toLowerCase() !== entry.name.toLowerCase();
    if (isSignedOtherwise) remarks.push(`${fileNameOf(path)} is signed “${typedName}”.`);
    if (fault) remarks.push(ais.length > 1 ? `${fileNameOf(path)}: ${fault}` : fault);
  }
  return remarks.filter(Boolean);
}

/** @param {{ entry: Entry, onClose: () => void }} props */
function Listings({ entry, onClose }) {
  const bots = entry.works.filter(({ source }) => source);
  return (
    <Dialog title={entry.name} onClose={onClose}>
      {bots.map(({ path, source }) => (
        <>
          <p class="about" translate={false}>
            {path}
          </p>
          <Scroller class="listing source" label={`The code in ${path}`}>
            <pre translate={false}>{source}</pre>
          </Scroller>
        </>
      ))}
    </Dialog>
  );
}
