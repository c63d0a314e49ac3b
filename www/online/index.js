// Wires a pairing to the page: its address, its menus and its comings and goings.

/** @import { Page } from "../element/pong-game.js" */
/** @import { Screen } from "../views/menus/parts.js" */
/** @import { Seat } from "./seat.js" */
/** @import { Servers } from "./servers.js" */

import address from "../../build/online.wasm";
import { parseOption } from "../core/match.js";
import { messageOf } from "../util/text.js";
import { Connection } from "./connection.js";
import { addIndicators } from "./indicators.js";
import { inviteFragment, readInvitation } from "./invitation.js";
import { failureScreen, inviteScreen, joinScreen } from "./lobby.js";
import { startOnlineCore } from "./match.js";
import { loadMessages, onlineTranslator } from "./messages.js";
import { Pairing } from "./pairing.js";
import { MODES } from "./protocol.js";
import { abandonedScreen, overScreen, pausedScreen } from "./screens.js";
import { newSeat, randomToken } from "./seat.js";
import { holdSeat, keepSeat, keptSeat, vacantSeat } from "./seat-storage.js";
import { fetchServers } from "./servers.js";

/** These names have hashes of this script and of its module in them. */
const VERSION = [import.meta.url, address].map((url) => url.split("/").pop()).join(" ");
const DEFAULT_POINTS = 5;

let isLoaded = false;

export async function prepare() {
  const fetchCore = async () => startOnlineCore(await WebAssembly.compile(await (await fetch(address)).arrayBuffer()));
  await Promise.all([isLoaded || fetchCore(), loadMessages()]);
  isLoaded = true;
}

/** @param {string} hash */
const setFragment = (hash) => history.replaceState(null, "", Object.assign(new URL(location.href), { hash }));

