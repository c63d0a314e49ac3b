// One game: its models, which are made once, and its views, which last while it is in a document.
// The embed and each of the site's pages all make theirs with `createApp`.

/** @import { Table, Translate } from "../../shared/messages/index.js" */
/** @import { Plugin } from "../views/plugin.js" */

import { signal as createSignal } from "@preact/signals";
import { SIDES } from "../../core/checks.js";
import { init } from "../../core/load.js";
import { checkedNetwork } from "../../core/network.js";
import { thinkingWords, translator } from "../../shared/messages/index.js";
import { Emitter } from "../../shared/util/emitter.js";
import { retrying } from "../../shared/util/retrying.js";
import { messageOf } from "../../shared/util/text.js";
import { Backdrop } from "../session/backdrop.js";
import { BestScore } from "../session/best-score.js";
import { Coach } from "../session/coach.js";
import { Figure } from "../session/figure.js";
import { mirrorInspectorWord } from "../session/inspector-word.js";
import { loopMatches } from "../session/looping.js";
import { Navigation } from "../session/navigation.js";
import { Orientation } from "../session/orientation.js";
import { Session } from "../session/session.js";
import { Study } from "../session/study.js";
import { Tracker } from "../session/tracker.js";
import { Video } from "../session/video.js";
import { Settings } from "../settings/settings.js";
import { adoptStyles, replaceOwnStyles } from "../views/styles.js";
import { errorText } from "../views/wording.js";
import { languageAt, watchLanguage } from "./language.js";
import { mount } from "./mount.jsx";
import { sizeRule } from "./size.js";

/** A host that swaps its page, as Turbo does, puts a game back within this many milliseconds. */
const RETURN_WITHIN_MS = 1000;

/**
 * @typedef {object} Topics
 * @property {[]} change Its language, its texts or its plugins have changed.
 * @property {[detail: import("../../../types/element.js").ErrorDetail]} error
 *
 * @typedef {object} AppOptions
 * @property {HTMLElement} host The element that it is drawn in.
 * @property {HTMLElement} [scope] What counts as inside the game, for keys, focus and dropped files. It is the host by default.
 * @property {((app: App) => Plugin)[]} [plugins] Each is a feature's entry, which takes what it needs from the app by name.
 */

/** The features of any game on this page that is given no list of its own. @type {NonNullable<AppOptions["plugins"]>} */
export const defaultPlugins = [];

/** @param {AppOptions} options */
export function createApp({ host, scope = host, plugins = defaultPlugins }) {
  const app = new App(host, scope);
  for (const createPlugin of plugins) app.addPlugin(createPlugin(app));
  return app;
}

/** @extends {Emitter<Topics>} */
export class App extends Emitter {
  settings = new Settings();
  session = new Session(this.settings);
  tracker = new Tracker(this.session);
  best = new BestScore(this.session, this.tracker);
  coach = new Coach(this.session);
  study = new Study(this.session);
  figure = new Figure(this.session, this.settings);
  /** @type {Video} */
  video = new Video({
    session: this.session,
    settings: this.settings,
    loadCore: () => this.load(),
    baseAddress: () => this.host.baseURI,
  });
  navigation = new Navigation(this.session);
  backdrop = new Backdrop(this.session, this.settings);
  orientation = new Orientation();
  /** @type {Plugin[]} */
  plugins = [];
  language = "en";
  /** Translations of the opponents' labels and sentences, by their English. @type {Record<string, string>} */
  words = {};
  /** The colours that the court is drawn in, by name, once it has been drawn. */
  colors = createSignal(/** @type {Record<string, string>} */ ({}));
  /** A site's own texts. @type {Table} */
  messages = {};
  /** @type {ReturnType<typeof mount> | undefined} */
  views;

