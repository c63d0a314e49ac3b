// The screens before two players have met.

/** @import { Online } from "./online.js" */
/** @import { Seat } from "./seat.js" */

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { parseOption } from "../../core/options.js";
import { About, Back, Heading } from "../../game/views/menus/parts.jsx";
import { Thumbnail } from "../../game/views/thumbnail.jsx";
import { useUi } from "../../game/views/ui.js";
import { Button, Field, News, Primary, Select } from "../../shared/ui/parts.jsx";
import { QrCode } from "../../shared/ui/qr-code.jsx";
import { watch } from "../../shared/ui/watch.js";
import { canShare, copyText, share } from "../../shared/util/transfer.js";
import { ConnectionTest } from "./connection-test.jsx";
import { loadHabits } from "./habits.js";
import { MODES } from "./protocol.js";

const POINTS = [1, 3, 5, 7, 9, 11, 15, 21];

/** @param {{ online: Online }} props */
export function Lobby({ online }) {
  const { t } = useUi();
  watch(online);
  if (online.failure) return <Failure failure={online.failure} />;
  const seat = online.current?.seat;
  if (online.acceptPublicServers) return <Notice onAccept={online.acceptPublicServers} />;
  return (
    <>
      <Heading title={t("online")}>
        <Back />
      </Heading>
      {seat?.side === "left" ? <Invite online={online} seat={seat} /> : <Join online={online} />}
      <ConnectionTest servers={online.servers} />
      <About>{t(online.servers.arePublic ? "online.privacy.public" : "online.privacy.own")}</About>
    </>
  );
}

/** No public server is contacted before this has been read. @param {{ onAccept: () => void }} props */
function Notice({ onAccept }) {
  const { t } = useUi();
  return (
    <>
      <Heading title={t("online")}>
        <Back />
      </Heading>
      <p>{t("online.privacy.public")}</p>
      <Primary onClick={onAccept}>{t("online.inviteAgain")}</Primary>
    </>
  );
}

/** The text in it is the player's own, so that tidying it does not move the caret. @param {{ initial: string, disabled?: boolean, onName: (name: string) => void, onEnter?: () => void }} props */
function NameField({ initial, disabled, onName, onEnter }) {
  const { t } = useUi();
  const firstName = useRef(initial);
  /** @param {KeyboardEvent} event */
  function submit(event) {
    if (event.key === "Enter" && !event.isComposing) onEnter?.();
  }
  return (
    <Field label={t("online.name")}>
      <input
        type="text"
        defaultValue={firstName.current}
        maxLength={24}
        autocomplete="nickname"
        disabled={disabled}
        onKeyDown={submit}
        onInput={(event) => onName(event.currentTarget.value)}
      />
    </Field>
  );
}

/** @param {{ online: Online, seat: Seat }} props */
function Invite({ online, seat: { setup } }) {
  const { t, notify } = useUi();
  watch(online);
  const { link, trouble } = online;
  const linkField = useRef(/** @type {HTMLInputElement | null} */ (null));
  const lengths = [...new Set([...POINTS, setup.points])].sort((a, b) => a - b);

  async function copy() {
    if (await copyText(link)) notify(t("linkCopied"));
    else linkField.current?.focus();
  }
  async function shareLink() {
    if (!(await share({ url: link }))) copy();
  }

  return (
    <div class="feature">
      <div class="words">
        <fieldset class="segments" aria-label={t("mode")}>
          {MODES.map((mode) => (
            <Button key={mode} aria-pressed={mode === setup.mode} onClick={() => online.choose({ mode })}>
              {t(`mode.${mode}`)}
            </Button>
          ))}
        </fieldset>
        <Field label={t("length")}>
          <Select
            choices={lengths.map((points) => [points, t("firstTo", { points })])}
            value={setup.points}
            onChoose={(points) => online.choose({ points: Number(points) })}
          />
        </Field>
        <NameField
          initial={setup.leftName}
          onName={(name) => online.choose({ leftName: parseOption("leftName", name) })}
        />
        <Field label={t("online.link")}>
          <input ref={linkField} type="text" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </Field>
        <div class="segments">
          <Primary onClick={copy}>{t("online.copy")}</Primary>
          {canShare() && <Button onClick={shareLink}>{t("online.share")}</Button>}
        </div>
        <News>{t(trouble && trouble !== "nobody" ? `online.trouble.${trouble}` : "online.waiting")}</News>
      </div>
      <QrCode text={link} label={t("online.qr")} />
    </div>
  );
}

/** @param {{ online: Online }} props */
function Join({ online }) {
  const { t } = useUi();
  watch(online);
  const { current, trouble, invitation } = online;
  const choices = invitation?.choices;
  const name = useSignal(current?.seat.setup.rightName ?? loadHabits().name ?? "");
  const join = () => online.join(name.value);
  /** @param {string} typed */
  function rename(typed) {
    name.value = typed;
  }
  return (
    <div class="feature">
      <div class="words">
        <b class="name">{invitation?.name ? t("online.invitedBy", { name: invitation.name }) : t("online.invited")}</b>
        {choices && <p>{`${t(`mode.${choices.mode}`)} · ${t("firstTo", choices)}`}</p>}
        <About>{choices && t(`mode.${choices.mode}.about`)}</About>
        <NameField initial={name.peek()} disabled={Boolean(current)} onName={rename} onEnter={join} />
        <Primary disabled={Boolean(current)} onClick={join}>
          {t("online.join")}
        </Primary>
        <News>{current && t(trouble ? `online.trouble.${trouble}` : "online.connecting")}</News>
      </div>
      {choices && (
        <div class="picture">
          <Thumbnail options={{ mode: choices.mode, right: "tactician", debug: false }} />
        </div>
      )}
    </div>
  );
}

/** @param {{ failure: NonNullable<Online["failure"]> }} props */
function Failure({ failure: { key, detail, retry } }) {
  const { t } = useUi();
  return (
    <>
      <Heading title={t("online")}>
        <Back />
      </Heading>
      <p class="news" role="alert">
        {t(key)}
      </p>
      {retry && <Primary onClick={retry}>{t("online.retry")}</Primary>}
      {key === "online.failed.version" && <Primary onClick={() => location.reload()}>{t("online.reload")}</Primary>}
      {detail && (
        <p class="about">
          {t("online.forOwner")} <span lang="en">{detail}</span>
        </p>
      )}
    </>
  );
}
