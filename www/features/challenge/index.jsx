// Today's challenge, as a plugin: its screen, its calendar, and sharing a result.

/** @import { Translate } from "../../shared/messages/index.js" */
/** @import { Ui } from "../../game/views/context.js" */
/** @import { Uses } from "../../game/views/needs.js" */
/** @import { Plugin } from "../../game/views/plugin.js" */
/** @import { Run } from "./challenge.js" */

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { catalogue, opponentOf } from "../../core/catalogue.js";
import { challengeOf } from "../../core/contest.js";
import { toLinkText } from "../../core/link.js";
import { longestOf } from "../../game/session/best-point.js";
import { Over } from "../../game/views/menus/over.jsx";
import { About, Back, Heading, Opener } from "../../game/views/menus/parts.jsx";
import { Thumbnail } from "../../game/views/thumbnail.jsx";
import { useUi } from "../../game/views/ui.js";
import { titleOf, voidText } from "../../game/views/wording.js";
import { Button, classes, Primary } from "../../shared/ui/parts.jsx";
import { parameter } from "../../shared/util/address.js";
import { bestRun, bestScore, Challenge, loadRuns, streak } from "./challenge.js";
import { calendarDates, today } from "./dates.js";
import { followChallengeLinks } from "./link.js";
import { useToday } from "./use-today.js";

/** @type {(needs: Uses<"t" | "session" | "tracker" | "navigation" | "whenLoaded">) => Plugin} */
export function challengeFeature({ t, session, tracker, navigation, whenLoaded }) {
  const challenge = new Challenge({ session, tracker, navigation });
  tracker.on("void", (reason) => {
    if (session.purpose?.kind === "challenge") navigation.notify(voidText(t, "doesNotCount", reason));
  });
  return {
    screens: {
      challenge: () => <ChallengeScreen challenge={challenge} />,
      "over:challenge": () => <ChallengeOver challenge={challenge} />,
      "over:replay": () => <RunOver challenge={challenge} />,
    },
    openAddress: followChallengeLinks({ t, session, navigation, whenLoaded }, challenge),
    keepsAddress: () => parameter("challenge") !== undefined,
    slots: {
      title: () => <Opener screen="challenge">{t("challenge")}</Opener>,
      ending: () => challenge.run && <RunLink run={challenge.run} />,
    },
  };
}

/** @type {(t: Translate, date: string) => string} */
function setupOf(t, date) {
  const { mode, right } = challengeOf(date);
  return t("challenge.setup", { mode: t(`mode.${mode}`), name: titleOf(right) });
}

/** @type {(t: Translate, run: Run) => string} */
function outcomeText(t, { score, rallies }) {
  if (!rallies) return score.join("–");
  const [ours, theirs] = score;
  const points = rallies.map(({ scorer }) => (scorer === "left" ? "●" : "○")).join("");
  const values = { score: score.join("–"), points, hits: longestOf(rallies).hits };
  return t(ours > theirs ? "challenge.won" : "challenge.lost", values);
}

/** @param {string} date */
const linkTo = (date) => new URL(`?challenge=${date}`, location.href).href;

/** Two lines of plain text, and a short link. @type {(ui: Ui, run: Run) => void} */
function shareResult({ t, sharing }, run) {
  const title = t("challenge.title", { date: run.date, setup: setupOf(t, run.date) });
  const caveat = run.hadHelp ? ` ${t("challenge.assisted")}` : "";
  sharing.shareResult(`${title}\n${outcomeText(t, run)}${caveat}`, linkTo(run.date));
}

/** The run is far longer than the result, so it has a link of its own. @param {{ run: Run }} props */
function RunLink({ run: { date, replay } }) {
  const { t, sharing } = useUi();
  if (!replay) return null;
  return (
    <Button onClick={() => sharing.copy(`${linkTo(date)}#${toLinkText(replay)}`, t("linkCopied"))}>
      {t("challenge.copyRun")}
    </Button>
  );
}

