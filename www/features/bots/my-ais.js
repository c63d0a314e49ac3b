// The AIs that this browser keeps, and the one that the address names.

/** @import { Side } from "../../../types/core.js" */
/** @import { Item } from "../../shared/storage/collection.js" */
/** @import { Models } from "../../game/views/needs.js" */
/** @import { Ai } from "../../ai/ai.js" */

import { authorOf, fileOf } from "../../ai/ai.js";
import { loadingFault } from "../../ai/check.js";
import { readAi } from "../../ai/file.js";
import { fromPlayLink, fromSeatsFragment } from "../../ai/link.js";
import { playable } from "../../ai/playable.js";
import { catalogue, modeOf } from "../../core/catalogue.js";
import { SIDES } from "../../core/checks.js";
import { Collection } from "../../shared/storage/collection.js";
import { parameter, rewriteAddress, setParameter } from "../../shared/util/address.js";
import { LinkError } from "../../shared/util/packed-link.js";
import { messageOf } from "../../shared/util/text.js";

/** @extends {Collection<Ai>} */
export class MyAis extends Collection {
  /** The one in the address. @type {Ai | undefined} */
  linked;
  /** The part of the address that it came from. */
  linkedFragment = "";
  #hasSeatedLink = false;
  #models;

  /** @param {Pick<Models, "t" | "session" | "settings" | "navigation">} models */
  constructor(models) {
    super(
      "ais",
      ({ name, source, network }) =>
        typeof name === "string" && (typeof source === "string" || network instanceof Uint8Array),
    );
    this.#models = models;
    models.session.lineup.on("change", () => this.#noteSeatsInAddress());
  }

  /** The id of the kept one that has a side, if one has. @param {Side} side */
  #chosenId(side) {
    return /** @type {Item<Ai> | undefined} */ (this.#models.session.lineup.own[side])?.id;
  }

  #noteSeatsInAddress() {
    rewriteAddress((url) => {
      for (const side of SIDES) setParameter(url, `${side}-ai`, this.#chosenId(side));
      // A link's AIs must not come back at a reload, once the player has chosen otherwise.
      if (this.#hasSeatedLink && /^#(left|right)-ai=/.test(url.hash)) url.hash = "";
    });
  }

  /** Seats the AIs that the address names: by id for this browser's own, or whole, in a link to a set-up. */
  async seatFromAddress() {
    const { t, session, navigation } = this.#models;
    const ids = SIDES.map((side) => parameter(`${side}-ai`));
    const isFirstLoad = !this.#hasSeatedLink;
    this.#hasSeatedLink = false;
    try {
      const linked = await fromSeatsFragment(location.hash);
      for (const [index, side] of SIDES.entries()) {
        const ai = linked[side] ?? this.get(ids[index]);
        if (ai) session.lineup.chooseOwn(side, playable(ai));
        else if (ids[index]) navigation.notify(t("ai.elsewhere"));
      }
    } catch (error) {
      navigation.notify(error instanceof LinkError ? t(`link.${error.fault}`) : messageOf(error));
    }
    this.#hasSeatedLink = true;
    // Play may have been pressed while this was being downloaded.
    if (isFirstLoad && session.purpose?.kind === "free") session.rematch();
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

  /** The address has left the link, as by the browser's Back. */
  leaveLink() {
    const { session, navigation } = this.#models;
    this.linked = undefined;
    this.emit("change");
    if (session.purpose?.kind === "ai") navigation.askFirst(() => session.stop());
  }

  /** The mode of a match against the linked one. A mode in the address wins over its own. */
  get linkedMode() {
    const { mode } = this.#models.settings.values;
    const chosen = parameter("mode") ? mode : (this.linked?.mode ?? mode);
    return modeOf(chosen).hasRightSide ? chosen : catalogue.defaultMode;
  }

  playLinked() {
    const { session } = this.#models;
    if (!this.linked) return;
    session.start({ kind: "ai", options: { mode: this.linkedMode }, seats: { right: playable(this.linked) } });
  }

  /** Keeps the AI in a file, and offers it for a side. @type {(file: File, side: Side) => Promise<void>} */
  async openFile(file, side) {
    const { t, navigation } = this.#models;
    try {
      const ai = await readAi(file);
      const fault = await loadingFault(ai);
      if (fault) return navigation.notify(t("ai.notBotFile", { name: file.name, fault }));
      const item = await this.#keep({ ...ai, name: authorOf(ai.source ?? "") || ai.name });
      navigation.askFirst(() => {
        this.choose(side, item);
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
  async #keep(ai) {
    const item = this.find(ai) ?? this.create(ai);
    await this.put(item);
    return item;
  }

  /** @param {Item<Ai>} item */
  discard(item) {
    for (const side of SIDES) {
      if (this.isChosen(side, item)) this.#models.session.lineup.chooseOwn(side, undefined);
    }
    this.remove(item.id);
  }

  /** @type {(side: Side, item: Item<Ai>) => void} */
  choose(side, item) {
    const { session, settings } = this.#models;
    if (item.mode) settings.choose("mode", item.mode);
    session.lineup.chooseOwn(side, playable(item));
  }

  /** @type {(side: Side, item: Item<Ai>) => boolean} */
  isChosen(side, item) {
    return this.#chosenId(side) === item.id;
  }
}
