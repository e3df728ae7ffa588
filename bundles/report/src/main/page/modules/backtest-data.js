// A backtest's days, wealth, drawdown and weights.
import { createRange, decodeArray, findMinIndex } from "report/arrays.js";
import { data, findWeightsTable, toNumbers } from "report/data.js";

const ISO_DATE = /^\d{4}-\d\d-\d\d/;
const FLOAT32_DIGITS = 7;
const backtestsByGroup = new Map();

/** Parses a date as UTC unless it has an offset, so that the page is the same in every time zone. */
function parseDate(label) {
  if (!ISO_DATE.test(label)) return NaN;
  const text = label.replace(" ", "T");
  return Date.parse(/T[\d:.]+$/.test(text) ? `${text}Z` : text);
}

class Backtest {
  #cells;

  constructor(group) {
    this.group = group;
    this.table = findWeightsTable(group);
    // The last row holds the next weights, and is not a day.
    const [decided, held] = data.labelColumns[this.table.labelsIndex];
    this.dates = held.slice(0, -1);
    this.startDate = decided[0];
    const times = this.dates.map(parseDate);
    this.isDated = times.every(Number.isFinite);
    this.xs = this.isDated ? times : this.dates.map((label, i) => Number(/\d+$/.exec(label)?.[0] ?? i + 1));
    this.assets = this.table.columns.slice(3);
    this.wealths = toNumbers(this.table.wealth).slice(0, -1);
    let peak = 1;
    this.drawdowns = this.wealths.map((wealth) => wealth / (peak = Math.max(peak, wealth)) - 1);
  }

  get hasWeights() {
    return this.table.cells !== undefined;
  }

  getWeight(dayIndex, assetIndex) {
    this.#cells ??= decodeArray(this.table.cells, Float32Array);
    return this.#cells[dayIndex * this.assets.length + assetIndex];
  }

  /** Returns a day's weights without the digits that float32 adds. */
  listWeights(dayIndex) {
    return this.assets.map((_, asset) => Number(this.getWeight(dayIndex, asset).toPrecision(FLOAT32_DIGITS)));
  }

  listDayIndices([from, to]) {
    return createRange(this.xs.length).filter((i) => this.xs[i] >= from && this.xs[i] <= to);
  }

  /** Returns the asset indices by descending mean weight. */
  rankAssets() {
    const totals = new Float64Array(this.assets.length);
    for (let day = 0; day < this.xs.length; day++) {
      for (let asset = 0; asset < totals.length; asset++) totals[asset] += this.getWeight(day, asset);
    }
    return createRange(totals.length).sort((a, b) => totals[b] - totals[a]);
  }

  /** Returns the worst drawdown, and the dates of its peak, its trough and any recovery. */
  findWorstDrawdown() {
    const trough = findMinIndex(this.drawdowns.length, (i) => this.drawdowns[i]);
    return {
      depth: -this.drawdowns[trough],
      peakDate: this.dates[this.drawdowns.lastIndexOf(0, trough)] ?? this.startDate,
      troughDate: this.dates[trough],
      recoveryDate: this.dates[this.drawdowns.indexOf(0, trough)],
    };
  }
}

/** Returns the backtests among some groups that played at least one day. */
export function listBacktests(groups) {
  return groups.filter((group) => findWeightsTable(group)?.rowCount > 1).map((group) => {
    if (!backtestsByGroup.has(group)) backtestsByGroup.set(group, new Backtest(group));
    return backtestsByGroup.get(group);
  });
}
