// Help, for the match that is being played, or else the one that Play would start.

/** @import { Side } from "../../../../types/core.js" */

import { catalogue, modeOf } from "../../../core/catalogue.js";
import { SIDES } from "../../../core/checks.js";
import { keyLabel } from "../../settings/keys.js";
import { ItemIcon } from "../item-icon.jsx";
import { useUi } from "../ui.js";
import { About, Done, Heading } from "./parts.jsx";

const MOVES = /** @type {const} */ (["up", "down"]);
const POWER_MOVES = /** @type {const} */ ([...MOVES, "sprint", "item 1", "item 2"]);
const SWITCHES = /** @type {const} */ (["pause", "predictions", "mute"]);

export function Help() {
  const { t, session, settings } = useUi();
  const mode = session.setup?.mode ?? settings.values.mode;
  const isPower = modeOf(mode).hasItems;
  const isTwoPlayers = session.setup
    ? session.people.length === 2
    : settings.values.left === "human" && settings.right === "human";
  return (
    <>
      <Heading title={t("help")}>
        <Done />
      </Heading>
      <p>
        <b>{t(`mode.${mode}`)}: </b>
        {t(`mode.${mode}.about`)}
      </p>
      <ul class="for-touch">
        <li>{t("help.touch")}</li>
        {isTwoPlayers && <li>{t("help.touchTwo")}</li>}
        {isPower && <li>{t("help.touchPower")}</li>}
        <li>{t("help.touchTools")}</li>
      </ul>
      <div class="for-keys">
        <KeyTable isPower={isPower} isTwoPlayers={isTwoPlayers} />
        <About>{t("help.steering")}</About>
        <About>{t("help.devices")}</About>
      </div>
      <b class="label">{t("help.court")}</b>
      <About>{t("help.court.predictions")}</About>
      <About>{t("help.court.score")}</About>
      <About>{t("help.court.units")}</About>
      <About>{t("help.court.inspector")}</About>
      {isPower && <PowerHelp />}
    </>
  );
}

export function PowerHelp() {
  const { t } = useUi();
  return (
    <>
      <b class="label">{t("help.items")}</b>
      <About>{t("help.court.power")}</About>
      <About>{t("help.items.about")}</About>
      <ul class="items">
        {catalogue.items.map(({ name }) => (
          <li key={name}>
            <ItemIcon name={name} />
            <span>
              <b>{t(`item.${name}`)} </b>
              {t(`item.${name}.about`)}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** A lone player may use either side's keys, so theirs are in one column. @param {{ isPower: boolean, isTwoPlayers: boolean }} props */
function KeyTable({ isPower, isTwoPlayers }) {
  const { t, session, settings } = useUi();
  const { keys } = settings.values;
  const columns = isTwoPlayers ? SIDES.map((side) => [side]) : [SIDES];
  const isWatching = session.match && session.people.length === 0;
  const moves = isPower ? POWER_MOVES : MOVES;

  /** @type {(name: string, cells: string[][]) => import("preact").VNode} */
  const row = (name, cells) => (
    <tr key={name}>
      <th scope="row">{name}</th>
      {cells.map((codes) => (
        <td key={codes.join()} colSpan={columns.length / cells.length}>
          {codes.map((code) => (
            <kbd key={code}>{keyLabel(t, code)}</kbd>
          ))}
        </td>
      ))}
    </tr>
  );
  /** @type {(move: string) => (sides: Side[]) => string[]} */
  const codesFor = (move) => (sides) => sides.flatMap((side) => keys[`${side} ${move}`]);

  return (
    <table>
      <tbody>
        {isTwoPlayers && (
          <tr>
            <td />
            {SIDES.map((side) => (
              <th key={side} scope="col">
                {t(`side.${side}`)}
              </th>
            ))}
          </tr>
        )}
        {!isWatching && moves.map((move) => row(t(`action.${move}`), columns.map(codesFor(move))))}
        {SWITCHES.map((name) => row(t(`action.${name}`), [keys[name]]))}
        {row(t("quit"), [["Esc"]])}
      </tbody>
    </table>
  );
}