  #translate = translator();
  /** A text in the language of the moment. @type {Translate} */
  t = this.orientation.withTurnedWords((key, values, fallback) => this.#translate(key, values, fallback));

  #root;
  #viewsLifetime = new AbortController();
  #releaseTimer = 0;

  /**
   * @param {HTMLElement} host
   * @param {HTMLElement} scope
   */
  constructor(host, scope) {
    super();
    this.host = host;
    this.scope = scope;
    // Chromium leaves a root its registry when it moves to another document, and Preact then fails to draw in it.
    this.#root = host.attachShadow({ mode: "open", delegatesFocus: true, customElementRegistry: null });
    if (this.#isBrowserSupported) adoptStyles(this.#root);
    loopMatches(this.session, this.settings);
    mirrorInspectorWord(this.session.board, this.settings);
    this.settings.on("change", (name) => {
      // A message about the last replay is not true of the next.
      if (name === "src") this.navigation.notify("");
    });
    this.session.on("error", (code, error = this.t("error.recording")) => {
      this.navigation.notify(errorText(this.t, error));
      const side = code === "bot" && { side: Object(error).side };
      this.emit("error", { code, message: messageOf(error), ...side });
    });
  }

  get #isBrowserSupported() {
    return Boolean(this.#root.adoptedStyleSheets);
  }

  followSizeAttributes() {
    if (this.#isBrowserSupported) replaceOwnStyles(this.#root, sizeRule(this.host));
  }

  /** @param {Plugin} plugin */
  addPlugin = (plugin) => {
    this.plugins.push(plugin);
    this.backdrop.demonstration ??= plugin.demonstration;
    this.emit("change");
  };

  /** @param {() => void} listener */
  onChange = (listener) => this.on("change", listener);

  /** Plays a tune, if the game is on show and has sound. @param {import("../audio/tones.js").Tone} tone */
  playTune = (tone) => this.views?.speaker.play(tone);

  /** @param {Table} messages */
  setMessages(messages) {
    this.messages = messages;
    this.#retranslate();
  }

  get isLoaded() {
    return this.session.status !== "loading";
  }

  /** Loads the core. A failure is shown and emitted as well, and the next call tries again. */
  load = retrying(async () => {
    try {
      await init();
    } catch (error) {
      this.navigation.show("failed", { text: messageOf(error) });
      this.emit("error", { code: "load", message: messageOf(error) });
      throw error;
    }
    const mistakes = [...this.settings.resolveAll(), ...this.#unseatBadNetworks()];
    this.session.open();
    this.figure.follow();
    for (const message of mistakes) this.emit("error", { code: "option", message });
  });

  /** Networks that were seated before the core had loaded are checked now. Returns what was wrong. */
  #unseatBadNetworks() {
    const mistakes = [];
    for (const side of SIDES) {
      const network = this.session.lineup.byHost[side]?.network;
      try {
        if (network) checkedNetwork(network);
      } catch (error) {
        this.session.handOver(side, undefined);
        mistakes.push(messageOf(error));
      }
    }
    return mistakes;
  }

  /** Runs an action once the core has loaded, so that an early key press is not lost. @param {() => void} [action] */
  whenLoaded = (action = () => {}) => {
    const actIfConnected = () => {
      if (this.views) action();
    };
    if (this.isLoaded) action();
    else this.load().then(actIfConnected, () => {});
  };

  /** The host is in a document, or has moved within one. */
  connect() {
    if (!this.#isBrowserSupported) {
      this.#root.replaceChildren(translator(languageAt(this.host))("tooOld"));
    } else if (this.views) {
      this.#followLanguage();
      this.views.visibility.followMove();
    } else {
      clearTimeout(this.#releaseTimer);
      this.settings.restore();
      this.#mount();
      this.figure.isWanted = true;
      this.figure.follow();
      // If its match has been kept, the focus has not.
      this.session.pauseForPeople();
    }
  }

  /** The host has left its document. Its match goes too, unless it comes back in a moment. */
  disconnect() {
    this.#unmount();
    this.backdrop.discard();
    this.figure.isWanted = false;
    this.video.close();
    clearTimeout(this.#releaseTimer);
    this.#releaseTimer = window.setTimeout(() => this.session.close(), RETURN_WITHIN_MS);
  }

  /** The host has moved to another document. Its styles, observers and loop all belonged to the old one. */
  changeDocument() {
    this.session.pauseForPeople();
    this.#unmount();
    if (this.#isBrowserSupported) adoptStyles(this.#root);
    this.followSizeAttributes();
  }

  #mount() {
    this.#retranslate();
    this.#viewsLifetime = new AbortController();
    const { signal } = this.#viewsLifetime;
    this.views = mount(this, this.#root, signal);
    watchLanguage(this.host, signal, () => this.#followLanguage());
  }

  #unmount() {
    this.#viewsLifetime.abort();
    this.views = undefined;
  }

  #retranslate() {
    this.language = languageAt(this.host);
    this.#translate = translator(this.language, this.messages);
    this.words = thinkingWords(this.language, this.messages);
    this.emit("change");
  }

  #followLanguage() {
    if (languageAt(this.host) !== this.language) this.#retranslate();
  }
}
