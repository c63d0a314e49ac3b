// The element's public surface. Everything that needs a document lives in its `Cabinet`, which
// exists only while the element is connected.

/** @import { Bot, Side } from "../../types/core.js" */
/** @import { Name } from "./settings.js" */

import * as check from "../core/checks.js";
import { init } from "../core/load.js";
import { Cabinet } from "./cabinet.js";
import { messageOf } from "./dom.js";
import styles from "./element.css";
import { ATTRIBUTES, Settings } from "./settings.js";
import { adopt } from "./styles.js";

/** How the game's own page reaches past the public surface. @type {WeakMap<Element, Cabinet>} */
export const cabinets = new WeakMap();

const Base = globalThis.HTMLElement ?? Object;

export class PongGame extends Base {
  static observedAttributes = ATTRIBUTES;

  #settings = new Settings();
  /** @type {Map<Side, Bot>} */
  #bots = new Map();
  /** @type {Promise<void> | undefined} */
  #ready;
  #isReady = false;
  #interruptions = 0;

  static {
    for (const name of ATTRIBUTES) {
      Object.defineProperty(PongGame.prototype, name, {
        configurable: true,
        /** @this {PongGame} */
        get() {
          return name === "right" ? this.#settings.right : this.#settings.values[name];
        },
        /** @this {PongGame} */
        set(value) {
          const isSwitch = name === "debug" || name === "muted" || name === "autoplay";
          if (isSwitch ? value : value !== null && value !== undefined) {
            this.setAttribute(name, isSwitch && value === true ? "" : value);
          } else if (this.hasAttribute(name)) this.removeAttribute(name);
          else this.attributeChangedCallback(name, null, null);
        },
      });
    }
  }

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open", delegatesFocus: true });
    if (root.adoptedStyleSheets) adopt(root, styles);
  }

  connectedCallback() {
    const root = /** @type {ShadowRoot} */ (this.shadowRoot);
    if (!root.adoptedStyleSheets)
      return root.replaceChildren("Pong needs a newer browser: Safari 16.4, or a current Chrome or Firefox.");
    // A framework may have set properties before the element was defined.
    for (const name of ATTRIBUTES.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (!this.isConnected || this.#cabinet) return;
    this.#settings.restore();
    const cabinet = new Cabinet(this, root, this.#settings, this.#bots);
    cabinets.set(this, cabinet);
    if (this.#isReady) cabinet.open();
  }

  disconnectedCallback() {
    // A move is a removal and then an insertion, and the match should survive it.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#cabinet?.close();
      cabinets.delete(this);
    });
  }

  /**
   * @param {Name} name
   * @param {string | null} _before
   * @param {string | null} value
   */
  attributeChangedCallback(name, _before, value) {
    const fault = this.#settings.set(name, name === "debug" && value?.trim() === "" ? "predictions" : value);
    this.#cabinet?.applySetting(name);
    // Until it is ready, faults wait: nobody can be listening while the page is being parsed.
    if (fault && this.#isReady) this.#report("option", fault);
  }

  get #cabinet() {
    return cabinets.get(this);
  }

  /**
   * @param {string} code
   * @param {string} message
   */
  #report(code, message) {
    if (this.#cabinet) this.#cabinet.report(code, message);
    else this.dispatchEvent(new CustomEvent("error", { detail: { code, message } }));
  }

  get ready() {
    if (!this.#ready) {
      this.#ready = this.#load();
      // The failure is shown and fired as an event, so it need not also reach the console.
      this.#ready.catch(() => {});
    }
    return this.#ready;
  }

  async #load() {
    try {
      await init();
    } catch (error) {
      this.#ready = undefined;
      this.#report("load", messageOf(error));
      throw error;
    }
    this.#isReady = true;
    const faults = this.#settings.judgeAll();
    this.#cabinet?.open();
    for (const fault of faults) this.#report("option", fault);
    // One notice for them all, since each report replaces the last.
    if (faults.length > 1) this.#cabinet?.notify(`${faults.join("; ")}. The defaults are used instead.`);
  }

  get paused() {
    return this.#cabinet?.session.paused ?? true;
  }

  get state() {
    return this.#cabinet?.session.match?.state() ?? null;
  }

  async play() {
    this.#cabinet?.speaker.wake();
    const interruptions = this.#interruptions;
    if (!this.#isReady) await this.ready;
    if (!this.#cabinet) throw new Error("<pong-game> must be in a document to play");
    if (interruptions === this.#interruptions) this.#cabinet.session.play();
  }

  pause() {
    this.#interrupt()?.pause();
  }

  stop() {
    this.#interrupt()?.stop();
  }

  /** Calls off a play() or an autoplay that is still waiting for the core. */
  #interrupt() {
    this.#interruptions++;
    const session = this.#cabinet?.session;
    if (session) session.hasAutoplayed = true;
    return session;
  }

  /**
   * @param {Side} side
   * @param {Bot | null} bot
   */
  setBot(side, bot) {
    const seat = check.side(side);
    check.bot(bot);
    if (bot) this.#bots.set(seat, bot);
    else this.#bots.delete(seat);
    this.#cabinet?.session.seatBot(seat);
  }

  get #session() {
    const session = this.#cabinet?.session;
    if (!session?.match) throw new Error("there is no match yet: call play() or loadReplay() first");
    return session;
  }

  replay() {
    return this.#session.match?.replay();
  }

  /** @param {Uint8Array | ArrayBuffer} bytes */
  loadReplay(bytes) {
    if (!this.#cabinet) throw new Error("<pong-game> must be in a document to load a replay");
    if (this.#isReady) this.#cabinet.session.loadReplay(bytes);
    // The `error` event has told of any failure by the time that this is caught.
    else this.ready.then(() => this.loadReplay(bytes)).catch(() => {});
  }

  /** @param {number} tick */
  seek(tick) {
    this.#session.seek(tick);
  }
}
