/** @import { Collection } from "../../shared/storage/collection.js" */

import { useSignal } from "@preact/signals";
import { watch } from "../../shared/ui/watch.js";

/**
 * A collection's items, newest first, and the one that is on show. A choice holds only until there is a newer item.
 * @template {object} Content
 * @param {Collection<Content>} collection
 */
export function useChoiceOf(collection) {
  watch(collection);
  const choice = useSignal({ id: "", newest: "" });
  const all = collection.items.reverse();
  const newest = all[0]?.id;
  const chosen = all.find(({ id }) => id === choice.value.id && newest === choice.value.newest) ?? all.at(0);
  /** @param {string} id */
  function choose(id) {
    choice.value = { id, newest };
  }
  return { all, chosen, choose };
}
