// The element's public surface. Everything that needs a document is in its app, which exists only
// while the element is connected.

/** @import { Bot, BotOptions, Side } from "../../types/core.js" */
/** @import { Extend } from "./app.js" */
/** @import { Name } from "../settings/settings.js" */

import * as check from "../core/checks.js";
import { init } from "../core/load.js";
import { checkMessages, translator } from "../messages/index.js";
import { Session } from "../session/session.js";
import { BestScore } from "../settings/best-score.js";
import { ATTRIBUTES, attributeOf, Settings } from "../settings/settings.js";
import { messageOf } from "../util/text.js";
import { adoptStyles } from "../views/styles.js";
import { errorText } from "../views/wording.js";
import { createApp } from "./app.js";
import { languageAt, watchLanguage } from "./language.js";

/** @typedef {NonNullable<ReturnType<typeof ownPage>>} Page */

/**
 * Makes the whole document count as inside a game, and gives its page the little that it needs
 * beyond the public surface. An old browser gets nothing, and the element has said why.
 * @type {(game: Element, extend: Extend) => (Pick<ReturnType<typeof createApp>, "t" | "signal" | "orientation" | "notify" | "focus" | "sharing" | "menu" | "slots"> & import("../views/needs.js").Needs<"session" | "settings">) | undefined}
 */
export let ownPage;

/** For the site's other pages, which leave the element as it is. @type {(game: Element) => Session} */
export let sessionOf;

const Base = globalThis.HTMLElement ?? Object;

export class PongGame extends Base {
  static observedAttributes = ATTRIBUTES.map(attributeOf);

  #language = "en";
  /** @type {import("../messages/index.js").Table} */
  #messages = {};
  #settings = new Settings();
  #session = new Session(this.#settings);
  #best = new BestScore();
  /** @type {ReturnType<typeof createApp> | undefined} */
  #app;
  /** @type {AbortController | undefined} */
  #lifetime;
  /** @type {Promise<void> | undefined} */
  #ready;
  /** Counts calls to pause() and stop(), each of which cancels a play() that is waiting for the core. */
  #interruptions = 0;

  static {
    ownPage = (element, extend) => {
      const game = /** @type {PongGame} */ (element);
      if (game.#app) game.#mount(document.documentElement, extend);
      return game.#app && { ...game.#app, session: game.#session, settings: game.#settings };
    };
    sessionOf = (game) => /** @type {PongGame} */ (game).#session;
    for (const name of ATTRIBUTES) {
      Object.defineProperty(PongGame.prototype, name, {
        configurable: true,
        /** @this {PongGame} */
        get() {
          return name === "right" ? this.#settings.right : this.#settings.values[name];
        },
        /** @this {PongGame} */
        set(value) {
          const isSwitch = name === "debug" || name === "muted" || name === "autoplay" || name === "loop";
          const attribute = attributeOf(name);
          if (isSwitch ? value : value !== null && value !== undefined) {
            this.setAttribute(attribute, isSwitch && value === true ? "" : value);
          } else if (this.hasAttribute(attribute)) this.removeAttribute(attribute);
          else this.attributeChangedCallback(attribute, null, null);
        },
      });
    }
  }

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open", delegatesFocus: true });
    if (root.adoptedStyleSheets) adoptStyles(root);
  }

