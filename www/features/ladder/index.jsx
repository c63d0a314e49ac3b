// The ladder, as a plugin.

/** @import { Tone } from "../../game/audio/tones.js" */
/** @import { Uses } from "../../game/views/needs.js" */
/** @import { Plugin } from "../../game/views/plugin.js" */

import { Over } from "../../game/views/menus/over.jsx";
import { About, Opener } from "../../game/views/menus/parts.jsx";
import { Paused } from "../../game/views/menus/paused.jsx";
import { useUi } from "../../game/views/ui.js";
import { titleOf, voidText } from "../../game/views/wording.js";
import { Primary } from "../../shared/ui/parts.jsx";
import styles from "./ladder.css?inline";
import { flawKey, isBeaten, Ladder, RUNGS } from "./ladder.js";
import { Flaw, LadderScreen, RungFace, StarList, usePractice } from "./ladder-screen.jsx";
import { watchNewcomer } from "./newcomer.js";
import { STARS, storedStars } from "./stars.js";

/** Each starts in silence, while the end of the match is still sounding. @type {Record<string, Tone["tune"]>} */
const TUNES = {
  star: [1.1, 0, 0, 0, 0, 0, 0, 0, 1047, 1319, 1568],
  rung: [1.5, 0, 0, 0, 0, 0, 523, 659, 784, 1047, 784, 1047],
  top: [2.6, 0, 0, 0, 0, 523, 523, 659, 784, 659, 784, 1047, 1319, 1047, 1568, 1568],
};

/** @type {(needs: Uses<"t" | "session" | "settings" | "tracker" | "navigation"> & { playTune: (tone: Tone) => void }) => Plugin} */
export function ladderFeature({ t, session, settings, tracker, navigation, playTune }) {
  const ladder = new Ladder({ session, tracker });
  const isNewcomer = watchNewcomer({ session, settings });
  function firstMatch() {
    const [rung] = RUNGS;
    const text = t("ladder.rung", { number: 1, name: titleOf(rung.options.right) });
    return isNewcomer() ? { text, start: () => ladder.play(rung, true) } : undefined;
  }
  tracker.on("void", (reason) => {
    if (ladder.rung) navigation.notify(voidText(t, "ladder.void", reason));
  });
  tracker.on("overlay", () => {
    if (ladder.rung && ladder.isBlind && !tracker.voidReason) navigation.notify(t("ladder.overlayUsed"));
  });
  tracker.on("guide", () => {
    if (ladder.rung && !tracker.voidReason) navigation.notify(t("ladder.guided"));
  });
  tracker.on("end", () => {
    const win = ladder.rung === RUNGS.at(-1) ? TUNES.top : TUNES.rung;
    const tune = ladder.newStars.includes("win") ? win : TUNES.star;
    if (ladder.newStars.length > 0) playTune({ tune, timbre: "bell" });
  });

  return {
    screens: {
      ladder: () => <LadderScreen ladder={ladder} />,
      "paused:rung": () => <Paused advice={ladder.rung && <Flaw rung={ladder.rung} />} />,
      "over:rung": () => <RungOver ladder={ladder} />,
    },
    slots: { title: TitleEntry, ending: Offer },
    styles,
    firstMatch,
    praise: () => (ladder.rung && ladder.hasUsedFlaw ? t(`praise.${ladder.rung.shot}`) : undefined),
  };
}

function TitleEntry() {
  const { t } = useUi();
  const stars = RUNGS.flatMap(({ id }) => storedStars(id)).length;
  const max = STARS.length * RUNGS.length;
  return (
    <Opener screen="ladder">
      {t("ladder")}
      {stars > 0 && (
        <small class="tally" role="img" aria-label={t("ladder.total", { stars, max })}>{` ★ ${stars}`}</small>
      )}
    </Opener>
  );
}

/** For someone who has yet to beat a rung. */
function Offer() {
  const { t, session } = useUi();
  const isNewcomer = session.purpose?.kind === "free" && !RUNGS.some(isBeaten);
  return isNewcomer ? <Opener screen="ladder">{t("ladder.try")}</Opener> : null;
}

/** @param {{ ladder: Ladder }} props */
function RungOver({ ladder }) {
  const { t, tracker, navigation } = useUi();
  const { rung, stars, newStars } = ladder;
  const practise = usePractice(ladder);
  if (!rung) return null;
  const above = RUNGS.at(RUNGS.indexOf(rung) + 1);
  const isWon = stars.length > 0;

  /** A rung that is new to the player opens with its practice. @param {import("./ladder.js").Rung} next */
  function goTo(next) {
    if (practise && ladder.needsPractice(next)) practise(next);
    else navigation.show("ladder", { text: next.id });
  }
  const onward = <Primary onClick={() => goTo(above ?? rung)}>{t(above ? "ladder.next" : "ladder")}</Primary>;
  const again = practise && ladder.needsPractice(rung) && (
    <Primary onClick={() => practise(rung)}>{t("practice")}</Primary>
  );
  const next = isWon ? onward : again;
  return (
    <Over next={next} headline={isWon && !above ? t("ladder.top") : undefined}>
      {tracker.voidReason ? (
        <About>{voidText(t, "ladder.void", tracker.voidReason)}</About>
      ) : (
        <StarList earned={stars} fresh={newStars} />
      )}
      {!isWon && !tracker.voidReason && <p class="news">{t(flawKey(rung))}</p>}
      {above && newStars.includes("win") && (
        <p class="opened">
          <RungFace rung={above} />
          {t("ladder.opened", { name: titleOf(above.options.right) })}
        </p>
      )}
      {isWon && !above && (
        <p class="parade">
          {RUNGS.map((each) => (
            <RungFace key={each.id} rung={each} />
          ))}
        </p>
      )}
    </Over>
  );
}
