// The ladder's screen: the rungs, and the flaw of the one that is chosen.

/** @import { Ladder, Rung } from "./ladder.js" */
/** @import { Star } from "./stars.js" */

import { modeOf, opponentOf } from "../../core/catalogue.js";
import { PowerHelp } from "../../game/views/menus/help.jsx";
import { About, Back, Heading } from "../../game/views/menus/parts.jsx";
import { useUi } from "../../game/views/ui.js";
import { keyFor, steeringKeys, titleOf } from "../../game/views/wording.js";
import { Button, classes, Face, Primary } from "../../shared/ui/parts.jsx";
import { Answer } from "./answer.jsx";
import { flawKey, isBeaten, isRungOpen, RUNGS } from "./ladder.js";
import { STARS, storedStars } from "./stars.js";

/** @param {{ rung: Rung }} props */
export const RungFace = ({ rung }) => <Face rows={opponentOf(rung.options.right)?.face ?? []} />;

/** The three stars with their names. @param {{ earned: Star[], fresh?: Star[] }} props */
export function StarList({ earned, fresh = [] }) {
  const { t } = useUi();
  return (
    <div class="stars">
      {STARS.map((star) => {
        const name = t(`star.${star}`);
        const isEarned = earned.includes(star);
        return (
          <span
            key={star}
            class={classes({ earned: isEarned, fresh: fresh.includes(star) })}
            role="img"
            aria-label={t(isEarned ? "star.earned" : "star.missing", { name })}
          >
            <b>{isEarned ? "★" : "☆"}</b> {name}
          </span>
        );
      })}
    </div>
  );
}

/** What is wrong with a rung's opponent, and how to use that. @param {{ rung: Rung }} props */
export function Flaw({ rung }) {
  const { t } = useUi();
  return (
    <>
      <p class="news">{t(flawKey(rung))}</p>
      <How rung={rung} />
    </>
  );
}

/** Returns the way to start a rung's practice, if the page has any. @param {Ladder} ladder */
export function usePractice(ladder) {
  const practise = useUi().plugins.find((plugin) => plugin.practise)?.practise;
  if (!practise) return undefined;
  return (/** @type {Rung} */ rung) => {
    ladder.notePractice(rung);
    practise({ index: RUNGS.indexOf(rung), How: () => <How rung={rung} />, play: () => ladder.play(rung, true) });
  };
}

/** How to make a rung's shot with the device in hand. @param {{ rung: Rung }} props */
function How({ rung }) {
  const ui = useUi();
  const { t, hands } = ui;
  const values = { keys: steeringKeys(ui), pause: keyFor(ui, "pause") };
  const isSpun = modeOf(rung.options.mode).hasSpin;
  const how = isSpun
    ? [t(`how.spin.${hands.device}`, values), t("how.spin")]
    : [t(`hint.${hands.device}`, values), t("how.angle")];
  if (rung.shot === "corner" || rung.shot === "far") how.push(t("how.aim"));
  return <p class="how">{how.join(" ")}</p>;
}

/** @param {{ ladder: Ladder }} props */
export function LadderScreen({ ladder }) {
  const { t, session, navigation } = useUi();
  const asked = RUNGS.find(({ id }) => id === navigation.detail.text);
  const rung = asked ?? RUNGS.find((rung) => !isBeaten(rung)) ?? RUNGS[RUNGS.length - 1];
  const index = RUNGS.indexOf(rung);
  const isOpen = isRungOpen(index);
  const { mode, points, right } = rung.options;
  const practise = usePractice(ladder);
  return (
    <>
      <Heading title={t("ladder")}>
        <Back />
        <Primary disabled={!isOpen} onClick={() => ladder.play(rung, true)}>
          {t("play")}
        </Primary>
      </Heading>
      <div class="split">
        <div class="feature">
          <div class="picture">
            <Answer rung={rung} />
          </div>
          <div class="words">
            <b class="name">{t("ladder.rung", { number: index + 1, name: titleOf(right) })}</b>
            <About>{`${t(`mode.${mode}`)} · ${t("firstTo", { points })}`}</About>
            <Flaw rung={rung} />
            {isOpen ? <StarList earned={storedStars(rung.id)} /> : <About>{t("ladder.locked")}</About>}
            <About>{session.speed < 1 && t("ladder.slow")}</About>
            <About>{session.overlays.has("landing") && t("ladder.guided")}</About>
            {practise && (
              <Button disabled={!isOpen} onClick={() => practise(rung)}>
                {t("practice")}
              </Button>
            )}
            <Button disabled={!isOpen} onClick={() => ladder.play(rung, false)}>
              {t("ladder.blind")}
            </Button>
          </div>
        </div>
        <div class="rungs">
          {RUNGS.map((each) => (
            <Step key={each.id} rung={each} isChosen={each === rung} />
          ))}
        </div>
      </div>
      {modeOf(mode).hasItems && <PowerHelp />}
    </>
  );
}

/** @param {{ rung: Rung, isChosen: boolean }} props */
function Step({ rung, isChosen }) {
  const { t, navigation } = useUi();
  const index = RUNGS.indexOf(rung);
  const stars = storedStars(rung.id).length;
  const { mode, difficulty } = rung.options;

  /** On a phone the rung's card is above the list, and out of sight. @param {{ currentTarget: Element }} event */
  function choose({ currentTarget }) {
    navigation.show("ladder", { text: rung.id });
    currentTarget.closest(".menu")?.scrollTo(0, 0);
  }

  return (
    <Button class={classes({ rung: true, locked: !isRungOpen(index) })} aria-pressed={isChosen} onClick={choose}>
      <b>{index + 1}</b>
      <RungFace rung={rung} />
      <span>
        {titleOf(rung.options.right)}{" "}
        <small>{`${t(`mode.${mode}`)}${Number(difficulty) ? ` · ${t("level")} ${difficulty}` : ""}`}</small>
      </span>
      {isRungOpen(index) ? (
        <i class="tally" role="img" aria-label={t("ladder.total", { stars, max: STARS.length })}>
          {"★".repeat(stars).padEnd(STARS.length, "☆")}
        </i>
      ) : (
        <small>{t("ladder.lockedShort")}</small>
      )}
    </Button>
  );
}
