// Shows the desk: the brief, the editor, and the buttons that bring code in and out.

/** @import { ComponentChildren } from "preact" */
/** @import { Desk } from "./desk.js" */
/** @import { Trial } from "./trial.js" */

import { signal } from "@preact/signals";
import { signed } from "../../ai/ai.js";
import { readAi } from "../../ai/file.js";
import { catalogue } from "../../core/catalogue.js";
import { init } from "../../core/load.js";
import { isPersistent } from "../../shared/storage/persistence.js";
import { Button, Field, News, Primary, Select } from "../../shared/ui/parts.jsx";
import { watch } from "../../shared/ui/watch.js";
import { rewriteAddress } from "../../shared/util/address.js";
import { messageOf } from "../../shared/util/text.js";
import { saveFile } from "../../shared/util/transfer.js";
import { authorName, NameDialog } from "../../site/author.jsx";
import { ChallengeDialog, LinkField } from "../../site/challenge-dialog.jsx";
import { Place } from "../../site/court.jsx";
import { fileNameFor, MODE_CHOICES } from "../../site/elements.js";
import { Dialog, FileButton, StorageNote, UnsavedWarning } from "../../site/parts.jsx";
import { MATCHES } from "../course/index.js";
import { BrokenBotDialog, HistoryDialog } from "./dialogs.jsx";
import { Editor } from "./editor.js";
import { fromFragment, toFragment } from "./link.js";

const DAMAGED = "Your stored code was damaged. What is left of it is in History.";
const WHOSE = "Whose bot is this?";
const OPPONENTS = catalogue.opponents.map(({ name, title }) => [name, title]);

/** Text in which whatever is between backticks is code, which a browser must not translate. @param {{ text: string }} props */
export const Prose = ({ text }) => (
  <>
    {text.split("`").map((part, index) =>
      index % 2 === 1 ? (
        <code key={part} translate={false}>
          {part}
        </code>
      ) : (
        part
      ),
    )}
  </>
);

