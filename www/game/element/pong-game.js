// The element's public surface: its attributes, properties, methods and events. Its app does the work.

/** @import { Bot, BotOptions, Side } from "../../../types/core.js" */
/** @import { ErrorDetail } from "../../../types/element.js" */
/** @import { Name } from "../settings/settings.js" */
/** @import { App } from "./app.js" */

import { catalogue } from "../../core/catalogue.js";
import * as check from "../../core/checks.js";
import { networkSeat } from "../../core/network.js";
import { positionText } from "../../core/position.js";
import { checkMessages } from "../../shared/messages/index.js";
import { messageOf } from "../../shared/util/text.js";
import { ATTRIBUTES, attributeOf } from "../settings/settings.js";
import { createApp } from "./app.js";
import { durationOf, fireMediaEvents } from "./media.js";
import { SIZE_ATTRIBUTES } from "./size.js";

/** The properties for which any false value removes the attribute, and `true` sets an empty one. */
const SWITCHES = ["debug", "muted", "autoplay", "loop"];

/** The properties that have no attribute. */
const OTHER_PROPERTIES = ["messages", "currentTime", "playbackRate", "volume"];
/** The `readyState` of a video that has nothing, and of one that can play to its end. */
const HAVE_NOTHING = 0;
const HAVE_ENOUGH_DATA = 4;

/** The package can be imported where there is no DOM. */
const Base = globalThis.HTMLElement ?? Object;

export class PongGame extends Base {
  static observedAttributes = [...ATTRIBUTES.map(attributeOf), ...SIZE_ATTRIBUTES];

  #app;
  /** Counts calls to pause() and stop(), each of which cancels a play() that is waiting for the core. */
  #interruptions = 0;

  static {
    for (const name of ATTRIBUTES) {
      Object.defineProperty(PongGame.prototype, name, {
        configurable: true,
        /** @this {PongGame} */
        get() {
          const { settings } = this.#app;
          return name === "right" ? settings.right : settings.values[name];
        },
        /** @this {PongGame} */
        set(value) {
          this.#reflect(name, value);
        },
      });
    }
    for (const name of SIZE_ATTRIBUTES) {
      Object.defineProperty(PongGame.prototype, name, {
        configurable: true,
        /** @this {PongGame} */
        get() {
          return Math.max(0, Number.parseInt(this.getAttribute(name) ?? "", 10) || 0);
        },
        /** @this {PongGame} */
        set(value) {
          if (value === null || value === undefined) this.removeAttribute(name);
          else this.setAttribute(name, value);
        },
      });
    }
  }

  /** @param {(host: HTMLElement) => App} [makeApp] */
  constructor(makeApp = (host) => createApp({ host })) {
    super();
    this.#app = makeApp(this);
    const { session, settings } = this.#app;
    settings.on("chosen", (name) => {
      if (!ATTRIBUTES.includes(name)) return;
      this.#reflect(name, settings.values[name]);
      this.#fire("change", { name, value: Reflect.get(this, name) ?? "" });
    });
    session.on("warning", (message) => console.warn(message));
    fireMediaEvents(session, settings, (type, detail) => this.#fire(type, detail));
    this.#app.on("error", (detail) => this.#report(detail));
  }

  /** Writes a property's value to its attribute. @type {(name: Name, value: any) => void} */
  #reflect(name, value) {
    const attribute = attributeOf(name);
    const isSwitch = SWITCHES.includes(name);
    const isSet = isSwitch ? Boolean(value) : value !== null && value !== undefined;
    if (isSet && name === "position") this.#reflectPosition(value);
    else if (isSet) this.setAttribute(attribute, isSwitch && value === true ? "" : value);
    else if (this.hasAttribute(attribute)) this.removeAttribute(attribute);
    // There is no attribute to remove, but a stored value must still give way to the default.
    else this.attributeChangedCallback(attribute, null, null);
  }

