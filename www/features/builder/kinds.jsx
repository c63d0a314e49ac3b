// The parts of the form that only a figure or a replay has.

/** @import { Choices } from "./choices.js" */

import { useSignal } from "@preact/signals";
import { catalogue } from "../../core/catalogue.js";
import { toLinkText } from "../../core/link.js";
import { init } from "../../core/load.js";
import { Match } from "../../core/match.js";
import { Button, Checkbox, Field, News } from "../../shared/ui/parts.jsx";
import { watch } from "../../shared/ui/watch.js";
import { messageOf } from "../../shared/util/text.js";
import { FileButton } from "../../site/parts.jsx";

const HANDLES = {
  ball: "Drag the ball",
  speed: "Drag its speed",
  left: "Drag the left paddle",
  right: "Drag the right paddle",
};
const OVERLAYS = {
  "predictions:left": "Only the left side's thinking",
  "predictions:right": "Only the right side's thinking",
  odds: "Show its odds",
  misses: "Show where it misses",
  unfolded: "Unfold the walls",
};

/** It applies once the typing is done, since half of such a value is a mistake. @param {{ choices: Choices, label: string, name: string, hint?: string }} props */
function Text({ choices, label, name, hint }) {
  return (
    <Field label={label}>
      <input
        type="text"
        placeholder={hint}
        value={choices.given.get(name) ?? ""}
        onChange={(event) => choices.choose(name, event.currentTarget.value.trim() || undefined)}
      />
    </Field>
  );
}

/** @param {{ choices: Choices }} props */
export function FigureFields({ choices }) {
  watch(choices);
  /** @type {(name: "debug" | "handles", labels: Record<string, string>) => import("preact").VNode[]} */
  const boxes = (name, labels) =>
    Object.entries(labels).map(([word, label]) => (
      <Checkbox
        key={word}
        label={label}
        checked={choices.wordsOf(name).includes(word)}
        onToggle={(isOn) => {
          if (isOn && word.startsWith("predictions:")) choices.chooseWord(name, "predictions", false);
          choices.chooseWord(name, word, isOn);
        }}
      />
    ));
  return (
    <>
      <h2>The figure</h2>
      <p class="about">Drag the ball in the preview, and the code follows.</p>
      <Text choices={choices} label="Position" name="position" />
      <Text choices={choices} label="Compare with" name="compare" hint="linear champion" />
      <Text choices={choices} label="Description" name="alt" hint="For screen readers" />
      {boxes("handles", HANDLES)}
      {boxes("debug", OVERLAYS)}
      <Checkbox
        label="Show its face and sentence"
        checked={!choices.colors.has("caption")}
        onToggle={(isOn) => choices.paint("caption", isOn ? undefined : "transparent")}
      />
    </>
  );
}

/** @param {{ choices: Choices }} props */
export function ReplayFields({ choices }) {
  watch(choices);
  const news = useSignal("");

  /** The whole replay goes into the code, so that there is no file to put anywhere. @param {File} file */
  async function open(file) {
    try {
      await init();
      const bytes = new Uint8Array(await file.slice(0, catalogue.replayLimit + 1).arrayBuffer());
      Match.fromReplay(bytes).free();
      news.value = "";
      choices.choose("src", `#${toLinkText(bytes)}`);
    } catch (error) {
      news.value = messageOf(error);
    }
  }

  return (
    <>
      <h2>The replay</h2>
      <Text choices={choices} label="Its link or address" name="src" hint="final.pong" />
      {choices.heldBackSource && !choices.given.has("src") && (
        <Button onClick={() => choices.choose("src", choices.heldBackSource)}>
          {`Download ${choices.heldBackSource.slice(0, 60)}`}
        </Button>
      )}
      <FileButton onPick={([file]) => open(file)}>Open replay</FileButton>
      <News>{news.value}</News>
      <Text choices={choices} label="From (seconds)" name="start" hint="Its start" />
      <Text choices={choices} label="To (seconds)" name="end" hint="Its end" />
    </>
  );
}
