/** @import { Ai } from "../../ai/ai.js" */
/** @import { Recipe, Runs } from "./runs.js" */
/** @import { Company } from "./worker.js" */

import { useSignal } from "@preact/signals";
import { readAi } from "../../ai/file.js";
import { loadSandbox } from "../../ai/sandbox/modules.js";
import { init } from "../../core/load.js";
import { workshop } from "../../shared/storage/records.js";
import { Button, Field, News, Select } from "../../shared/ui/parts.jsx";
import { watch } from "../../shared/ui/watch.js";
import { messageOf } from "../../shared/util/text.js";
import { MODE_CHOICES } from "../../site/elements.js";
import { FileButton } from "../../site/parts.jsx";
import { ARCADE, labelOf, STANDARD, TEACHERS } from "./recipes.js";

const plain = (/** @type {string[]} */ values) => values.map((value) => [value, value]);

/** The code that was last open in the workshop, if there is any. @returns {Ai[]} */
function workshopBot() {
  const source = workshop.load("code")[workshop.load("view").exercise ?? "follow"];
  return typeof source === "string" ? [{ name: "your workshop bot", source }] : [];
}

/**
 * The choices for the next run. It gives `handle` the way to read them.
 * @param {object} props
 * @param {Runs} props.runs
 * @param {{ current?: () => Promise<{ recipe: Recipe, company: Company, label: string }> }} props.handle
 * @param {() => void} props.onSubmit
 */
export function RecipeForm({ runs, handle, onSubmit }) {
  watch(runs);
  const recipe = useSignal(STANDARD);
  /** The id of the run to go on from, if any. */
  const startId = useSignal("");
  const opened = useSignal(workshopBot());
  const news = useSignal("");

  const networks = runs.list.map(({ id, number, label, moments }) => ({
    id,
    name: `run ${number} (${label})`,
    network: moments[moments.length - 1].network,
  }));
  /** @type {(Ai & { id: string })[]} */
  const ownTeachers = [...opened.value.map((ai, index) => ({ ...ai, id: `file ${index}` })), ...networks];
  const teachers = [...Object.entries(TEACHERS), ...ownTeachers.map(({ id, name }) => [id, name])];
  const start = networks.find(({ id }) => id === startId.value);
  const teacher = teachers.some(([id]) => id === recipe.value.teacher) ? recipe.value.teacher : STANDARD.teacher;

  handle.current = async () => {
    const own = ownTeachers.find(({ id }) => id === teacher);
    const bot = own?.source === undefined ? undefined : { source: own.source, quickjs: (await loadSandbox()).quickjs };
    const chosen = {
      ...recipe.value,
      teacher: own ? STANDARD.teacher : teacher,
      ...(start && { size: STANDARD.size }),
    };
    const extras = [
      own && `taught by ${own.name.replace(/ \(.*/, "")}`,
      start && `from ${start.name.replace(/ \(.*/, "")}`,
    ].flatMap((text) => text ?? []);
    return {
      recipe: chosen,
      company: { start: start?.network, rival: own?.network, bot },
      label: labelOf(chosen, extras),
    };
  };

  /** @type {(name: string, value: string) => void} */
  function choose(name, value) {
    recipe.value = { ...recipe.value, [name]: value };
  }
  /** @param {string} id */
  function chooseStart(id) {
    startId.value = id;
  }
  function useArcade() {
    recipe.value = ARCADE;
    chooseStart("");
  }

  /** @param {File[]} files */
  async function openTeacher([file]) {
    try {
      await init();
      opened.value = [...opened.value, await readAi(file)];
      choose("teacher", `file ${opened.value.length - 1}`);
      news.value = "";
    } catch (error) {
      news.value = messageOf(error);
    }
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    onSubmit();
  }

  /** @type {(label: string, name: string, choices: string[][], value?: string) => import("preact").VNode} */
  const list = (label, name, choices, value = recipe.value[name]) => (
    <Field label={label}>
      <Select choices={choices} value={value} onChoose={(value) => choose(name, value)} />
    </Field>
  );

  return (
    <form class="stack" aria-label="The next run" onSubmit={submit}>
      <h2>The next run</h2>
      {list("Mode", "mode", MODE_CHOICES)}
      {list("Teacher", "teacher", teachers, teacher)}
      <Field label="Start from">
        <Select
          choices={[["", "random weights"], ...networks.map(({ id, name }) => [id, name])]}
          value={start?.id ?? ""}
          onChoose={chooseStart}
        />
      </Field>
      {list("Reward", "reward", [
        ["hints", "points, and hints too"],
        ["points", "points only"],
      ])}
      {!start && list("Units in each layer", "size", plain(["2", "4", "8", "16", "32"]))}
      {list("Learning rate", "rate", plain(["0.0001", "0.0003", "0.001", "0.002", "0.01", "0.1", "1"]))}
      {list("Lessons", "lessons", plain(["10", "60", "200", "600", "1500"]))}
      <Field label="Seed">
        <input
          type="text"
          name="seed"
          inputMode="numeric"
          value={recipe.value.seed}
          onInput={(event) => choose("seed", event.currentTarget.value)}
        />
      </Field>
      <div class="row">
        <Button type="submit">Train with these</Button>
        <Button onClick={useArcade}>Use the arcade recipe</Button>
        <FileButton onPick={openTeacher}>Open a teacher</FileButton>
      </div>
      <News>{news.value}</News>
      <p class="about">
        A point is worth 1. Hints add a little for each return, more if it is steep, and take off more for a far miss
        than a near one. The arcade recipe beats Adaptive at its sharpest, which the built-in Neural cannot. A teacher
        can be any bot or network.
      </p>
    </form>
  );
}
