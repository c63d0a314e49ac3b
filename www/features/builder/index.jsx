// The builder: a form, a live preview, and the code for it.

import "./builder.css";
import "../../shared/messages/all.js";
import { signal } from "@preact/signals";
import { render } from "preact";
import { useRef } from "preact/hooks";
import { playable } from "../../ai/playable.js";
import { Field, News, Primary, Select } from "../../shared/ui/parts.jsx";
import { watch } from "../../shared/ui/watch.js";
import { messageOf } from "../../shared/util/text.js";
import { copyText } from "../../shared/util/transfer.js";
import { createCourt, Place } from "../../site/court.jsx";
import { find } from "../../site/elements.js";
import { readChoices, readChosenAi, writeChoices } from "./address.js";
import { Choices } from "./choices.js";
import { FORMS, stylesOf } from "./code.js";
import { contrast, MIN_CONTRAST, toHex } from "./contrast.js";
import { COLOR_NAMES, Form } from "./form.jsx";
import { notesOn } from "./notes.js";

const FORM_NAMES = [
  ["script", "Script"],
  ["iframe", "Iframe"],
  ["react", "React"],
];

/** Dragging in a colour picker makes many changes, and Safari refuses to rewrite an address that often. */
const PICKER_REST_MS = 200;

const choices = new Choices();
readChoices(choices);
const { game, app } = createCourt({});
const failure = signal("");
let saveTimer = 0;
const copied = signal("");

function updatePreview() {
  failure.value = "";
  for (const name of game.getAttributeNames()) {
    if (!choices.attributes.has(name) && name !== "debug") game.removeAttribute(name);
  }
  // A board that was opened in the preview stays open, though it is not in the code.
  const debug = [choices.attributes.get("debug"), app.session.board.opener === "player" && "inspector"].filter(Boolean);
  game.setAttribute("debug", debug.join(" ") || "none");
  for (const [name, value] of choices.attributes) {
    if (name !== "debug") game.setAttribute(name, value);
  }
  // An embed's visitors have none of the settings that this browser has stored.
  for (const [name, value] of [
    ["difficulty", "normal"],
    ["speed", "1"],
    ["muted", "off"],
  ]) {
    if (!choices.attributes.has(name)) game.setAttribute(name, value);
  }
  for (const [name, value] of stylesOf(choices)) game.style.setProperty(name, value);
  copied.value = "";
}

function saveChoices() {
  clearTimeout(saveTimer);
  const isPicking = document.activeElement?.matches("[type=color]");
  if (isPicking) saveTimer = window.setTimeout(() => writeChoices(choices), PICKER_REST_MS);
  else writeChoices(choices);
}

function restartPreview() {
  const bot = choices.bot && playable(choices.bot);
  app.session.lineup.own.right = bot;
  game.stop();
  // A bot runs only after a press.
  // The preview shows why a replay cannot be played.
  if (game.autoplay && !bot) game.play().catch(() => {});
}

function Builder() {
  watch(choices, app.session);
  const textarea = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const { form } = choices;
  const code = FORMS[form](choices);
  const drawn = Object.fromEntries(Object.entries(app.colors.value).map(([name, color]) => [name, toHex(color)]));
  const faint = Object.entries(COLOR_NAMES).filter(
    ([name]) => drawn[name] && contrast(drawn[name], drawn.background) < MIN_CONTRAST[name],
  );
  const faintNames = new Intl.ListFormat("en").format(faint.map(([, label]) => label.toLowerCase()));

  async function copy() {
    textarea.current?.select();
    copied.value = (await copyText(code))
      ? "Copied."
      : "The browser refused. The code is selected, so copy it yourself.";
  }
  /** @param {string} form */
  function chooseForm(form) {
    choices.chooseForm(/** @type {Choices["form"]} */ (form));
  }

  return (
    <>
      <h1>Embed Pong in your site</h1>
      <div class="builder">
        <Form choices={choices} drawn={drawn} />
        <section class="stack" aria-label="Preview and code">
          <Place class="preview" element={game} />
          <News>{faintNames && `Low contrast against the background: ${faintNames}.`}</News>
          <div class="row">
            <Field label="Form">
              <Select choices={FORM_NAMES} value={form} disabled={Boolean(choices.bot)} onChoose={chooseForm} />
            </Field>
            <Primary onClick={copy}>Copy</Primary>
            <output>{copied.value}</output>
          </div>
          <textarea ref={textarea} readOnly rows={4} aria-label="Code" value={code} />
          <News>{[failure.value, ...notesOn(choices)].join(" ").trim()}</News>
        </section>
      </div>
    </>
  );
}

// A value that the game refuses would otherwise be in the code with no word of it.
game.addEventListener("error", ({ detail }) => {
  if (detail.code === "option") failure.value = `${detail.message}.`;
});
game.addEventListener("change", ({ detail }) => choices.follow(detail.name, detail.value));
choices.on("change", updatePreview);
choices.on("change", saveChoices);
choices.on("setup", restartPreview);
readChosenAi(choices).catch((error) => {
  failure.value = messageOf(error);
});
updatePreview();
render(<Builder />, find("main"));
// The form shows the colours that the game draws, so it needs the game even while that is off screen.
app.whenLoaded();