  connectedCallback() {
    const root = /** @type {ShadowRoot} */ (this.shadowRoot);
    if (!root.adoptedStyleSheets) return root.replaceChildren(translator(languageAt(this))("tooOld"));
    // A framework may have set properties before the element was defined.
    for (const name of [...ATTRIBUTES, "messages"].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (!this.isConnected || !this.ownerDocument.defaultView) return;
    if (this.#app) return this.#followLanguage();
    this.#settings.restore();
    this.#mount(this);
  }

  /** @type {(scope: HTMLElement, extend?: Extend) => void} */
  #mount(scope, extend) {
    this.#unmount();
    this.#lifetime = new AbortController();
    const language = languageAt(this);
    this.#language = language;
    const [t, session, settings, best, { signal }] = [
      translator(language, this.#messages),
      this.#session,
      this.#settings,
      this.#best,
      this.#lifetime,
    ];
    best.follow(session);
    settings.on("change", (name) => name === "debug" && session.driver?.match.setDebug(settings.values.debug));
    settings.on("chosen", (name) => {
      if (!ATTRIBUTES.includes(name)) return;
      Reflect.set(this, name, settings.values[name]);
      this.#fire("change", { name, value: Reflect.get(this, name) ?? "" });
    });
    session.on("warning", (message) => console.warn(message));
    session.on("event", (type, detail) => this.#fire(type, detail));
    session.on("error", (code, error = t(`error.${code}`)) =>
      this.#report(
        { code, message: messageOf(error), ...(code === "bot" && { side: Object(error).side }) },
        errorText(t, error),
      ),
    );
    /** Runs an action once the core has loaded, so that an early key press is not lost. */
    const whenOpen = (action = () => {}) => {
      if (this.#isReady) action();
      else
        this.ready.then(
          () => signal.aborted || action(),
          () => {},
        );
    };
    const root = /** @type {ShadowRoot} */ (this.shadowRoot);
    this.#app = createApp({ t, language, session, settings, best, signal, host: this, root, scope, extend, whenOpen });
    // The game's own page mounts it again when its language changes.
    if (scope === this) watchLanguage(this, signal, () => this.#followLanguage());
  }

  #followLanguage() {
    if (languageAt(this) !== this.#language) this.#reword();
  }

  /** Builds the views again, around the same match. */
  #reword() {
    if (!this.#app) return;
    this.#session.pauseForPeople();
    this.#mount(this);
  }

  get messages() {
    return { ...this.#messages };
  }

  set messages(given) {
    const { usable, faults } = checkMessages(given ?? null);
    // A framework sets an equal object at every render.
    if (JSON.stringify(usable) !== JSON.stringify(this.#messages)) {
      this.#messages = usable;
      this.#reword();
    }
    for (const fault of faults) this.#reportMistake(fault);
  }

  #unmount() {
    this.#lifetime?.abort();
    this.#app = undefined;
    this.#session.clear();
    this.#settings.clear();
    this.shadowRoot?.replaceChildren();
  }

  /** Its styles, observers and loop all belonged to the old document. The match goes with it. */
  adoptedCallback() {
    this.#session.pauseForPeople();
    this.#unmount();
    if (this.shadowRoot?.adoptedStyleSheets) adoptStyles(this.shadowRoot);
  }

  disconnectedCallback() {
    // A move is a removal and then an insertion, and the match should survive it.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#unmount();
      this.#session.close();
    });
  }

  /** @type {(attribute: string, before: string | null, value: string | null) => void} */
  attributeChangedCallback(attribute, _before, value) {
    const name = /** @type {Name} */ (ATTRIBUTES.find((name) => attributeOf(name) === attribute));
    const fault = this.#settings.set(name, name === "debug" && value?.trim() === "" ? "predictions" : value);
    // Until it is ready, faults wait: nobody can be listening while the page is being parsed.
    if (fault && this.#isReady) this.#reportMistake(fault);
  }

  get #isReady() {
    return this.#session.status !== "loading";
  }

  /** @type {(type: string, detail?: unknown) => void} */
  #fire(type, detail = null) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** @type {(detail: import("../../types/element.js").ErrorDetail, notice: string) => void} */
  #report(detail, notice) {
    this.#app?.notify(notice);
    this.#fire("error", detail);
  }

  /** It is the site owner's to mend, so visitors are not shown it. @param {string} message */
  #reportMistake(message) {
    console.warn(`<pong-game>: ${message}`);
    this.#fire("error", { code: "option", message });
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
      this.#app?.menu.show("failed", { text: messageOf(error) });
      this.#report({ code: "load", message: messageOf(error) }, "");
      throw error;
    }
    const faults = this.#settings.resolveAll();
    this.#session.open();
    for (const fault of faults) this.#reportMistake(fault);
  }

  get paused() {
    return !this.#session.isRunning;
  }

  get state() {
    return this.#session.driver?.match.state() ?? null;
  }

  async play() {
    this.#app?.speaker.wake();
    const isAskedFor = this.#app?.visibility.isInGesture;
    const interruptions = this.#interruptions;
    if (!this.#isReady) await this.ready;
    if (!this.#app) throw new Error("<pong-game> must be in a document to play");
    if (interruptions !== this.#interruptions) return;
    // A person who has asked to play needs the keys. A match between computers leaves them where they are.
    if (isAskedFor && this.#session.wouldPlayPeople) this.#app.focus();
    this.#session.play();
  }

  pause() {
    this.#interrupt().pause();
  }

  stop() {
    this.#interrupt().stop();
  }

  #interrupt() {
    this.#interruptions++;
    if (this.#app) this.#session.cancelAutoplay();
    return this.#session;
  }

  /** @type {(side: Side, bot: Bot | null, options?: BotOptions) => void} */
  setBot(side, bot, options) {
    this.#session.setBot(check.side(side), bot, check.bot(bot, options));
  }

  #requireMatch() {
    if (!this.#session.driver) throw new Error("there is no match yet: call play() or loadReplay() first");
    return this.#session.driver.match;
  }

  replay() {
    return this.#requireMatch().replay();
  }

  /** @param {Uint8Array | ArrayBuffer} bytes */
  loadReplay(bytes) {
    if (!this.#app) throw new Error("<pong-game> must be in a document to load a replay");
    if (this.#isReady) this.#session.loadReplay(bytes);
    // The `error` event has told of any failure by the time that this is caught.
    else this.ready.then(() => this.loadReplay(bytes)).catch(() => {});
  }

  /** @param {number} tick */
  seek(tick) {
    this.#requireMatch();
    this.#session.seek(tick);
  }
}
