// What shows during play: the countdown over the court, the connection's quality, and a request for a rematch.

/** @import { Online } from "./online.js" */

import { useUi } from "../../game/views/ui.js";
import { Drawing } from "../../shared/ui/parts.jsx";
import { watch } from "../../shared/ui/watch.js";
import { friendName } from "./screens.jsx";

/** Each bar, with the longest round trip in milliseconds that earns it. */
const BARS = [
  { path: "M0 6h3v4H0z", limit: Number.POSITIVE_INFINITY },
  { path: "M5 3h3v7H5z", limit: 180 },
  { path: "M10 0h3v10h-3z", limit: 80 },
];

/** @param {{ online: Online }} props */
export function Countdown({ online }) {
  const { t, pulse } = useUi();
  watch(online);
  const { current } = online;
  if (current) pulse.watchBeat();
  const toGo = current?.series?.progress?.countdown;
  if (!current || !toGo) return null;
  return (
    <div class="countdown" role="timer" aria-live="assertive">
      <b>{toGo}</b>
      <span>{t("online.side", { side: t(`side.${current.seat.side}`) })}</span>
    </div>
  );
}

/** @param {{ online: Online }} props */
export function Quality({ online }) {
  const { t, pulse } = useUi();
  watch(online);
  const { current } = online;
  if (!current) return null;
  pulse.watchBeat();
  if (current.series?.friend?.wantsRematch) {
    return (
      <b class="chip" role="status">
        {t("online.wantsRematch", { name: friendName(t, current) })}
      </b>
    );
  }
  const roundTrip = current.series?.progress?.roundTrip;
  if (roundTrip === undefined) return null;
  const path = BARS.filter(({ limit }) => roundTrip <= limit)
    .map((bar) => bar.path)
    .join("");
  const label = t("online.quality", { roundTrip });
  return (
    <span class="quality" role="img" title={label} aria-label={label}>
      <Drawing class="signal" size="13 10" path={path} />
      {`${roundTrip} ms`}
    </span>
  );
}
