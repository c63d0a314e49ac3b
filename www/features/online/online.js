// The state of online play: the invitation, the seat, and whatever has gone wrong.

/** @import { Key } from "../../shared/messages/index.js" */
/** @import { Models } from "../../game/views/needs.js" */
/** @import { Seat } from "./seat.js" */
/** @import { Servers } from "./servers.js" */

import { parseOption } from "../../core/options.js";
import { parameter, rewriteAddress, setParameter } from "../../shared/util/address.js";
import { Emitter } from "../../shared/util/emitter.js";
import { randomId } from "../../shared/util/random.js";
import { messageOf } from "../../shared/util/text.js";
import { loadHabits, saveHabits } from "./habits.js";
import { inviteFragment, readInvitation } from "./invitation.js";
import { Meeting } from "./meeting.js";
import { Pairing } from "./pairing.js";
import { MODES } from "./protocol.js";
import { newSeat } from "./seat.js";
import { findSeat, forgetSeat, holdSeat, saveSeat } from "./seat-storage.js";
import { fetchServers } from "./servers.js";

const DEFAULT_POINTS = 5;
const MILLISECONDS_BETWEEN_DIAGNOSES = 500;

/** @param {string} hash */
function setFragment(hash) {
  rewriteAddress((url) => {
    url.hash = hash;
    // A reload must lead back to the invitation, and not to a challenge.
    setParameter(url, "challenge", undefined);
  });
}

/** @extends {Emitter<Record<"change", []>>} */
export class Online extends Emitter {
  /** The latest one. It stays after it has ended, for the screens of its last match. @type {Pairing | undefined} */
  pairing;
  /** @type {Servers} */
  servers = { relays: [], iceServers: [], arePublic: false, clockError: 0 };
  /** The link that has been opened here. @type {ReturnType<typeof readInvitation>} */
  invitation;
  /** What seems to be keeping the two apart. @type {ReturnType<Meeting["diagnose"]>} */
  trouble;
  /** Why there is no match, with any detail for the site's owner. @type {{ key: Key, detail?: string, retry?: () => void } | undefined} */
  failure;
  /** It is set while the inviter has yet to accept that public servers will be used. @type {(() => void) | undefined} */
  acceptPublicServers;
  #hasAccepted = false;
  #models;
  #version;

