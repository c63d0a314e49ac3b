import { signal } from "@preact/signals";

/** @typedef {{ on(topic: "change", listener: () => void): void }} Model */

/** How often each model has changed. @type {WeakMap<Model, import("@preact/signals").Signal<number>>} */
const revisions = new WeakMap();

/** Call it in a view, which is then drawn again whenever one of these models emits `change`. @param {Model[]} models */
export function watch(...models) {
  // Reading a signal's value is what subscribes the view to it.
  return models.map((model) => revisionOf(model).value);
}

/** @param {Model} model */
function revisionOf(model) {
  const known = revisions.get(model);
  if (known) return known;
  const revision = signal(0);
  model.on("change", () => {
    revision.value = revision.peek() + 1;
  });
  revisions.set(model, revision);
  return revision;
}
