// The choice between means and medians over seeds, which curves and sweeps share.
import { computeExtent } from "report/arrays.js";
import { toNumbers } from "report/data.js";
import { createSelect, createToggle } from "report/dom.js";

const MEAN = "mean, 95% interval";
const MEDIAN = "median, quartiles";
const MIN_LOG_SPREAD = 7;

export const createBandDefaults = (groups) => ({ statistic: groups.some((group) => group.showsMedian) ? MEDIAN : MEAN, showsBands: true });

export const usesMedian = (state) => state.statistic === MEDIAN;

export function createBandControls(groups, state, redraw) {
  return groups.some((group) => group.seedCount > 1)
    ? [createToggle("bands", state, "showsBands", redraw), createSelect("seeds", [MEAN, MEDIAN], state, "statistic", redraw)]
    : [];
}

/** Returns { ys, band } from arrays of statistics. Only `mean` is present where the seeds agree. */
export function applyStatistic({ mean, half, median = mean, q1, q3 }, state) {
  const ys = toNumbers(usesMedian(state) ? median : mean);
  if (!state.showsBands || !half?.some((width) => Number(width) > 0)) return { ys };
  if (usesMedian(state)) return { ys, band: { lows: toNumbers(q1), highs: toNumbers(q3), names: ["q1", "q3"], minLogRatio: 0 } };
  const computeEdge = (sign) => ys.map((y, i) => y + sign * Number(half[i]));
  return { ys, band: { lows: computeEdge(-1), highs: computeEdge(1), names: ["ci95-low", "ci95-high"], minLogRatio: 0.1 } };
}

/** Returns whether a log axis can show every value, and would show them better. */
export function suitsLogAxis(values) {
  const [min, max] = computeExtent(toNumbers(values).filter(Number.isFinite));
  return min > 0 && max > MIN_LOG_SPREAD * min;
}
