// The screens before two players have met.

/** @import { Child } from "../ui/dom.js" */
/** @import { Screen } from "../views/menus/parts.js" */
/** @import { Online } from "./online.js" */

import { encode } from "uqr";
import { parseOption } from "../core/options.js";
import { box, button, drawing, field, html, select, write } from "../ui/dom.js";
import { canShare, copyText, share } from "../util/transfer.js";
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
export function lobbyScreen(context, online) {
  if (online.failure) return failureScreen(context, online);
  return online.current?.seat.side === "left" ? inviteScreen(context, online) : joinScreen(context, online);
}

/** @type {LobbyScreen} */
function inviteScreen(context, online) {
  const { t, notify, back, signal } = context;
  if (!online.current) return [];
  const { seat } = online.current;
  const { setup } = seat;
  const link = html("input", { type: "text", readonly: true, focus: ({ target }) => target.select() });
  const code = html("div", { class: "code", role: "img", "aria-label": t("online.qr") });
  const state = html("p", { class: "flaw", role: "status" });

  /** @param {Parameters<Online["choose"]>[0]} [choices] */
  function choose(choices) {
    link.value = online.choose(choices);
    code.replaceChildren(qrCode(link.value));
    for (const [index, segment] of modes.entries())
      segment.setAttribute("aria-pressed", `${MODES[index] === seat.setup.mode}`);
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
  async function copy() {
    if (await copyText(link.value)) notify(t("linkCopied"));
    else link.focus();
  }
  async function shareLink() {
    if (!(await share({ url: link.value }))) copy();
  }
  function update() {
    const { trouble } = online;
    write(state, t(trouble && trouble !== "nobody" ? `online.trouble.${trouble}` : "online.waiting"));
  }
  online.on("change", update, signal);
  update();
  choose();

  const words = box(
    "words",
    html("div", { class: "segments", role: "group", "aria-label": t("mode") }, ...modes),
    field(t("length"), points),
    field(t("online.name"), name),
    field(t("online.link"), link),
    box("segments", primary(t("online.copy"), copy), canShare() && button(t("online.share"), shareLink)),
    state,
  );
  return [heading(t("online"), button(t("back"), back)), box("feature", words, code), ...privacy(context, online)];
}

/** @type {LobbyScreen} */
function joinScreen(context, online) {
  const { t, back, signal } = context;
  const { choices, name: inviter } = online.invitation ?? {};
  const name = nameInput(online.current?.seat.setup.rightName ?? "");
  const join = primary(t("online.join"), () => online.join(name.value));
  name.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && join.click());
  const state = html("p", { class: "flaw", role: "status" });
  function update() {
    const { current, trouble } = online;
    join.disabled = Boolean(current);
    name.disabled = Boolean(current);
    if (current) write(state, t(trouble ? `online.trouble.${trouble}` : "online.connecting"));
  }
  online.on("change", update, signal);
  update();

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
function failureScreen({ t, back }, { failure }) {
  if (!failure) return [];
  const { key, values, retry } = failure;
  const canReload = key === "online.failed.version";
  return [
    heading(t("online"), (canReload || retry ? button : primary)(t("back"), back)),
    html("p", { class: "flaw", role: "alert" }, t(key, values)),
    retry && primary(t("online.retry"), retry),
    canReload && primary(t("online.reload"), () => location.reload()),
  ];
}
