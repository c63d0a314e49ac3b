/** @import { Desk } from "./desk.js" */

import { Button, Field, Primary } from "../../ui/parts.jsx";
import { watch } from "../../ui/watch.js";
import { formatTime } from "../elements.js";
import { Dialog, Scroller } from "../parts.jsx";

/** An exercise's earlier versions, each of which can be brought back. @param {{ desk: Desk, onClose: () => void }} props */
export function HistoryDialog({ desk, onClose }) {
  watch(desk);

  /** @type {(version: Desk["versions"][number], index: number) => import("preact").VNode} */
  function row({ id, time, source }, index) {
    async function bringBack() {
      await desk.replace(source);
      onClose();
    }
    const when = formatTime(time);
    return (
      <li key={id}>
        <div class="row">
          <time class="grow" dateTime={new Date(time).toISOString()}>
            {when}
          </time>
          {source === desk.source ? (
            "In the editor"
          ) : (
            <Button aria-label={`Bring back ${when}`} onClick={bringBack}>
              Bring back
            </Button>
          )}
        </div>
        <Scroller label={`The code of version ${index + 1}`} class="listing">
          <pre translate={false}>{source}</pre>
        </Scroller>
      </li>
    );
  }

  return (
    <Dialog title="History" onClose={onClose}>
      <p class="about">
        A version of this exercise is kept each time that you run your code, replace it, or delete much of it.
      </p>
      <ol class="versions stack" aria-label="Versions">
        {desk.versions.map(row)}
      </ol>
    </Dialog>
  );
}

/** @param {{ desk: Desk, action: string, onNamed?: () => void, onClose: () => void }} props */
export function NameDialog({ desk, action, onNamed, onClose }) {
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  function submit(event) {
    event.preventDefault();
    desk.name = `${new FormData(event.currentTarget).get("name")}`;
    onClose();
    onNamed?.();
  }
  return (
    <Dialog title="Whose bot is this?" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p class="about">Your name goes into each file that you save, so that your teacher knows that it is yours.</p>
        <Field label="Your name">
          <input
            type="text"
            name="name"
            defaultValue={desk.name}
            required
            pattern=".*\S.*"
            maxLength={60}
            autocomplete="name"
            autofocus
          />
        </Field>
        <Primary type="submit">{action}</Primary>
      </form>
    </Dialog>
  );
}
