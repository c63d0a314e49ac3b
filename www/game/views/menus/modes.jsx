// The screen for choosing a mode, who plays each side, how well, and for how long.

/** @import { ComponentChildren } from "preact" */
/** @import { Side } from "../../../../types/core.js" */

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { catalogue, modeOf, opponentOf } from "../../../core/catalogue.js";
import { faceOf, isOwnAi, seatFromOption } from "../../../core/seat.js";
import { Button, Face, Primary } from "../../../shared/ui/parts.jsx";
import { Slot } from "../slot.jsx";
import { Thumbnail } from "../thumbnail.jsx";
import { useUi } from "../ui.js";
import { Difficulty } from "./difficulty.jsx";
import { Back, Heading, Section } from "./parts.jsx";
import { BY_STRENGTH, Strength } from "./strength.jsx";
import { chosenName } from "./title.jsx";

/** The points of a short match, which takes about two minutes. */
const SHORT = 3;
/** Letters that are typed within this many milliseconds of each other spell one name. */
const TYPING_GAP = 1000;

export function Modes() {
  const ui = useUi();
  const { t, session, settings } = ui;
  const { mode, points } = settings.values;
  const tab = useSignal(/** @type {Side} */ ("right"));
  const { sides } = session.lineup;
  const side = sides.includes(tab.value) ? tab.value : "left";
  const fullLength = modeOf(mode).points;

  /** @param {Side} each */
  function sideTab(each) {
    const choose = () => {
      tab.value = each;
    };
    return (
      <Button key={each} aria-pressed={each === side} onClick={choose}>
        {t("seat", { side: t(`side.${each}`), name: chosenName(ui, each) || t("human") })}
      </Button>
    );
  }

  return (
    <>
      <Heading title={t("modes")}>
        <Back />
        <Primary onClick={() => session.start()}>{t("play")}</Primary>
      </Heading>
      <Section label={t("mode")}>
        <Cards>
          {catalogue.modes.map(({ name, points }) => (
            <Button
              key={name}
              class="choice"
              aria-pressed={name === mode}
              onClick={() => settings.choose("mode", name)}
            >
              <Thumbnail options={{ mode: name, right: "tactician" }} />
              <b>{t(`mode.${name}`)}</b>
              <span>{t(`mode.${name}.about`)}</span>
              <small>{points ? t("firstTo", { points }) : t("oneMiss")}</small>
            </Button>
          ))}
        </Cards>
      </Section>
      <Section label={t("players")}>
        <div class="segments">{sides.map(sideTab)}</div>
        <Players side={side} />
      </Section>
      <Difficulty />
      {fullLength && (
        <Section label={t("length")}>
          <div class="segments">
            <Button aria-pressed={points === SHORT} onClick={() => settings.choose("points", SHORT)}>
              {t("length.short", { points: SHORT })}
            </Button>
            <Button
              aria-pressed={(points ?? fullLength) === fullLength}
              onClick={() => settings.choose("points", null)}
            >
              {t("length.full", { points: fullLength })}
            </Button>
          </div>
        </Section>
      )}
      <Slot name="setup" />
    </>
  );
}

/** @param {{ side: Side }} props */
function Players({ side }) {
  const { t, session } = useUi();
  const { lineup } = session;
  // No choice here could unseat what the host's script has seated.
  if (lineup.byHost[side]) return null;
  const seat = lineup.seats[side];
  const chosen = isOwnAi(seat) ? undefined : (opponentOf(seat.opponent ?? "")?.name ?? "human");
  const choose = (/** @type {string} */ name) => lineup.choose(side, seatFromOption(name));
  const pagesOwn = seat.network && !lineup.own[side] ? seat : lineup.replaced[side];

  return (
    <Cards>
      {pagesOwn && (
        <Button class="choice" aria-pressed={pagesOwn === seat} onClick={() => lineup.choose(side, pagesOwn)}>
          <Face rows={faceOf(pagesOwn)} />
          <b>{pagesOwn.name || t("network")}</b>
        </Button>
      )}
      <Button class="choice" aria-pressed={chosen === "human"} onClick={() => choose("human")}>
        <b>{t("human")}</b>
        <span>{t("human.about")}</span>
      </Button>
      {BY_STRENGTH.map(({ name, title, face, about, strength }) => (
        <Button key={name} class="choice" aria-pressed={chosen === name} onClick={() => choose(name)}>
          <Face rows={face} />
          <b>{title}</b>
          <span>{t(`opponent.${name}`, {}, about)}</span>
          <Strength strength={strength} />
        </Button>
      ))}
      <Slot name="players" side={side} />
    </Cards>
  );
}

/** Typing the start of a card's name chooses it, as in a list. @param {{ children: ComponentChildren }} props */
function Cards({ children }) {
  const typing = useRef({ letters: "", time: 0 });

  /** @param {KeyboardEvent & { currentTarget: HTMLElement }} event */
  function type(event) {
    if (!/^\p{L}$/u.test(event.key) || event.ctrlKey || event.altKey || event.metaKey) return;
    event.stopPropagation();
    const earlier = event.timeStamp - typing.current.time < TYPING_GAP ? typing.current.letters : "";
    const letters = earlier + event.key.toLowerCase();
    typing.current = { letters, time: event.timeStamp };
    const cards = [...event.currentTarget.querySelectorAll("button")];
    const card = cards.find(({ textContent }) => textContent?.toLowerCase().startsWith(letters));
    card?.focus();
    card?.click();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the buttons inside it
    <div class="choices" onKeyDown={type}>
      {children}
    </div>
  );
}
