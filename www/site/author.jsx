// The student's name, which goes with each bot and network that they save.

import { workshop } from "../shared/storage/records.js";
import { Field, Primary } from "../shared/ui/parts.jsx";
import { Dialog } from "./parts.jsx";

/** It is empty until they have given one. */
export function authorName() {
  const { name } = workshop.load("view");
  return typeof name === "string" ? name : "";
}

/** @param {{ title: string, action: string, onNamed?: () => void, onClose: () => void }} props */
export function NameDialog({ title, action, onNamed, onClose }) {
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  function submit(event) {
    event.preventDefault();
    workshop.save("view", "name", `${new FormData(event.currentTarget).get("name")}`.trim());
    onClose();
    onNamed?.();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p class="about">Your name goes with each file that you save, so that your teacher knows that it is yours.</p>
        <Field label="Your name">
          <input
            type="text"
            name="name"
            defaultValue={authorName()}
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