  /** @param {unknown} position */
  #reflectPosition(position) {
    try {
      this.setAttribute("position", positionText(position));
    } catch (error) {
      this.removeAttribute("position");
      this.#report({ code: "option", message: messageOf(error) });
    }
  }

  connectedCallback() {
    // A framework may have set properties before the element was defined.
    const names = [...ATTRIBUTES, ...SIZE_ATTRIBUTES, ...OTHER_PROPERTIES];
    for (const name of names.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (this.isConnected && this.ownerDocument.defaultView) this.#app.connect();
  }

  adoptedCallback() {
    this.#app.changeDocument();
  }

  disconnectedCallback() {
    // A move is a removal and then an insertion, and the match should survive it.
    queueMicrotask(() => {
      if (!this.isConnected) this.#app.disconnect();
    });
  }

  /** @type {(attribute: string, before: string | null, value: string | null) => void} */
  attributeChangedCallback(attribute, _before, value) {
    if (SIZE_ATTRIBUTES.some((name) => name === attribute)) return this.#app.followSizeAttributes();
    const name = /** @type {Name} */ (ATTRIBUTES.find((name) => attributeOf(name) === attribute));
    const isBareDebug = name === "debug" && value?.trim() === "";
    const message = this.#app.settings.set(name, isBareDebug ? "predictions" : value);
    // Until the core has loaded, mistakes wait: nobody can be listening while the page is being parsed.
    if (message && this.#app.isLoaded) this.#report({ code: "option", message });
  }

  /** @type {(type: string, detail?: unknown) => void} */
  #fire(type, detail = null) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** @param {ErrorDetail} detail */
  #report(detail) {
    // A bad option is the site owner's to mend, so it goes to the console and not to visitors.
    if (detail.code === "option") console.warn(`<pong-game>: ${detail.message}`);
    this.#fire("error", detail);
  }

  get messages() {
    return { ...this.#app.messages };
  }

  set messages(given) {
    const { usable, faults } = checkMessages(given ?? null);
    // A framework sets an equal object at every render.
    if (JSON.stringify(usable) !== JSON.stringify(this.#app.messages)) this.#app.setMessages(usable);
    for (const message of faults) this.#report({ code: "option", message });
  }

  get ready() {
    const loading = this.#app.load();
    // A failure is shown and fired as an event, so it need not also reach the console.
    loading.catch(() => {});
    return loading;
  }

  get paused() {
    return !this.#app.views || !this.#app.session.isRunning;
  }

  get #match() {
    return this.#app.views ? this.#app.session.driver?.match : undefined;
  }

  get state() {
    return this.#match?.state() ?? null;
  }

  get currentTime() {
    return (this.#app.session.match?.tick ?? this.#app.video.pendingTick ?? 0) / catalogue.ticksPerSecond;
  }

  set currentTime(seconds) {
    const { session, video } = this.#app;
    // A range input's value is text, and a video takes that too.
    if (!Number.isFinite(Number(seconds))) check.refuse("currentTime", "a finite number", seconds);
    const tick = Math.max(0, Math.round(Number(seconds) * catalogue.ticksPerSecond));
    if (session.match) session.playback.seek(tick);
    else video.pendingTick = tick;
  }

  get duration() {
    return durationOf(this.#app.session);
  }

  get ended() {
    return this.#app.session.status === "over";
  }

  get readyState() {
    return this.#app.session.match ? HAVE_ENOUGH_DATA : HAVE_NOTHING;
  }

  get playbackRate() {
    return this.#app.settings.values.speed;
  }

  set playbackRate(rate) {
    this.#reflect("speed", rate);
  }

  get volume() {
    return this.#app.settings.values.volume;
  }

  set volume(volume) {
    const message = this.#app.settings.set("volume", volume);
    if (message) this.#report({ code: "option", message });
  }

  load() {
    this.#app.video.isNear = true;
    this.#app.video.reload();
  }

  /** @param {Side} side */
  thinking(side) {
    const checked = check.side(side);
    return this.#match?.thinking(checked) ?? null;
  }

  odds() {
    return this.#match?.odds() ?? null;
  }

  async play() {
    const app = this.#app;
    app.views?.speaker.wake();
    const isAskedFor = app.views?.visibility.isInGesture;
    const interruptions = this.#interruptions;
    if (!app.isLoaded) await this.ready;
    if (app.views && app.settings.values.src && !app.session.match) await app.video.show();
    if (!app.views) throw new Error("<pong-game> must be in a document to play");
    if (interruptions !== this.#interruptions) return;
    // A person who has asked to play needs the keys. A match between computers leaves them where they are.
    if (isAskedFor && app.session.wouldPlayPeople) app.views.focus();
    app.session.play();
  }

  pause() {
    this.#interrupt();
    this.#app.session.pause();
  }

  stop() {
    this.#interrupt();
    this.#app.session.stop();
  }

  #interrupt() {
    this.#interruptions++;
    if (this.#app.views) this.#app.session.cancelAutoplay();
  }

  /** @type {(side: Side, bot: Bot | null, options?: BotOptions) => void} */
  setBot(side, bot, options) {
    this.#app.session.handOver(check.side(side), check.botSeat(bot, options));
  }

  /** @type {(side: Side, bytes: Uint8Array | ArrayBuffer | null, options?: BotOptions) => void} */
  setNetwork(side, bytes, options) {
    this.#app.session.handOver(check.side(side), networkSeat(bytes, options));
  }

  #requireMatch() {
    const { driver } = this.#app.session;
    if (!driver) throw new Error("there is no match yet: call play() or loadReplay() first");
    return driver.match;
  }

  replay() {
    return this.#requireMatch().replay();
  }

  /** @param {Uint8Array | ArrayBuffer} bytes */
  loadReplay(bytes) {
    if (!this.#app.views) throw new Error("<pong-game> must be in a document to load a replay");
    if (this.#app.isLoaded) this.#app.session.loadReplay(bytes);
    // The `error` event has told of any failure by the time that this is caught.
    else this.ready.then(() => this.loadReplay(bytes)).catch(() => {});
  }

  /** @param {number} tick */
  seek(tick) {
    this.#requireMatch();
    this.#app.session.playback.seek(tick);
  }
}
