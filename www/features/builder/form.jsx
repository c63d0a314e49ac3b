/** @import { Choices } from "./choices.js" */

import { useSignal } from "@preact/signals";
import { loadingFault } from "../../ai/check.js";
import { readAi } from "../../ai/file.js";
import { fromPlayLink } from "../../ai/link.js";
import { catalogue } from "../../core/catalogue.js";
import { init } from "../../core/load.js";
import { LANGUAGES } from "../../shared/messages/index.js";
import { Button, Checkbox, Field, Link, News, Select } from "../../shared/ui/parts.jsx";
import { watch } from "../../shared/ui/watch.js";
import { capital, messageOf } from "../../shared/util/text.js";
import { FileButton } from "../../site/parts.jsx";
import { FigureFields, ReplayFields } from "./kinds.jsx";

/** @type {Record<string, string>} */
export const COLOR_NAMES = {
  background: "Background",
  foreground: "Walls and text",
  accent: "Accent",
  left: "Left paddle",
  right: "Right paddle",
  ball: "Ball",
};
const KINDS = [
  ["game", "A game"],
  ["figure", "A figure to drag"],
  ["replay", "A replay"],
];
const SWITCHES = { autoplay: "Autoplay", loop: "Loop", muted: "Muted" };
const SIZES = [
  ["", "As wide as its place"],
  ...["320 240", "480 360", "640 480", "800 600", "960 480", "360 560"].map((size) => [size, size.replace(" ", " × ")]),
];
const named = (/** @type {string[]} */ names) => names.map((name) => [name, capital(name)]);
const PLAYERS = [["human", "Human"], ...catalogue.opponents.map(({ name, title }) => [name, title])];
const LEVELS = Array.from({ length: catalogue.maxLevel }, (_, index) => [`${index + 1}`, `Level ${index + 1}`]);
const DIFFICULTIES = [["", "The visitor's own"], ...named(["easy", "normal", "hard"]), ...LEVELS];
const LENGTHS = [
  ["", "The mode's own"],
  ...["1", "3", "5", "7", "11", "21"].map((points) => [points, `First to ${points}`]),
];

/** @param {{ choices: Choices, drawn: Record<string, string> }} props `drawn` has the colours that the preview has. */
export function Form({ choices, drawn }) {
  watch(choices);
  const { given: attributes, kind } = choices;
  const ownLanguage = choices.form === "iframe" ? "The visitor's own" : "Your page's";
  const colors = Object.entries(COLOR_NAMES).filter(([name]) => name !== "right" || !choices.isSolo);
  const switches = Object.entries(SWITCHES).filter(([name]) => choices.offers(name));

  /** @type {(label: string, name: string, options: string[][]) => import("preact").ComponentChild} */
  const list = (label, name, options) => {
    if (!choices.offers(name)) return null;
    const value = attributes.get(name) ?? options[0][0];
    const isListed = options.some(([known]) => known === value);
    return (
      <Field label={label}>
        <Select
          choices={isListed ? options : [...options, [value, value]]}
          value={value}
          onChoose={(value) => choices.choose(name, value || undefined)}
        />
      </Field>
    );
  };
  /** @type {(label: string, name: string) => import("preact").VNode} */
  const text = (label, name) => (
    <Field label={label}>
      <input
        type="text"
        value={attributes.get(name) ?? ""}
        onInput={(event) => choices.choose(name, event.currentTarget.value || undefined)}
      />
    </Field>
  );

  return (
    <form class="stack" aria-label="Options" onSubmit={(event) => event.preventDefault()}>
      <Field label="Kind">
        <Select
          choices={KINDS}
          value={kind}
          onChoose={(kind) => choices.chooseKind(/** @type {Choices["kind"]} */ (kind))}
        />
      </Field>
      {kind === "replay" ? <ReplayFields choices={choices} /> : <h2>The match</h2>}
      {list("Mode", "mode", named(catalogue.modes.map(({ name }) => name)))}
      {list("Left player", "left", PLAYERS)}
      {list("Right player", "right", [["", "The mode's own"], ...PLAYERS])}
      {list(
        "Difficulty",
        "difficulty",
        kind === "game"
          ? DIFFICULTIES
          : [["", "Normal"], ...DIFFICULTIES.slice(1).filter(([name]) => name !== "normal")],
      )}
      {list("Length", "points", LENGTHS)}
      {choices.offers("left-name") && text("Left name", "left-name")}
      {choices.offers("right-name") && text("Right name", "right-name")}
      {!choices.isSolo && kind === "game" && <OwnAi choices={choices} />}
      {kind === "figure" && <FigureFields choices={choices} />}
      <h2>The frame</h2>
      <Field label="Size">
        <Select
          choices={SIZES}
          value={choices.size?.join(" ") ?? ""}
          onChoose={(size) => choices.resize(size ? size.split(" ").map(Number) : undefined)}
        />
      </Field>
      {list("Language", "lang", [["", ownLanguage], ...Object.entries(LANGUAGES)])}
      {list("Controls", "controls", named([kind === "figure" ? "board" : "full", "minimal", "none"]))}
      <Checkbox
        label="Show its thinking"
        checked={choices.wordsOf("debug").includes("predictions")}
        onToggle={(isOn) => choices.chooseWord("debug", "predictions", isOn)}
      />
      {switches.map(([name, label]) => (
        <Checkbox
          key={name}
          label={label}
          checked={attributes.has(name)}
          onToggle={(isOn) => choices.choose(name, isOn ? "" : undefined)}
        />
      ))}
      <h2>Colours</h2>
      {colors.map(([name, label]) => (
        <div key={name} class="row color">
          <Field label={label}>
            <input
              type="color"
              value={choices.colors.get(name) ?? drawn[name] ?? "#000000"}
              onInput={(event) => choices.paint(name, event.currentTarget.value)}
            />
          </Field>
          <Link
            disabled={!choices.colors.has(name)}
            aria-label={`Reset ${label.toLowerCase()}`}
            onClick={() => choices.paint(name, undefined)}
          >
            Reset
          </Link>
        </div>
      ))}
    </form>
  );
}

/** @param {{ choices: Choices }} props */
function OwnAi({ choices }) {
  watch(choices);
  const news = useSignal("");

  /** @param {() => Promise<import("../../ai/ai.js").Ai | undefined>} read */
  async function seat(read) {
    try {
      await init();
      const ai = await read();
      if (!ai) throw new Error("That is not a link to an AI, which has #play= in it.");
      const fault = await loadingFault(ai);
      if (fault) throw new Error(`${ai.name} does not load as a bot. ${fault}`);
      news.value = "";
      await choices.seat(ai);
    } catch (error) {
      news.value = messageOf(error);
    }
  }
  /** @param {string} text */
  function readLink(text) {
    if (text.trim()) seat(() => fromPlayLink(text));
    else news.value = "";
  }

  if (choices.ai) {
    return (
      <div class="row">
        <span class="grow">{`${choices.ai.name} has the right side.`}</span>
        <Button onClick={() => choices.seat(undefined)}>Remove this AI</Button>
      </div>
    );
  }
  return (
    <>
      <h2>Your own AI</h2>
      <Field label="Its link">
        <input type="text" placeholder="…#play=…" onInput={(event) => readLink(event.currentTarget.value)} />
      </Field>
      <FileButton onPick={([file]) => seat(() => readAi(file))}>Open file</FileButton>
      <News>{news.value}</News>
    </>
  );
}
