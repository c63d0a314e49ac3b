// The AIs that this browser keeps, and the one that the address names.

/** @import { Side } from "../../../types/core.js" */
/** @import { Item } from "../../shared/storage/collection.js" */
/** @import { Models } from "../../game/views/needs.js" */
/** @import { Ai } from "../../ai/ai.js" */

import { authorOf, fileOf } from "../../ai/ai.js";
import { loadingFault } from "../../ai/check.js";
import { readAi } from "../../ai/file.js";
import { guestOf } from "../../ai/guest.js";
import { fromPlayLink } from "../../ai/link.js";
import { SIDES } from "../../core/checks.js";
import { Collection } from "../../shared/storage/collection.js";
import { parameter, rewriteAddress } from "../../shared/util/address.js";
import { LinkError } from "../../shared/util/packed-link.js";
import { messageOf } from "../../shared/util/text.js";

/** @extends {Collection<Ai>} */
export class MyAis extends Collection {
  /** The one in the address. @type {Ai | undefined} */
  linked;
  /** The part of the address that it came from. */
  linkedFragment = "";
  /** The id of the one that has been chosen for each side. @type {Partial<Record<Side, string>>} */
  #chosenIds = {};
  #models;

  /** @param {Pick<Models, "t" | "session" | "settings" | "navigation">} models */
  constructor(models) {
    super(
      "ais",
      ({ name, source, network }) =>
        typeof name === "string" && (typeof source === "string" || network instanceof Uint8Array),
    );
    this.#models = models;
  }

  /** @param {string} fragment */
  async openLink(fragment) {
    const { t, session, navigation } = this.#models;
    /** @param {Ai | undefined} ai */
    const offer = (ai) => {
      this.linked = ai;
      this.linkedFragment = fragment;
      rewriteAddress((url) => {
        url.hash = fragment;
      });
      this.emit("change");
      session.stop();
      navigation.showStatus();
    };
    try {
      const ai = await fromPlayLink(fragment);
      navigation.askFirst(() => offer(ai));
    } catch (error) {
      navigation.notify(error instanceof LinkError ? t(`link.${error.fault}`) : messageOf(error));
    }
  }

  closeLink() {
    this.linked = undefined;
    rewriteAddress((url) => {
      url.hash = "";
    });
    this.emit("change");
  }

  /** The mode of a match against the linked one. A mode in the address wins over its own. */
  get linkedMode() {
    const { mode } = this.#models.settings.values;
    const chosen = parameter("mode") ? mode : (this.linked?.mode ?? mode);
    return chosen === "solo" ? "classic" : chosen;
  }

  playLinked() {
    const { session } = this.#models;
    if (!this.linked) return;
    const options = { mode: this.linkedMode, right: "human", rightName: "" };
    session.start({ kind: "ai", options, guests: { right: guestOf(this.linked, session) } });
  }

  /** Keeps the AI in a file, and offers it as the opponent. @param {File} file */
  async openFile(file) {
    const { t, navigation } = this.#models;
    try {
      const ai = await readAi(file);
      const fault = await loadingFault(ai);
      if (fault) return navigation.notify(t("ai.notBotFile", { name: file.name, fault }));
      const item = this.#keep({ ...ai, name: authorOf(ai.source ?? "") || ai.name });
      navigation.askFirst(() => {
        this.choose("right", item);
        navigation.interrupt("modes");
      });
    } catch (error) {
      navigation.notify(messageOf(error));
    }
  }

  /** @param {Ai} ai */
  find(ai) {
    const bytes = fileOf(ai).join();
    return this.items.find((item) => item.name === ai.name && fileOf(item).join() === bytes);
  }

  async keepLinked() {
    const { t, navigation } = this.#models;
    const { linked } = this;
    if (!linked) return;
    try {
      const fault = await loadingFault(linked);
      if (fault) navigation.notify(t("ai.notBot", { name: linked.name, fault }));
      else this.#keep(linked);
    } catch (error) {
      navigation.notify(messageOf(error));
    }
  }

  /** @param {Ai} ai */
  #keep(ai) {
    const item = this.find(ai) ?? this.create(ai);
    this.put(item);
    return item;
  }

  /** @param {Item<Ai>} item */
  discard(item) {
    for (const side of SIDES.filter((side) => this.isChosen(side, item)))
      this.#models.session.guests.chosen[side] = undefined;
    this.remove(item.id);
    this.#models.session.emit("change");
  }

  /** @type {(side: Side, item: Item<Ai>) => void} */
  choose(side, item) {
    const { session, settings } = this.#models;
    if (item.mode) settings.choose("mode", item.mode);
    this.#chosenIds[side] = item.id;
    session.guests.chosen[side] = guestOf(item, session);
    session.emit("change");
  }

  /** @type {(side: Side, item: Item<Ai>) => boolean} */
  isChosen(side, item) {
    return Boolean(this.#models.session.guests.chosen[side]) && this.#chosenIds[side] === item.id;
  }
}
