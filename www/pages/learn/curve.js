// The learning curves, with their key. Dragging along them picks a moment.

/** @import { Runs } from "./runs.js" */

import uPlot from "uplot";
import { catalogue } from "../../core/catalogue.js";
import { button, html, svg, write } from "../../ui/dom.js";
import { find, percent } from "../elements.js";

/** Each has its own dashes, so that colour is never needed. */
const STYLES = [
  { stroke: "#ffdd38", dash: [] },
  { stroke: "#6cb2ff", dash: [8, 4] },
  { stroke: "#33e0b4", dash: [2, 4] },
  { stroke: "#ff7a72", dash: [12, 4, 2, 4] },
  { stroke: "#b48cff", dash: [5, 8] },
  { stroke: "#ecedef", dash: [16, 4] },
];
const AXIS = {
  stroke: "#a4a8b1",
  font: "13px system-ui",
  labelFont: "13px system-ui",
  grid: { stroke: "#23252b", width: 1 },
  ticks: { show: false },
};
const MILLIONS_OF_TICKS = 12;

/** @param {Runs} runs */
export function createCurve(runs) {
  const holder = find("div", "#curve");
  const measure = find("select", "#measure");
  const slider = find("input", "#moment");
  const size = () => ({ width: holder.clientWidth, height: holder.clientHeight });

  /** The runs that are plotted, each in the style at its index: the latest ones, and the one on show. */
  function curves() {
    const trained = runs.list.filter((run) => !run.isFromFile);
    const latest = trained.slice(-STYLES.length);
    const shown = trained.find((run) => run === runs.shown);
    return shown && !latest.includes(shown) ? [shown, ...latest.slice(1)] : latest;
  }

  /** @param {uPlot} plot */
  function markMoment({ ctx, bbox, valToPos }) {
    if (!runs.moment || !curves().some((run) => run === runs.shown)) return;
    ctx.fillStyle = AXIS.stroke;
    ctx.fillRect(valToPos(runs.moment.ticks / 1e6, "x", true), bbox.top, devicePixelRatio, bbox.height);
  }
  const plot = new uPlot(
    {
      ...size(),
      legend: { show: false },
      cursor: { show: false },
      select: { show: false, left: 0, top: 0, width: 0, height: 0 },
      scales: { x: { time: false, range: [0, MILLIONS_OF_TICKS] }, y: { range: [0, 100] } },
      axes: [
        { ...AXIS, size: 26, label: "Millions of ticks of practice" },
        { ...AXIS, size: 40, label: () => `${measure.selectedOptions[0].text} (%)` },
      ],
      series: [{}, ...STYLES.map((style) => ({ ...style, width: 2, points: { show: false } }))],
      hooks: { draw: [markMoment] },
    },
    [[], ...STYLES.map(() => [])],
    holder,
  );
  new ResizeObserver(() => plot.setSize(size())).observe(holder);

  /** @param {PointerEvent} event */
  function drag({ clientX }) {
    const ticks = 1e6 * plot.posToVal(clientX - plot.over.getBoundingClientRect().left, "x");
    if (runs.shown) runs.show(runs.shown, Math.round(ticks / (runs.shown.moments[1]?.ticks ?? 1)));
  }
  holder.addEventListener("pointerdown", (event) => {
    holder.setPointerCapture(event.pointerId);
    // A finger may only be scrolling past.
    if (event.pointerType !== "touch") drag(event);
  });
  holder.addEventListener("pointermove", (event) => holder.hasPointerCapture(event.pointerId) && drag(event));
  slider.addEventListener("input", () => runs.shown && runs.show(runs.shown, slider.valueAsNumber));

  /** The ids of the runs in the key, and of those with a curve. The key is built again only when they change. */
  let listed = "";
  const key = find("ul", "#runs");

  /** @param {Runs["list"][number]} run */
  function entry(run) {
    const style = STYLES[curves().indexOf(run)];
    const line = style && svg("path", { d: "M0 2h28", stroke: style.stroke, "stroke-dasharray": style.dash.join(" ") });
    const sample = line && svg("svg", { viewBox: "0 0 28 4", "aria-hidden": "true" }, line);
    const name = `${run.number}. ${run.label}`;
    function remove() {
      if (confirm(`Remove run ${name}, with its networks?`)) runs.remove(run);
    }
    const choose = button([sample, name], () => runs.show(run), { class: "run" });
    return html("li", {}, choose, button("×", remove, { "aria-label": `Remove run ${run.number}` }));
  }

  function update() {
    const { shown, moment, index } = runs;
    const name = /** @type {"won" | "returned"} */ (measure.value);
    const [longest] = curves().sort((a, b) => b.moments.length - a.moments.length);
    const moments = longest?.moments ?? [];
    const series = STYLES.map((_, slot) => {
      const run = curves()[slot];
      return moments.map((_, index) => (run?.moments[index] ? 100 * run.moments[index][name] : null));
    });
    plot.setData([moments.map(({ ticks }) => ticks / 1e6), ...series]);

    const toList = [...runs.list, ...curves()].map(({ id }) => id).join();
    if (listed !== toList) key.replaceChildren(...runs.list.map(entry));
    listed = toList;
    for (const [place, choice] of [...key.querySelectorAll(".run")].entries())
      choice.setAttribute("aria-pressed", `${runs.list[place] === shown}`);
    if (!shown || !moment) return;
    Object.assign(slider, { max: shown.moments.length - 1, value: index, disabled: shown.moments.length === 1 });
    const hours = moment.ticks / catalogue.ticksPerSecond / 3600;
    const when = shown.isFromFile
      ? "From its file"
      : index === 0
        ? "Untrained"
        : `After ${(moment.ticks / 1e6).toFixed(1)} million ticks (${hours.toFixed(1)} hours of play)`;
    slider.ariaValueText = when;
    write(
      find("p", "#reading"),
      `${when}, it returns ${percent(moment.returned)} of balls and wins ${percent(moment.won)} of points.`,
    );
  }
  runs.on("change", update);
  measure.addEventListener("change", update);
}
