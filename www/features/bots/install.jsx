// People's own AIs on the game's page, as a plugin.

/** @import { Side } from "../../../types/core.js" */
/** @import { Models, Uses } from "../../game/views/needs.js" */

import { faceOf } from "../../core/seat.js";
import { setupLink } from "../../game/views/links.js";
import { Over } from "../../game/views/menus/over.jsx";
import { About } from "../../game/views/menus/parts.jsx";
import { Title } from "../../game/views/menus/title.jsx";
import { useUi } from "../../game/views/ui.js";
import { resultOf } from "../../game/views/wording.js";
import { Button, Face, Link, Primary } from "../../shared/ui/parts.jsx";
import { watch } from "../../shared/ui/watch.js";
import { MyAis } from "./my-ais.js";

const STYLES = `
.portrait .face { width: min(6em, 20cqh); color: var(--accent); }
.mine { display: grid; grid-template-rows: 1fr auto; }
.choice.add { order: 1; border-style: dashed; }`;

/** @type {(models: Uses<"t" | "session" | "settings" | "navigation">, addPlugin: Models["addPlugin"], isEmbedded: boolean) => Promise<MyAis>} */
export async function installAis(models, addPlugin, isEmbedded) {
  const ais = new MyAis(models);
  if (!isEmbedded) await ais.load();
  addPlugin({
    screens: { start: () => <LinkTitle ais={ais} isEmbedded={isEmbedded} />, "over:ai": () => <AiOver ais={ais} /> },
    slots: { players: ({ side }) => <Cards ais={ais} side={side} /> },
    styles: STYLES,
  });
  return ais;
}

/** While the address names an AI, that is what the title offers. @param {{ ais: MyAis, isEmbedded: boolean }} props */
function LinkTitle({ ais, isEmbedded }) {
  const { t } = useUi();
  watch(ais);
  const { linked } = ais;
  if (!linked) return <Title />;
  const item = ais.find(linked);
  const isKept = Boolean(item && ais.isStored(item));
  return (
    <>
      <div class="portrait">
        <Face rows={faceOf(linked)} />
      </div>
      <p class="title">{linked.name}</p>
      <About>{`${t(linked.network ? "ai.network" : "ai.bot")} · ${t(`mode.${ais.linkedMode}`)}`}</About>
      <Primary onClick={() => ais.playLinked()}>{t("play")}</Primary>
      {!isEmbedded && (
        <div class="entries">
          <Button disabled={isKept} onClick={() => ais.keepLinked()}>
            {t(isKept ? "ai.kept" : "ai.keep")}
          </Button>
          <Button onClick={() => ais.closeLink()}>{t("menu")}</Button>
        </div>
      )}
    </>
  );
}

/** @param {{ ais: MyAis }} props */
function AiOver({ ais }) {
  const ui = useUi();
  const { t, sharing } = ui;
  const share = () => sharing.shareMatch(resultOf(ui).score, setupLink({ mode: ais.linkedMode }) + ais.linkedFragment);
  return (
    <Over onShare={share}>
      <a class="button" href={ais.linked?.network ? "learn.html" : "workshop.html"} target="_blank" rel="noopener">
        {t("ai.makeOwn")}
      </a>
    </Over>
  );
}

/** @param {{ ais: MyAis, side: Side }} props */
function Cards({ ais, side }) {
  const { t, win } = useUi();
  watch(ais);
  return (
    <>
      {ais.items.map((item) => {
        function remove() {
          if (win.confirm(t("ai.removeQuestion", item))) ais.discard(item);
        }
        return (
          <div key={item.id} class="mine">
            <Button class="choice" aria-pressed={ais.isChosen(side, item)} onClick={() => ais.choose(side, item)}>
              <Face rows={faceOf(item)} />
              <b>{item.name}</b>
              <span>{`${t("ai.mine")} · ${t(item.network ? "network" : "bot")}`}</span>
            </Button>
            <Link onClick={remove}>{t("ai.remove", item)}</Link>
          </div>
        );
      })}
    </>
  );
}