export class Online {
  /** @type {Pairing | undefined} */
  pairing;
  /** @type {Servers} */
  servers = {};
  /** The link that has been opened here. @type {ReturnType<typeof readInvitation>} */
  invitation;
  /** What seems to be keeping the two apart. @type {ReturnType<Connection["diagnose"]>} */
  trouble;
  /** Why there will be no match: a message's key, and its values. @type {[string, Record<string, string>?] | undefined} */
  failure;
  /** Brings the lobby up to date. Showing it again would take the focus from its fields. */
  updateLobby = () => {};
  /** The pairing that ended in the match or replay on show. @type {{ pairing: Pairing, match: unknown } | undefined} */
  #ended;
  #isInLobby = false;
  #page;

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.attach(page);
    const followVisibility = () => {
      if (document.hidden) this.pairing?.series?.interrupt();
      else this.pairing?.series?.announce();
    };
    document.addEventListener("visibilitychange", followVisibility);
    // A page that comes back from the browser's cache has lost its connections.
    addEventListener("pageshow", ({ persisted }) => persisted && this.pairing && location.reload());
  }

  /** The views are built again when the language changes. @param {Page} page */
  attach(page) {
    this.#page = page;
    page.session.on("change", () => this.pairing?.series?.followSession());
    addIndicators(page, this);
    const showAgain = () => (this.#isInLobby ? page.menu.show("online") : this.#refresh());
    showAgain();
    loadMessages().then(showAgain, () => {});
  }

  get t() {
    return this.#page.orientation.wrap(onlineTranslator());
  }

  async invite() {
    if (!(await this.#findServers())) return;
    const { mode, points, leftName } = this.#page.settings.values;
    const choices = { mode: MODES.includes(mode) ? mode : MODES[0], points: points ?? DEFAULT_POINTS };
    this.#sit(newSeat(randomToken(), "left", { ...choices, leftName, rightName: "" }));
  }

  /** It contacts nobody, unless this browser was in that match before a reload or a closed tab. */
  async openLink() {
    const invitation = readInvitation(location.hash);
    if (invitation && invitation.secret === this.pairing?.seat.secret) return;
    const seat = invitation && (keptSeat(invitation.secret) ?? (await vacantSeat(invitation.secret)));
    const { hash } = location;
    this.pairing?.end("quit");
    setFragment(hash);
    this.#page.session.pause();
    if (!invitation) return this.#fail("online.failed.link");
    if (!(await this.#findServers())) return;
    this.invitation = { ...invitation, name: parseOption("leftName", invitation.name) };
    if (seat) this.#sit(seat);
    else this.#page.menu.show("online");
  }

  /** @param {string} name */
  join(name) {
    if (!this.invitation || this.pairing) return;
    const { secret, choices = { mode: MODES[0], points: DEFAULT_POINTS } } = this.invitation;
    this.#sit(newSeat(secret, "right", { ...choices, leftName: "", rightName: parseOption("rightName", name) }));
  }

  /** Changes the inviter's set-up, and returns the link to it. @param {Partial<Seat["setup"]>} [choices] */
  choose(choices) {
    if (this.pairing) {
      Object.assign(this.pairing.seat.setup, choices);
      keepSeat(this.pairing.seat);
      setFragment(inviteFragment(this.pairing.seat));
    }
    return location.origin + location.pathname + location.hash;
  }

  async #findServers() {
    this.failure = undefined;
    if (!isSecureContext || !globalThis.RTCPeerConnection) return this.#fail("online.failed.browser");
    try {
      this.servers = await fetchServers();
      return true;
    } catch (error) {
      if (error instanceof TypeError) return this.#page.notify(this.#page.t("error.online"));
      return this.#fail("online.failed.servers", { cause: messageOf(error) });
    }
  }

  /** @type {(key: string, values?: Record<string, string>) => void} */
  #fail(key, values) {
    this.failure = [key, values];
    this.#page.menu.show("online");
  }

  /** @param {Seat} seat */
  #sit(seat) {
    if (this.pairing) return;
    const { session } = this.#page;
    const link = new Connection(seat.secret, this.servers);
    const pairing = new Pairing({ seat, link, session, version: VERSION, isAway: () => document.hidden });
    const watch = setInterval(() => {
      const trouble = pairing.isConnected ? undefined : link.diagnose();
      if (trouble === this.trouble) return;
      this.trouble = trouble;
      this.#refresh();
    }, 500);
    [this.pairing, this.trouble] = [pairing, undefined];
    const release = holdSeat(seat);
    pairing.on("change", () => {
      if (pairing.ending) {
        clearInterval(watch);
        release();
        this.#follow(pairing, pairing.ending);
      } else keepSeat(seat);
      this.#refresh();
    });
    keepSeat(seat);
    pairing.restore();
    if (!pairing.series && !pairing.ending) this.#page.menu.show("online");
    this.#refresh();
  }

  /** @type {(pairing: Pairing, ending: NonNullable<Pairing["ending"]>) => void} */
  #follow(pairing, ending) {
    const { match } = this.#page.session;
    this.pairing = undefined;
    this.#ended = pairing.series && match && ending !== "quit" ? { pairing, match } : undefined;
    // A reload is the cure for a difference of versions, so the seat is kept for it.
    if (ending !== "version") this.#forget();
    if (ending === "version" || (!this.#ended && ending !== "quit")) this.#fail(`online.failed.${ending}`);
  }

  #forget() {
    keepSeat(undefined);
    if (/join=/i.test(location.hash)) setFragment("");
  }

  #refresh() {
    const { menu } = this.#page;
    if (menu.screen === "online") this.updateLobby();
    else if (menu.screen && this.instead(menu.screen)) menu.show(menu.screen);
  }

  /** @type {Screen} */
  lobby(context) {
    this.updateLobby = () => {};
    const screen = this.failure ? failureScreen : this.pairing?.seat.side === "left" ? inviteScreen : joinScreen;
    return screen({ ...context, t: this.t }, this);
  }

  /** @type {(screen: string) => Screen | undefined} */
  instead(screen) {
    const { session } = this.#page;
    const pairing = this.#ended?.match === session.match ? this.#ended?.pairing : this.pairing;
    if (!pairing?.series) return undefined;
    const own = { paused: session.isShared && pausedScreen, over: session.isReplay ? abandonedScreen : overScreen }[
      screen
    ];
    return own ? (context) => own({ ...context, t: this.t }, pairing, this.trouble) : undefined;
  }

  /** Leaving the lobby gives up the invitation. @param {string | null} screen */
  onShow(screen) {
    // New views open on their first screen before they are attached, and that is nobody's leaving.
    if (this.#page.signal.aborted) return;
    const wasInLobby = this.#isInLobby;
    this.#isInLobby = screen === "online";
    if (!wasInLobby || this.#isInLobby || this.pairing?.series) return;
    this.pairing?.end("quit");
    this.#forget();
  }
}