  /**
   * @param {Pick<Models, "t" | "session" | "settings" | "navigation">} models
   * @param {string} version Two devices play only if they give the same.
   */
  constructor(models, version) {
    super();
    this.#models = models;
    this.#version = version;
    const { session, navigation } = models;
    session.on("change", () => this.current?.series?.followSession());
    let wasInLobby = false;
    let wasAway = false;
    navigation.on("change", () => {
      const isInLobby = navigation.screen === "online" || navigation.detail.returnTo === "online";
      const hasLeftLobby = wasInLobby && !isInLobby;
      wasInLobby = isInLobby;
      if (hasLeftLobby) this.#leaveLobby();
      const isAwayChanged = this.#isAway !== wasAway;
      wasAway = this.#isAway;
      if (isAwayChanged) this.current?.series?.announce();
    });
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.current?.series?.interrupt();
      else this.current?.series?.announce();
    });
    // Until the player has agreed to follow another link, a reload must still lead back to this one.
    addEventListener("hashchange", () => {
      if (this.current) setFragment(inviteFragment(this.current.seat));
    });
    // A page that comes back from the browser's cache has lost its connections.
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted && this.current) location.reload();
    });
  }

  /** The pairing, unless it has ended. */
  get current() {
    return this.pairing?.ending ? undefined : this.pairing;
  }

  /** A player who is in a dialog counts as away, so that the friend's Resume cannot pull them out of it. */
  get #isAway() {
    const { screen } = this.#models.navigation;
    return document.hidden || ![null, "start", "paused", "over", "online"].includes(screen);
  }

  /** The invitation's. */
  get link() {
    return location.origin + location.pathname + (this.pairing ? inviteFragment(this.pairing.seat) : "");
  }

  /** What the address says comes first, and then what the player chose last time. */
  invite() {
    const { mode, points, leftName } = this.#models.settings.values;
    const habits = loadHabits();
    const givenMode = parameter("mode") ? MODES.find((each) => each === mode) : undefined;
    return this.#invite({
      mode: givenMode ?? habits.mode ?? MODES[0],
      points: points ?? habits.points ?? DEFAULT_POINTS,
      leftName: leftName || (habits.name ?? ""),
    });
  }

  /** A new invitation, with the last one's set-up and this player's name. */
  inviteAgain() {
    if (!this.pairing) return;
    const { side, setup } = this.pairing.seat;
    this.#models.session.stop();
    this.#invite({ mode: setup.mode, points: setup.points, leftName: setup[`${side}Name`] });
  }

  /** @param {Pick<Seat["setup"], "mode" | "points" | "leftName">} choices */
  async #invite(choices) {
    if (!(await this.#findServers(() => this.#invite(choices)))) return;
    const sit = () => {
      this.acceptPublicServers = undefined;
      this.#hasAccepted = true;
      this.#sit(newSeat(randomId(), "left", { ...choices, rightName: "" }));
      this.#showSetup();
    };
    if (this.#hasAccepted || !this.servers.arePublic) return sit();
    this.acceptPublicServers = sit;
    this.#models.navigation.show("online");
  }

  /** Opens an invitation, but asks first if that would end a match or another invitation. @param {string} hash */
  openLink(hash) {
    const { t, session, navigation } = this.#models;
    const invitation = readInvitation(hash);
    if (invitation && invitation.secret === this.current?.seat.secret) return;
    if (!invitation && (this.current || session.isInProgress)) return navigation.notify(t("online.failed.link"));
    navigation.askFirst(() => this.#open(hash), { text: t("online.switchQuestion") });
  }

  /** It contacts nobody, unless this browser has a seat at that invitation already. @param {string} hash */
  async #open(hash) {
    const { session, navigation } = this.#models;
    const invitation = readInvitation(hash);
    setFragment(hash);
    session.pause();
    if (!invitation) return this.#fail({ key: "online.failed.link" });
    if (!(await this.#findServers(() => this.#open(hash)))) return;
    const seat = await findSeat(invitation.secret);
    this.invitation = { ...invitation, name: parseOption("leftName", invitation.name) };
    if (seat) this.#sit(seat);
    else navigation.show("online");
  }

  /** @param {string} name */
  join(name) {
    if (!this.invitation) return;
    saveHabits({ name });
    const { secret, choices = { mode: MODES[0], points: DEFAULT_POINTS } } = this.invitation;
    this.#sit(newSeat(secret, "right", { ...choices, leftName: "", rightName: parseOption("rightName", name) }));
  }

  /** Changes the inviter's set-up. @param {Partial<Seat["setup"]>} choices */
  choose(choices) {
    const seat = this.current?.seat;
    if (!seat) return;
    seat.setup = { ...seat.setup, ...choices };
    saveHabits({ name: seat.setup.leftName, mode: seat.setup.mode, points: seat.setup.points });
    this.#showSetup();
  }

  #showSetup() {
    const seat = this.current?.seat;
    if (!seat) return;
    saveSeat(seat);
    setFragment(inviteFragment(seat));
    this.emit("change");
  }

  /** Returns whether the site's servers are known. If not, the player is told why. @param {() => void} retry */
  async #findServers(retry) {
    if (!isSecureContext || !globalThis.RTCPeerConnection) return this.#fail({ key: "online.failed.browser" });
    const { t, navigation } = this.#models;
    navigation.notify(t("loading"));
    try {
      this.servers = await fetchServers();
    } catch (error) {
      const isUnanswered = error instanceof TypeError || /Timeout|Abort/.test(Object(error).name);
      const detail = `online.json: ${isUnanswered ? "there was no answer" : messageOf(error)}.`;
      return this.#fail({ key: isUnanswered ? "error.online" : "online.failed.servers", detail, retry });
    } finally {
      navigation.notify("");
    }
    this.failure = undefined;
    this.emit("change");
    return true;
  }

  /** @param {Online["failure"]} failure */
  #fail(failure) {
    this.failure = failure;
    this.emit("change");
    this.#models.navigation.show("online");
  }

  /** Takes a seat, and starts to look for the friend. @param {Seat} seat */
  #sit(seat) {
    if (this.current) return;
    const { t, session, navigation } = this.#models;
    const lifetime = new AbortController();
    const save = () => {
      if (!lifetime.signal.aborted) saveSeat(seat);
    };
    const meeting = new Meeting({ seat, servers: this.servers, saveSeat: save, onFull: () => pairing.close("full") });
    const pairing = new Pairing({
      seat,
      session,
      link: meeting.connection,
      version: this.#version,
      isAway: () => this.#isAway,
      saveSeat: save,
    });
    const diagnosing = setInterval(() => {
      const trouble = meeting.diagnose();
      if (trouble === this.trouble) return;
      this.trouble = trouble;
      this.emit("change");
    }, MILLISECONDS_BETWEEN_DIAGNOSES);
    navigation.stake = { question: t("online.leaveQuestion"), screen: "online" };
    pairing.on("met", () => {
      navigation.stake = undefined;
      meeting.door.turnOthersAway();
    });
    pairing.on("change", () => {
      if (pairing.isConnected) this.trouble = undefined;
      if (pairing.ending && !lifetime.signal.aborted) {
        lifetime.abort();
        navigation.stake = undefined;
        clearInterval(diagnosing);
        meeting.close();
        this.#followEnding(pairing);
      }
      this.emit("change");
    });
    this.pairing = pairing;
    this.trouble = undefined;
    holdSeat(seat, lifetime.signal, () => pairing.close("moved"));
    save();
    pairing.restore();
    if (!pairing.series && !pairing.ending) navigation.show("online");
    this.emit("change");
  }

  /** @param {Pairing} pairing */
  #followEnding({ ending, seat, series }) {
    // A reload is the cure for a difference of versions, so the seat is kept for it.
    if (ending === "version") return this.#fail({ key: "online.failed.version" });
    // A seat that has gone to another of this browser's tabs is still in use there.
    if (ending !== "moved") forgetSeat(seat);
    this.#clearLink();
    const isToldByItsMatch = series && this.#models.session.match;
    if (ending && ending !== "quit" && !isToldByItsMatch) this.#fail({ key: `online.failed.${ending}` });
  }

  /** Leaving the lobby gives up a seat that is waiting there. After a failure that can be retried, the link stays. */
  #leaveLobby() {
    this.acceptPublicServers = undefined;
    if (this.current?.series) return;
    this.current?.end("quit");
    if (!this.failure?.retry) this.#clearLink();
  }

  #clearLink() {
    if (/join=/i.test(location.hash)) setFragment("");
  }
}
