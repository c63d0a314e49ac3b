// Like an arcade cabinet: the screen, the controls and the speaker around one session, and the
// wiring between them.

/** @import { Bot, GameEvent, Side } from "../../types/core.js" */
/** @import { Inspector } from "./inspector.js" */
/** @import { Name, Settings } from "./settings.js" */

import { Speaker } from "./audio/speaker.js";
import { Court } from "./court.js";
import { box, html } from "./dom.js";
import { acceptDrops } from "./files.js";
import { Controls } from "./input/controls.js";
import { Legend } from "./legend.js";
import { Menu } from "./menus/menu.js";
import { resultText } from "./menus/wording.js";
import { Presence } from "./presence.js";
import { Session } from "./session.js";
import { Stats } from "./stats.js";
import { load, save } from "./storage.js";
import { adopt } from "./styles.js";
import { Toolbar } from "./toolbar.js";

/** @typedef {typeof import("./extras.js")} Extras */

/** @type {Extras | undefined} */
let extras;

export class Cabinet {
  isOpen = false;
  /** Only the game's own page opens links to replays, so only it offers them. */
  isOwnPage = false;
  /** For the page's side panel. @type {(() => void) | undefined} */
  onSettingChange;
  /** Ends every listener and observer when the element goes. */
  lifetime = new AbortController();
  /** @type {Inspector | undefined} */
  inspector;
  /** @type {AbortController | undefined} */
  #scopeLifetime;
  #notice = html("div", { class: "notice", role: "alert", click: () => this.notify("") });
  #announcer = html("div", { class: "unseen", role: "status" });

