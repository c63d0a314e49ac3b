// The screens before two players have met.

/** @import { Child } from "../views/dom.js" */
/** @import { Screen } from "../views/menus/parts.js" */
/** @import { Online } from "./index.js" */

import { encode } from "uqr";
import { parseOption } from "../core/match.js";
import { box, button, drawing, field, html, select, write } from "../views/dom.js";
import { about, heading, primary } from "../views/menus/parts.js";
import { thumbnail } from "../views/thumbnail.js";
import { MODES } from "./protocol.js";

/** @typedef {(context: Parameters<Screen>[0], online: Online) => Child[]} LobbyScreen */

const POINTS = [1, 3, 5, 7, 9, 11, 15, 21];

/** @param {string} text */
function qrCode(text) {
  const { size, data } = encode(text, { border: 3 });
  const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return drawing("qr", `${size} ${size}`, modules.join(""));
}

/** @param {string} value */
const nameInput = (value) => html("input", { type: "text", value, maxlength: 24, autocomplete: "nickname" });

/** @type {LobbyScreen} */
const privacy = ({ t }, { servers }) => [about(t(servers.relays ? "online.privacy.own" : "online.privacy.public"))];

/** @type {LobbyScreen} */
export function inviteScreen(context, online) {
  const { t, notify, back } = context;
  if (!online.pairing) return [];
  const { setup } = online.pairing.seat;
  const link = html("input", { type: "text", readonly: true, focus: ({ target }) => target.select() });
  const code = html("div", { class: "code", role: "img", "aria-label": t("online.qr") });
  const state = html("p", { class: "flaw", role: "status" });

  /** @param {Parameters<Online["choose"]>[0]} [choices] */
  function choose(choices) {
    link.value = online.choose(choices);
    code.replaceChildren(qrCode(link.value));
    for (const [index, segment] of modes.entries())
      segment.setAttribute("aria-pressed", `${MODES[index] === setup.mode}`);
  }
  const modes = MODES.map((mode) => button(t(`mode.${mode}`), () => choose({ mode })));
  const lengths = [...new Set([...POINTS, setup.points])].sort((a, b) => a - b);
  const points = select(
    lengths.map((points) => [`${points}`, t("firstTo", { points })]),
    `${setup.points}`,
    (points) => choose({ points: Number(points) }),
  );
  const name = nameInput(setup.leftName);
  name.addEventListener("input", () => choose({ leftName: parseOption("leftName", name.value) }));
  const copy = () =>
    navigator.clipboard.writeText(link.value).then(
      () => notify(t("linkCopied")),
      () => link.focus(),
    );
  // Closing the share sheet is a choice, and not a failure.
  const share = () =>
    navigator.share({ url: link.value }).catch(({ name }) => (name === "AbortError" ? undefined : copy()));
  online.updateLobby = () => {
    const { trouble } = online;
    write(state, t(trouble && trouble !== "nobody" ? `online.trouble.${trouble}` : "online.waiting"));
  };
  online.updateLobby();
  choose();

  const words = box(
    "words",
    html("div", { class: "segments", role: "group", "aria-label": t("mode") }, ...modes),
    field(t("length"), points),
    field(t("online.name"), name),
    field(t("online.link"), link),
    box("segments", primary(t("online.copy"), copy), "share" in navigator && button(t("online.share"), share)),
    state,
  );
  return [heading(t("online"), button(t("back"), back)), box("feature", words, code), ...privacy(context, online)];
}

/** @type {LobbyScreen} */
export function joinScreen(context, online) {
  const { t, back } = context;
  const { choices, name: inviter } = online.invitation ?? {};
  const name = nameInput(online.pairing?.seat.setup.rightName ?? "");
  const join = primary(t("online.join"), () => online.join(name.value));
  name.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && join.click());
  const state = html("p", { class: "flaw", role: "status" });
  online.updateLobby = () => {
    const { pairing, trouble } = online;
    join.disabled = name.disabled = Boolean(pairing);
    write(state, !pairing ? "" : t(trouble ? `online.trouble.${trouble}` : "online.connecting"));
  };
  online.updateLobby();

  const words = box(
    "words",
    html("b", { class: "name" }, inviter ? t("online.invitedBy", { name: inviter }) : t("online.invited")),
    choices && html("p", {}, `${t(`mode.${choices.mode}`)} · ${t("firstTo", choices)}`),
    choices && about(t(`mode.${choices.mode}.about`)),
    field(t("online.name"), name),
    join,
    state,
  );
  const picture = choices && box("picture", thumbnail({ mode: choices.mode, right: "tactician", debug: false }));
  return [heading(t("online"), button(t("back"), back)), box("feature", words, picture), ...privacy(context, online)];
}

/** @type {LobbyScreen} */
export function failureScreen({ t, back }, { failure }) {
  const [key, values] = failure ?? [""];
  const canReload = key === "online.failed.version";
  return [
    heading(t("online"), (canReload ? button : primary)(t("back"), back)),
    html("p", { class: "flaw", role: "alert" }, t(key, values)),
    canReload && primary(t("online.reload"), () => location.reload()),
  ];
}
