// Challenge a friend: names an AI, and gives the link that plays it.

/** @import { Ai } from "../ai/ai.js" */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../ai/ai.js";
import { toPlayFragment } from "../ai/link.js";
import { faceOf } from "../core/seat.js";
import { Button, Face, Field, News, Primary } from "../shared/ui/parts.jsx";
import { MAX_QR_LENGTH, QrCode } from "../shared/ui/qr-code.jsx";
import { messageOf } from "../shared/util/text.js";
import { canShare, copyText, share } from "../shared/util/transfer.js";
import { Dialog } from "./parts.jsx";

/** The core must have loaded. @param {{ ai: Ai, warning?: string, onClose: () => void }} props */
export function ChallengeDialog({ ai, warning, onClose }) {
  const name = useSignal(ai.name);
  const link = useSignal("");
  const news = useSignal("");

  useLayoutEffect(() => {
    const typed = name.value;
    async function makeLink() {
      try {
        const fragment = await toPlayFragment({ ...ai, name: typed.trim() });
        // Another letter may have been typed meanwhile.
        if (typed === name.value) link.value = new URL(`./${fragment}`, location.href).href;
      } catch (error) {
        news.value = messageOf(error);
      }
    }
    link.value = "";
    if (typed.trim()) makeLink();
  }, [name.value]);

  /** @param {{ currentTarget: HTMLInputElement }} event */
  function rename({ currentTarget }) {
    name.value = currentTarget.value;
  }

  return (
    <Dialog title="Challenge a friend" onClose={onClose}>
      <div class="row">
        <Face rows={faceOf(ai)} />
        <p class="about grow">
          Whoever opens the link plays your AI. All of it is in the link, and nothing is uploaded.
        </p>
      </div>
      {warning && <p class="news">{warning}</p>}
      <Field label="Its name">
        <input type="text" value={name.value} maxLength={MAX_NAME_LENGTH} autofocus onInput={rename} />
      </Field>
      {link.value && <LinkField label="Link" link={link.value} />}
      <News>{news.value}</News>
      {link.value && link.value.length <= MAX_QR_LENGTH && <QrCode text={link.value} label="QR code of the link" />}
    </Dialog>
  );
}

/** @param {{ label: string, link: string }} props */
export function LinkField({ label, link }) {
  const news = useSignal("");
  async function copy() {
    news.value = (await copyText(link))
      ? "Link copied."
      : "The browser refused. Select the link, and copy it yourself.";
  }
  return (
    <>
      <Field label={label}>
        <input type="text" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </Field>
      <div class="row">
        <Primary onClick={copy}>Copy link</Primary>
        {canShare() && <Button onClick={() => share({ url: link })}>Share</Button>}
        <output>{news.value}</output>
      </div>
    </>
  );
}
