// Wealth, drawdown and weights over time. Dated and undated backtests have separate figures.
import { computeExtent, computeSum, createRange, listDistinct } from "report/arrays.js";
import { listBacktests } from "report/backtest-data.js";
import { createButton, createElement, createFullRow, createNote, createToggle } from "report/dom.js";
import { appendFigure, getFigureState } from "report/figure.js";
import { formatPercent } from "report/format.js";
import { DAY_MILLISECONDS } from "report/scales.js";
import { COLOUR_COUNT, createStyle } from "report/styles.js";
import { createTable } from "report/table.js";
import { createXyChart } from "report/xy-chart.js";

const MIN_LOG_WEALTH_RATIO = 10;

/** The time axis that some backtests share, with its zoom. */
class TimeAxis {
  #labelsByX;

  constructor(backtests) {
    this.isDated = backtests[0].isDated;
    this.name = this.isDated ? "date" : "day";
    this.#labelsByX = new Map(backtests.flatMap(({ xs, dates }) => xs.map((x, i) => [x, this.isDated ? dates[i] : String(x)])));
    this.xs = [...this.#labelsByX.keys()].sort((a, b) => a - b);
    this.state = getFigureState(`zoom by ${this.name}`, { range: [-Infinity, Infinity] });
  }

  formatX = (x) => this.#labelsByX.get(x);

  toChartAxis() {
    return { name: this.name, isDate: this.isDated, isInteger: true, padding: 0, formatValue: this.formatX };
  }

  /** Creates an input for one day. `onChange` receives the first and the last x that the day can have. */
  createInput(label, onChange) {
    const toDay = (x) => (this.isDated ? new Date(x).toISOString().slice(0, 10) : String(x));
    const input = createElement("input", { type: this.isDated ? "date" : "number", min: toDay(this.xs[0]), max: toDay(this.xs.at(-1)) });
    input.onchange = () => {
      const x = input.valueAsNumber;
      if (Number.isFinite(x)) onChange(x, this.isDated ? x + DAY_MILLISECONDS - 1 : x);
    };
    const setValue = (x) => { input.value = toDay(Math.min(this.xs.at(-1), Math.max(this.xs[0], x))); };
    return { element: createElement("label", {}, `${label} `, input), setValue };
  }
}

function createZoom(axis, figures) {
  const { state } = axis;
  const applyRange = (range) => {
    state.range = range;
    figures.forEach((figure) => figure.draw());
  };
  const inputs = [axis.createInput("from", (start) => applyRange([start, state.range[1]])), axis.createInput("to", (_, end) => applyRange([state.range[0], end]))];
  const zoomTo = (range) => {
    inputs.forEach((input, i) => input.setValue(range[i]));
    applyRange(range);
  };
  zoomTo(state.range);
  const controls = createElement("div", { className: "controls" },
    ...inputs.map(({ element }) => element), createButton("reset zoom", () => zoomTo([-Infinity, Infinity])), createNote("Or drag across a chart."));
  return { element: createFullRow(controls), zoomTo };
}

function buildLineChart(backtests, axis, yAxis, field, onZoom) {
  const series = backtests.map((backtest) => {
    const { id, name, style } = backtest.group;
    const days = backtest.listDayIndices(axis.state.range);
    return { id, name, style, shape: "line", xs: days.map((day) => backtest.xs[day]), ys: days.map((day) => backtest[field][day]) };
  });
  const notes = backtests.filter(({ table }) => table.isPartial).map(({ group, table }) => `${group.name}: only a sample of the days, because ${table.omissionReason}.`);
  return createXyChart({ xAxis: axis.toChartAxis(), yAxis, series, notes, onZoom });
}

function buildWeightsChart(backtest, ranking, axis, onZoom) {
  const { assets } = backtest;
  const days = backtest.listDayIndices(axis.state.range);
  const xs = days.map((day) => backtest.xs[day]);
  const createArea = (name, style, members) => (
    { id: name, name, style, shape: "area", xs, ys: days.map((day) => members.reduce((sum, asset) => sum + backtest.getWeight(day, asset), 0)) });
  const [named, others] = assets.length <= COLOUR_COUNT ? [createRange(assets.length), []] : [ranking.slice(0, COLOUR_COUNT - 1), ranking.slice(COLOUR_COUNT - 1)];
  const series = named.map((asset, i) => createArea(assets[asset], createStyle(i), [asset]));
  if (others.length > 0) series.push(createArea(`${others.length} others`, { role: "neutral" }, others));
  const chart = createXyChart({
    xAxis: axis.toChartAxis(), yAxis: { name: "weight", isPercent: true, extent: [0, 1] }, series, onZoom,
    notes: [others.length > 0 && `The ${named.length} assets of largest mean weight are named. The CSV and the table of weights have every asset.`],
  });
  return { ...chart, listRows: () => [[axis.name, ...assets], ...days.map((day) => [axis.formatX(backtest.xs[day]), ...backtest.listWeights(day)])] };
}

function createWeightsTable(backtests, axis, x) {
  const weightMaps = backtests.map((backtest) => {
    const day = backtest.xs.indexOf(x);
    return new Map(day < 0 ? [] : backtest.listWeights(day).map((weight, asset) => [backtest.assets[asset], weight]));
  });
  const rows = listDistinct(weightMaps.flatMap((weights) => [...weights.keys()])).map((asset) => [asset, ...weightMaps.map((weights) => weights.get(asset))]);
  const sumWeights = ([, ...weights]) => computeSum(weights.map((weight) => weight ?? 0));
  return createTable({
    title: `weights on ${axis.name} ${axis.formatX(x)}`, columns: ["asset", ...backtests.map(({ group }) => group.name)],
    rows: rows.sort((a, b) => sumWeights(b) - sumWeights(a)), pageSize: 12, isSavable: true,
    renderCell: (cell, column) => (column === 0 ? cell : cell === undefined ? "–" : formatPercent(cell)),
  });
}

function createDayInspector(backtests, axis) {
  const heading = createElement("h3");
  const content = createElement("div");
  const lastIndex = axis.xs.length - 1;
  const slider = createElement("input", { type: "range", min: 0, max: lastIndex, ariaLabel: axis.name });
  const showDay = (index) => {
    slider.value = index;
    slider.ariaValueText = axis.formatX(axis.xs[index]);
    heading.textContent = `weights held on ${axis.isDated ? "" : "day "}${axis.formatX(axis.xs[index])}`;
    content.replaceChildren(createWeightsTable(backtests, axis, axis.xs[index]));
  };
  // A day without prices shows the last trading day before it.
  const input = axis.createInput(axis.name, (_, end) => showDay(Math.max(0, axis.xs.findLastIndex((x) => x <= end))));
  slider.oninput = () => {
    input.setValue(axis.xs[slider.valueAsNumber]);
    showDay(slider.valueAsNumber);
  };
  input.setValue(axis.xs[lastIndex]);
  showDay(lastIndex);
  return createElement("div", { className: "full-row day-inspector" }, heading, createElement("div", { className: "controls" }, input.element, slider), content);
}

function appendHistory(grid, backtests) {
  const axis = new TimeAxis(backtests);
  const figures = [];
  const { element, zoomTo } = createZoom(axis, figures);
  grid.append(element);
  const wealthTitle = `wealth by ${axis.name}`;
  const [minWealth, maxWealth] = computeExtent(backtests.flatMap(({ wealths }) => computeExtent(wealths)));
  const state = getFigureState(wealthTitle, { isLogY: minWealth > 0 && maxWealth > MIN_LOG_WEALTH_RATIO * minWealth });
  figures.push(
    appendFigure(grid, wealthTitle, () => buildLineChart(backtests, axis, { name: "wealth", isLog: state.isLogY, digitCount: 7 }, "wealths", zoomTo),
      (redraw) => [createToggle("log y", state, "isLogY", redraw)]),
    appendFigure(grid, `drawdown by ${axis.name}`, () => buildLineChart(backtests, axis, { name: "change from peak", isPercent: true, includesZero: true }, "drawdowns", zoomTo)));
  const { drawn = [], omitted = [] } = Object.groupBy(backtests, ({ hasWeights }) => (hasWeights ? "drawn" : "omitted"));
  if (drawn.length > 0) grid.append(createDayInspector(drawn, axis));
  for (const backtest of drawn) {
    const ranking = backtest.rankAssets();
    figures.push(appendFigure(grid, `weights of ${backtest.group.name}`, () => buildWeightsChart(backtest, ranking, axis, zoomTo)));
  }
  for (const { group, table } of omitted) {
    grid.append(createFullRow(createNote(`The weights of ${group.name} are not shown, because ${table.omissionReason}.`)));
  }
}

export function appendBacktestHistories(grid, groups) {
  Map.groupBy(listBacktests(groups), ({ isDated }) => isDated).forEach((backtests) => appendHistory(grid, backtests));
}
