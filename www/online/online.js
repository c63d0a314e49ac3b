// The state of online play: the invitation, the seat, and whatever has gone wrong.

/** @import { Models } from "../views/needs.js" */
/** @import { Seat } from "./seat.js" */
/** @import { Servers } from "./servers.js" */

import { parseOption } from "../core/options.js";
import { rewriteAddress, setParameter } from "../util/address.js";
import { Emitter } from "../util/emitter.js";
import { randomId } from "../util/random.js";
import { messageOf } from "../util/text.js";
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
  servers = {};
  /** The link that has been opened here. @type {ReturnType<typeof readInvitation>} */
  invitation;
  /** What seems to be keeping the two apart. @type {ReturnType<Meeting["diagnose"]>} */
  trouble;
  /** Why there is no match, as a message. @type {{ key: string, values?: Record<string, string>, retry?: () => void } | undefined} */
  failure;
  #models;
  #version;

  /**
   * @param {Pick<Models, "session" | "settings" | "navigation">} models
   * @param {string} version Two devices play only if they give the same.
   */
  constructor(models, version) {
    super();
    this.#models = models;
    this.#version = version;
    const { session, navigation } = models;
    session.on("change", () => this.current?.series?.followSession());
    let wasInLobby = false;
    navigation.on("change", () => {
      const hasLeftLobby = wasInLobby && navigation.screen !== "online";
      wasInLobby = navigation.screen === "online";
      if (hasLeftLobby) this.#leaveLobby();
    });
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.current?.series?.interrupt();
      else this.current?.series?.announce();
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

  async invite() {
    if (!(await this.#findServers(() => this.invite()))) return;
    const { mode, points, leftName } = this.#models.settings.values;
    const choices = { mode: MODES.includes(mode) ? mode : MODES[0], points: points ?? DEFAULT_POINTS };
    this.#sit(newSeat(randomId(), "left", { ...choices, leftName, rightName: "" }));
  }

  /** It contacts nobody, unless this browser has a seat at that invitation already. */
  async openLink() {
    const { hash } = location;
    const invitation = readInvitation(hash);
    if (invitation && invitation.secret === this.current?.seat.secret) return;
    this.current?.end("quit");
    setFragment(hash);
    this.#models.session.pause();
    if (!invitation) return this.#fail({ key: "online.failed.link" });
    if (!(await this.#findServers(() => this.openLink()))) return;
    const seat = await findSeat(invitation.secret);
    this.invitation = { ...invitation, name: parseOption("leftName", invitation.name) };
    if (seat) this.#sit(seat);
    else this.#models.navigation.show("online");
  }

  /** @param {string} name */
  join(name) {
    if (!this.invitation) return;
    const { secret, choices = { mode: MODES[0], points: DEFAULT_POINTS } } = this.invitation;
    this.#sit(newSeat(secret, "right", { ...choices, leftName: "", rightName: parseOption("rightName", name) }));
  }

  /** Changes the inviter's set-up, and returns the link to it. @param {Partial<Seat["setup"]>} [choices] */
  choose(choices) {
    const seat = this.current?.seat;
    if (seat) {
      seat.setup = { ...seat.setup, ...choices };
      saveSeat(seat);
      setFragment(inviteFragment(seat));
    }
    return location.origin + location.pathname + location.hash;
  }

  /** Returns whether the site's servers are known. If not, the player is told why. @param {() => void} retry */
  async #findServers(retry) {
    if (!isSecureContext || !globalThis.RTCPeerConnection) return this.#fail({ key: "online.failed.browser" });
    try {
      this.servers = await fetchServers();
    } catch (error) {
      // A `TypeError` means that there was no answer at all.
      const key = error instanceof TypeError ? "error.online" : "online.failed.servers";
      return this.#fail({ key, values: { cause: messageOf(error) }, retry });
    }
    this.failure = undefined;
    return true;
  }

  /** @param {Online["failure"]} failure */
  #fail(failure) {
    this.failure = failure;
    this.#models.navigation.show("online");
  }

  /** Takes a seat, and starts to look for the friend. @param {Seat} seat */
  #sit(seat) {
    if (this.current) return;
    const { session, navigation } = this.#models;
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
      isAway: () => document.hidden,
      saveSeat: save,
    });
    const diagnosing = setInterval(() => {
      const trouble = pairing.isConnected ? undefined : meeting.diagnose();
      if (trouble === this.trouble) return;
      this.trouble = trouble;
      this.emit("change");
    }, MILLISECONDS_BETWEEN_DIAGNOSES);
    pairing.on("met", () => meeting.door.announce());
    pairing.on("change", () => {
      if (pairing.ending && !lifetime.signal.aborted) {
        lifetime.abort();
        clearInterval(diagnosing);
        meeting.close();
        this.#followEnding(pairing);
      }
      this.emit("change");
    });
    this.pairing = pairing;
    this.trouble = undefined;
    holdSeat(seat, lifetime.signal);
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
    if (ending !== "full" || !seat.hasMet) forgetSeat(seat);
    this.#clearLink();
    const isToldByItsMatch = series && this.#models.session.match;
    if (ending !== "quit" && !isToldByItsMatch) this.#fail({ key: `online.failed.${ending}` });
  }

  /** Leaving the lobby gives up a seat that is waiting there. After a failure that can be retried, the link stays. */
  #leaveLobby() {
    if (this.current?.series) return;
    this.current?.end("quit");
    if (!this.failure?.retry) this.#clearLink();
  }

  #clearLink() {
    if (/join=/i.test(location.hash)) setFragment("");
  }
}
