// Axis ranges and ticks. The page computes them itself, so that margins and aspect ratios are known before drawing.
import { createRange } from "report/arrays.js";
import { formatNumber } from "report/format.js";
import { FONT_FAMILY } from "report/styles.js";

export const DAY_MILLISECONDS = 86_400_000;
const TICK_DIGITS = 12;

/** Returns the smallest of 1, 2 and 5 times a power of ten that is at least `minStep`. */
function roundStep(minStep) {
  const power = 10 ** Math.floor(Math.log10(minStep));
  return power * [1, 2, 5, 10].find((factor) => factor * power >= minStep * (1 - 1e-9));
}

function listMultiples(min, max, step) {
  const first = Math.ceil(min / step - 1e-9);
  return createRange(Math.floor(max / step + 1e-9) - first + 1).map((i) => Number(((first + i) * step).toPrecision(15)));
}

function listLogTicks(min, max, maxCount) {
  const [low, high] = [Math.log10(min), Math.log10(max)];
  if (high - low < 0.8) return listMultiples(min, max, roundStep((max - min) / maxCount));
  const exponents = listMultiples(Math.floor(low), high, Math.max(1, roundStep((high - low) / maxCount)));
  const mantissas = [[1, 2, 5], [1, 3]].find(({ length }) => (high - low) * length <= maxCount + 1) ?? [1];
  return exponents.flatMap((exponent) => mantissas.map((mantissa) => Number(`${mantissa}e${exponent}`)))
    .filter((tick) => tick >= min && tick <= max);
}

function createDateTicks(min, max, maxCount) {
  const minDays = (max - min) / DAY_MILLISECONDS / maxCount;
  const sliceIsoDate = (start, end) => (time) => new Date(time).toISOString().slice(start, end).replace("T", " ");
  if (minDays < 0.4) {
    const minutes = [1, 5, 15, 30, 60, 180, 360, 720].find((count) => count >= minDays * 1440);
    return { ticks: listMultiples(min, max, minutes * 60_000), formatTick: sliceIsoDate(5, 16) };
  }
  if (minDays < 14) {
    const days = [1, 2, 7, 14, 21].find((count) => count >= 1.3 * minDays);
    return { ticks: listMultiples(min, max, days * DAY_MILLISECONDS), formatTick: sliceIsoDate(0, 10) };
  }
  const months = [1, 2, 3, 6, 12].find((count) => count * 30.5 >= minDays) ?? 12 * roundStep(minDays / 365);
  const countMonths = (time) => 12 * (new Date(time).getUTCFullYear() - 2000) + new Date(time).getUTCMonth();
  const ticks = listMultiples(countMonths(min), countMonths(max), months).map((month) => Date.UTC(2000, month));
  return { ticks: ticks.filter((tick) => tick >= min), formatTick: sliceIsoDate(0, months < 12 ? 7 : 4) };
}

/** Widens an extent at each end by `padding` times its length. An empty or degenerate extent gets a default length. */
export function padExtent([min, max], { isLog, isDate, padding: fraction = 0.04 } = {}) {
  if (min > max) return isLog ? [1, 10] : [0, 1];
  if (isDate && min === max) return [min - DAY_MILLISECONDS, max + DAY_MILLISECONDS];
  if (max - min <= 1e-11 * Math.abs(max)) {
    return isLog ? [min / 2, max * 2] : [min - (Math.abs(min) / 10 || 1), max + (Math.abs(max) / 10 || 1)];
  }
  if (isLog) {
    const factor = Math.exp(fraction * (Math.log(max) - Math.log(min)));
    return [min / factor || min, Math.min(max * factor, Number.MAX_VALUE)];
  }
  const padding = fraction * (max - min);
  return [min === 0 ? 0 : min - padding, max === 0 ? 0 : max + padding];
}

/** Adds a range and about `maxCount` ticks to an axis, which may set isLog, isDate, isInteger and isPercent. */
export function createScale(axis, [min, max], maxCount) {
  if (axis.isDate) return { ...axis, min, max, ...createDateTicks(min, max, maxCount) };
  const step = Math.max(roundStep((max - min) / maxCount), axis.isInteger ? 1 : 0);
  const ticks = axis.isLog ? listLogTicks(min, max, maxCount) : listMultiples(min, max, step);
  const usesExponents = ticks.some((tick) => formatNumber(tick).includes("e"));
  const formatTick = (tick) => {
    if (axis.isPercent) return `${formatNumber(100 * tick, TICK_DIGITS)}%`;
    return usesExponents && tick !== 0 && tick !== 1 ? tick.toExponential().replace("e+", "e") : formatNumber(tick, TICK_DIGITS);
  };
  return { ...axis, min, max, ticks, formatTick };
}

/** Returns the position of a value along a scale, from 0 to 1. */
export function toFraction({ min, max, isLog }, value) {
  const transform = isLog ? Math.log : Number;
  return (transform(value) - transform(min)) / (transform(max) - transform(min));
}

export function toAxisOption(scale, nameGap, { theme, fontSize }) {
  const textStyle = { color: theme.text, fontSize, fontFamily: FONT_FAMILY };
  return {
    type: scale.isLog ? "log" : "value", min: scale.min, max: scale.max,
    name: scale.name, nameLocation: "middle", nameGap, nameMoveOverlap: false, nameTextStyle: textStyle,
    axisLine: { show: true, onZero: false, lineStyle: { color: theme.text } },
    axisTick: { show: true, length: 4, customValues: scale.ticks },
    axisLabel: { ...textStyle, margin: 7, customValues: scale.ticks, formatter: scale.formatTick, hideOverlap: true },
    splitLine: { show: true, customValues: scale.ticks, lineStyle: { color: theme.gridLine } },
  };
}