/** Wires an editor to the desk, and returns the view of both. @type {(desk: Desk, trial: Trial) => import("preact").FunctionComponent} */
export function createDeskView(desk, trial) {
  const news = signal("");
  const dialog = signal(/** @type {ComponentChildren} */ (null));
  const closeDialog = () => {
    dialog.value = null;
  };

  /** Runs an action, and shows any error that comes of it. @param {() => unknown} action */
  async function attempt(action) {
    news.value = "";
    try {
      await action();
    } catch (error) {
      news.value = messageOf(error);
    }
  }

  /** @param {File} file */
  async function openFile(file) {
    const { source } = await readAi(file);
    if (source === undefined)
      throw new Error(`${file.name} is a network. Open it on the game's page, or on Watch it learn.`);
    await desk.replace(signed(source, ""));
  }

  /** @type {(source: string, exercise: string) => void} */
  function saveAs(source, exercise) {
    closeDialog();
    const write = () => saveFile(fileNameFor(`${authorName()}-${exercise}.js`), signed(source, authorName()));
    if (authorName()) write();
    else dialog.value = <NameDialog title={WHOSE} action="Save" onNamed={write} onClose={closeDialog} />;
  }

  async function save() {
    // Trouble with the sandbox must not stand between a student and their file.
    const fault = await trial.findFault().catch(() => undefined);
    if (fault) dialog.value = <BrokenBotDialog desk={desk} fault={fault} onSave={saveAs} onClose={closeDialog} />;
    else saveAs(desk.source, desk.exercise.id);
  }

  async function showLink() {
    const link = location.href.split("#")[0] + (await toFragment({ source: desk.source, exercise: desk.exercise.id }));
    dialog.value = (
      <Dialog title="A link to this code" onClose={closeDialog}>
        <LinkField label="Link" link={link} />
      </Dialog>
    );
  }

  async function challenge() {
    await init();
    const ai = {
      name: authorName() ? `${authorName()}'s bot`.slice(0, 24) : "My bot",
      source: desk.source,
      mode: trial.setup.mode,
    };
    dialog.value = <ChallengeDialog ai={ai} onClose={closeDialog} />;
  }

  function showHistory() {
    dialog.value = <HistoryDialog desk={desk} onClose={closeDialog} />;
  }

  function rename() {
    dialog.value = <NameDialog title={WHOSE} action="Done" onClose={closeDialog} />;
  }

  async function openLink() {
    const linked = await fromFragment(location.hash);
    if (linked) desk.showLinked(linked);
  }

  const editor = new Editor({
    onEdit: (source) => desk.edit(source),
    onRun: () => trial.run(),
    onSave: save,
    onFile: (file) => attempt(() => openFile(file)),
  });
  editor.open(desk.source, true);
  trial.on("error", (error) => editor.mark(error));
  desk.on("open", () => {
    const isOwnCode = desk.linkedSource === undefined;
    if (isOwnCode && location.hash.startsWith("#bot=")) rewriteAddress((url) => Object.assign(url, { hash: "" }));
    editor.open(desk.source, isOwnCode);
    news.value = "";
  });
  desk.on("change", () => editor.replace(desk.source));
  addEventListener("storage", () => desk.emit("change"));
  addEventListener("hashchange", () => attempt(openLink));
  attempt(openLink);
  desk.load().then((wasDamaged) => {
    if (wasDamaged) news.value = DAMAGED;
  });

  return function DeskView() {
    watch(desk, trial);
    const { id, title, brief, hint, goal, boss } = desk.exercise;
    const isOwnCode = desk.linkedSource === undefined;
    const shouldSave = isOwnCode && trial.isPassed && !isPersistent.value;
    return (
      <section class="desk" aria-label="Your bot">
        <p id="brief">
          <Prose text={brief} />{" "}
          {goal && <b id="goal">{`Goal: win ${goal} of ${MATCHES} matches against ${boss.name}, from both sides.`}</b>}
        </p>
        <details key={id}>
          <summary>Hint</summary>
          <Prose text={hint} />
        </details>
        {!goal && <FreeChoices trial={trial} />}
        {!isOwnCode && (
          <div class="row news">
            <span>This code is from a link. You can read and run it; your own is untouched.</span>
            <Button onClick={() => desk.replace(desk.source)}>{`Put it in “${title}”`}</Button>
            <Button onClick={() => desk.open(desk.exercise)}>Back to my code</Button>
          </div>
        )}
        <Place class="writing" element={editor.element} />
        <UnsavedWarning>This browser is not keeping your code. Use Save file before you leave.</UnsavedWarning>
        <News>{news.value}</News>
        {shouldSave && (
          <div class="row news" id="keep">
            <span class="grow">
              <StorageNote what="your bots" advice="Keep a copy." />
            </span>
            <Primary onClick={save}>Save file</Primary>
          </div>
        )}
        <div class="row">
          <Primary title="Ctrl+Enter" onClick={() => trial.run()}>
            Run
          </Primary>
          <Button onClick={() => trial.spar()}>Play against it</Button>
          <Button onClick={() => attempt(challenge)}>Challenge a friend</Button>
        </div>
        <div class="row quiet">
          {!shouldSave && <Button onClick={save}>Save file</Button>}
          <FileButton onPick={([file]) => attempt(() => openFile(file))}>Open file</FileButton>
          <Button onClick={() => attempt(showLink)}>Link to code</Button>
          {isOwnCode && <Button onClick={() => desk.replace(desk.startingCode)}>Start again</Button>}
          <Button onClick={showHistory}>History</Button>
          {authorName() && <Button onClick={rename}>{`Name: ${authorName()}`}</Button>}
        </div>
        {dialog.value}
      </section>
    );
  };
}

/** @param {{ trial: Trial }} props */
function FreeChoices({ trial }) {
  watch(trial);
  const { mode, boss } = trial.setup;
  /** @param {object} choice */
  const choose = (choice) => trial.update({ freeChoices: { ...trial.freeChoices, ...choice } });
  const nameOf = (/** @type {string} */ opponent) => OPPONENTS.find(([name]) => name === opponent)?.[1];
  return (
    <div class="row">
      <Field label="Mode">
        <Select choices={MODE_CHOICES} value={mode} onChoose={(mode) => choose({ mode })} />
      </Field>
      <Field label="Opponent">
        <Select
          choices={OPPONENTS}
          value={boss.opponent ?? ""}
          onChoose={(opponent) => choose({ boss: { opponent, name: nameOf(opponent) } })}
        />
      </Field>
    </div>
  );
}