/** @param {{ challenge: Challenge }} props */
function ChallengeScreen({ challenge }) {
  const ui = useUi();
  const { t, navigation } = ui;
  const todaysDate = useToday();
  const date = navigation.detail.text ?? todaysDate;
  const isToday = date === todaysDate;
  const areRunsLoaded = useSignal(false);
  useLayoutEffect(() => {
    loadRuns().then(() => {
      areRunsLoaded.value = true;
    });
  }, [areRunsLoaded]);
  const { mode, right, points, difficulty } = challengeOf(date);
  const best = areRunsLoaded.value && bestRun(date);
  const level = t("challenge.level", { level: difficulty, max: catalogue.maxLevel });
  return (
    <>
      <Heading title={t(isToday ? "challenge" : "challenge.dated")}>
        <Back />
        <Primary onClick={() => challenge.play(isToday ? today() : date)}>{t("play")}</Primary>
      </Heading>
      <div class="split">
        <div class="feature">
          <div class="picture">
            <Thumbnail options={{ mode, left: "linear", right }} />
          </div>
          <div class="words">
            <b class="name">{setupOf(t, date)}</b>
            <About>{`${date} · ${t("firstTo", { points })} · ${level}`}</About>
            <p class="news">{t(`opponent.${right}`, {}, opponentOf(right)?.about)}</p>
            <p>{t(isToday ? "challenge.about" : "challenge.past")}</p>
            {challenge.friendsRun?.date === date && (
              <Button onClick={() => challenge.watchFriendsRun()}>{t("challenge.watch")}</Button>
            )}
            {best && (
              <>
                <p class="news">{t("challenge.best", { score: best.score.join(" – ") })}</p>
                <Button onClick={() => shareResult(ui, best)}>{t("challenge.share")}</Button>
                <RunLink run={best} />
              </>
            )}
          </div>
        </div>
        <Calendar chosen={date} />
      </div>
    </>
  );
}

function Streak() {
  const { t } = useUi();
  const count = streak();
  return count > 0 ? <p class="tally">{t("challenge.streak", { count })}</p> : null;
}

/** @param {{ chosen: string }} props */
function Calendar({ chosen }) {
  const { app, navigation } = useUi();
  /** @type {(date: string, style: Intl.DateTimeFormatOptions) => string} */
  const format = (date, style) => new Date(date).toLocaleDateString(app.language, { ...style, timeZone: "UTC" });

  /** @param {string} date */
  function day(date) {
    const score = bestScore(date);
    const state = classes({ played: score, won: score && score[0] > score[1] });
    return (
      <Button
        key={date}
        class={state}
        title={format(date, { dateStyle: "full" })}
        aria-pressed={date === chosen}
        onClick={() => navigation.show("challenge", { text: date })}
      >
        <small>{format(date, { weekday: "short" })}</small>
        {Number(date.slice(-2))}
        <small>{score?.join("–")}</small>
      </Button>
    );
  }

  return (
    <div class="rungs">
      <Streak />
      <div class="calendar">
        {calendarDates()
          .filter((date) => date <= today())
          .map(day)}
      </div>
    </div>
  );
}

/** @param {{ challenge: Challenge }} props */
function ChallengeOver({ challenge: { run } }) {
  const ui = useUi();
  const { t, tracker } = ui;
  if (!run) return <Over />;
  const share = () => shareResult(ui, run);
  const [ours, theirs] = run.score;
  return (
    <Over next={ours > theirs && <Primary onClick={share}>{t("challenge.share")}</Primary>} onShare={share}>
      {tracker.voidReason ? <About>{voidText(t, "doesNotCount", tracker.voidReason)}</About> : <Streak />}
    </Over>
  );
}

/** The end of a friend's run offers the same challenge. @param {{ challenge: Challenge }} props */
function RunOver({ challenge }) {
  const { t, session } = useUi();
  const date = session.purpose?.id;
  return <Over next={date && <Primary onClick={() => challenge.play(date)}>{t("challenge.beat")}</Primary>} />;
}