  /**
   * @param {HTMLElement & { ready: Promise<void> }} host
   * @param {ShadowRoot} root
   * @param {Settings} settings
   * @param {Map<Side, Bot>} bots
   */
  constructor(host, root, settings, bots) {
    this.host = host;
    this.root = root;
    this.settings = settings;
    this.frame = html("div", { class: "frame", tabindex: 0, role: "application", "aria-label": "Pong", lang: "en" });
    this.stage = box("stage");
    this.session = new Session(this, bots);
    this.court = new Court(this);
    this.speaker = new Speaker(settings);
    this.presence = new Presence(this);
    this.controls = new Controls(this);
    this.toolbar = new Toolbar(this);
    this.legend = new Legend();
    this.stats = new Stats();
    this.menu = new Menu(this);
    const bar = box("bar", this.legend.element, this.toolbar.element);
    this.stage.append(this.court.element, this.stats.element, this.controls.touchButtons.element, bar);
    this.frame.append(this.stage, this.menu.element, this.#notice, this.#announcer);
    root.replaceChildren(this.frame);
    this.listenOn(host);
    this.menu.show("loading");
  }

  /**
   * Sets what counts as inside the game, for keys, focus and dropped files.
   * @param {HTMLElement} scope
   */
  listenOn(scope) {
    this.#scopeLifetime?.abort();
    this.#scopeLifetime = new AbortController();
    const { signal } = this.#scopeLifetime;
    this.presence.watchFocus(scope, signal);
    this.controls.keyboard.listen(scope, signal);
    acceptDrops(this, scope, signal);
    for (const gesture of ["keydown", "pointerup", "click"]) {
      scope.addEventListener(gesture, () => this.speaker.wake(), { signal, capture: true });
    }
  }

  /** The core has loaded. */
  open() {
    this.isOpen = true;
    this.menu.show("start");
    this.applySetting("debug");
    this.session.visibilityChanged();
  }

  close() {
    this.isOpen = false;
    this.lifetime.abort();
    this.#scopeLifetime?.abort();
    this.session.close();
    this.court.close();
    this.speaker.close();
    this.root.replaceChildren();
  }

  /**
   * Runs an action once the core has loaded, so that an early key press is not lost.
   * @param {() => void} action
   */
  whenOpen(action) {
    if (this.isOpen) action();
    else
      this.host.ready.then(
        () => this.isOpen && action(),
        () => {},
      );
  }

  /**
   * Runs an action once the core and the extras have both loaded.
   * @param {(extras: Extras) => void} action
   */
  withExtras(action) {
    if (extras) {
      adopt(this.root, extras.styles);
      return this.whenOpen(action.bind(null, extras));
    }
    import("./extras.js").then(
      (fetched) => {
        extras = fetched;
        this.withExtras(action);
      },
      () => this.notify("That could not be fetched. Check the connection, and reload the page."),
    );
  }

  /**
   * @param {string} type
   * @param {unknown} [detail]
   */
  emit(type, detail = null) {
    this.host.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /**
   * @param {string} code
   * @param {string} message
   */
  report(code, message) {
    if (code === "load") this.menu.show("failed", message);
    else this.notify(code === "option" ? `${message}. The default is used instead.` : message);
    this.emit("error", { code, message });
  }

  /** @param {string} text Empty to take the notice away. */
  notify(text) {
    this.#notice.textContent = text;
  }

  /**
   * Tells a screen reader, unless the game is only playing to itself in somebody's page.
   * @param {string} text
   */
  announce(text) {
    if (this.presence.isFocused || this.session.people.length > 0) this.#announcer.textContent = text;
  }

  /**
   * The player has changed a setting.
   * @param {Name} name
   * @param {unknown} value
   */
  choose(name, value, remember = true) {
    const isPublic = name in this.host;
    if (isPublic) Reflect.set(this.host, name, value);
    else {
      this.settings.set(name, value);
      this.applySetting(name);
    }
    if (remember) this.settings.remember(name);
    if (isPublic) this.emit("change", { name, value: Reflect.get(this.host, name) });
  }

  /** @param {string} overlay */
  toggleOverlay(overlay) {
    const added = this.settings.shows(overlay) ? [] : [overlay];
    /** @param {unknown} list */
    const toggled = (list) =>
      [...(String(list).match(/\w+/g) ?? []).filter((word) => word !== overlay), ...added].join(" ");
    // Overlays that an attribute asked for are not the player's choice, and are not stored.
    save("settings", "debug", toggled(load("settings").debug ?? ""));
    this.choose("debug", toggled(this.settings.values.debug), false);
  }

  toggleMute() {
    this.choose("muted", !this.settings.values.muted);
    this.speaker.wake();
  }

  /** @param {Name} name */
  applySetting(name) {
    this.speaker.applySettings();
    this.onSettingChange?.();
    if (!this.isOpen) return;
    if (name === "debug") {
      this.session.match?.setDebug(this.settings.values.debug);
      this.#placeInspector();
    }
    if (name === "autoplay") this.session.visibilityChanged();
    this.menu.settingChanged();
    this.refresh();
  }

  /** It exists only while it is wanted, so it costs nothing while closed. */
  #placeInspector() {
    if (this.settings.shows("inspector")) {
      this.withExtras(({ Inspector }) => {
        if (this.inspector || !this.settings.shows("inspector")) return;
        this.inspector = new Inspector(this);
        this.inspector.update();
        this.stage.after(this.inspector.element);
        if (this.menu.screen === "paused") this.menu.show(null);
      });
    } else if (this.inspector) {
      this.keepFocusFrom(this.inspector.element);
      this.inspector.element.remove();
      this.inspector = undefined;
      if (this.session.paused && !this.menu.screen) this.session.showWhyStill();
    }
  }

  /**
   * Moves the focus to the game as a whole if it is in a part that is about to go.
   * @param {Element} part
   */
  keepFocusFrom(part) {
    if (part.contains(this.root.activeElement)) this.focus();
  }

  focus() {
    this.frame.focus({ preventScroll: true });
  }

  /** Brings everything up to date after any change but a frame of play. */
  refresh() {
    if (!this.isOpen) return;
    const { session, settings } = this;
    const setup = session.isStopped ? undefined : session.setup;
    this.frame.dataset.mode = setup?.mode ?? settings.values.mode;
    this.frame.classList.toggle("steering", session.isSteered);
    this.frame.classList.toggle("replaying", session.isShowingTape);
    this.toolbar.update();
    this.legend.update(settings.shows("predictions") ? setup : undefined);
    this.stats.element.hidden = !settings.shows("stats") || !setup;
    this.controls.update();
    this.inspector?.update();
    this.court.redraw();
  }

  /**
   * Shows and sounds one frame of play.
   * @param {GameEvent[]} events
   */
  present(events) {
    const { match, setup } = this.session;
    if (!match || !setup) return;
    this.inspector?.update(true);
    if (this.settings.values.guide) this.speaker.guide(match.state(), this.session.people[0]);
    for (const event of events) {
      this.speaker.play(event, setup.mode);
      if (event.item) this.controls.update();
      if (event.type === "ended") this.announce(resultText(this.session).join(". "));
      else if (event.type === "pickup") this.announce(`${event.side} has ${event.item}`);
      else if (event.type === "point") {
        this.notify("");
        const { left, right } = match.state().score;
        this.announce(setup.players.right ? `Left ${left}, right ${right}` : `${left}`);
      }
    }
  }
}
