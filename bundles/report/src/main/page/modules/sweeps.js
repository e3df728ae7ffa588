// Each metric's final value against each swept key, for every row of the summary.
import { computeSum, listDistinct } from "report/arrays.js";
import { applyStatistic, createBandControls, createBandDefaults, suitsLogAxis } from "report/bands.js";
import { createBarChart } from "report/bar-chart.js";
import { createLearnerStyle, data, formatEstimateMark, formatSweep } from "report/data.js";
import { createToggle } from "report/dom.js";
import { appendFigure, getFigureState } from "report/figure.js";
import { formatSlope, formatValue } from "report/format.js";
import { createXyChart } from "report/xy-chart.js";

const MIN_FIT_POINTS = 3;
const LINE_TOGGLES = { "log x": "isLogX", "log y": "isLogY", slopes: "showsSlopes" };

/** Each group's swept values. Learners' separate grids of one parameter get the same key, and so share a figure. */
const sweeps = new Map(data.groups.map((group) => [
  group, Object.fromEntries(Object.entries(group.sweep).map(([key, value]) => [key.replace(/\blearners\[.*?\]/g, "learners"), value]))]));

/** Returns the least-squares slope of log y against log x, which is NaN unless every value is positive. */
function fitLogSlope(xs, ys) {
  const logXs = xs.map(Math.log);
  const meanLogX = computeSum(logXs) / xs.length;
  const deviations = logXs.map((logX) => logX - meanLogX);
  return computeSum(deviations.map((deviation, i) => deviation * Math.log(ys[i]))) / computeSum(deviations.map((deviation) => deviation ** 2));
}

/** Returns one line for each learner and each combination of the other swept values. */
function listLines(groups, key, name) {
  const listOtherValues = (group) => Object.entries(sweeps.get(group)).filter(([other]) => other !== key);
  const variantCounts = new Map();
  return [...Map.groupBy(groups, (group) => JSON.stringify([group.learnerId, listOtherValues(group)]))].map(([id, members]) => {
    const [first] = members;
    const variant = variantCounts.get(first.learnerId) ?? 0;
    variantCounts.set(first.learnerId, variant + 1);
    const estimateMark = formatEstimateMark({ certified: members.every((group) => group.metrics[name].certified) });
    const lineName = [first.markedLearnerName, ...formatSweep(listOtherValues(first))].join(", ") + estimateMark;
    return { id, members, name: lineName, style: createLearnerStyle(first, variant) };
  });
}

function collectStatistics(members, name, state) {
  const fields = ["mean", "half", "median", "q1", "q3"];
  return applyStatistic(Object.fromEntries(fields.map((field) => [field, members.map((group) => group?.metrics[name][field])])), state);
}

function buildLineChart(lines, key, name, state) {
  const series = lines.map((line) => {
    const members = line.members.toSorted((a, b) => sweeps.get(a)[key] - sweeps.get(b)[key]);
    const xs = members.map((group) => sweeps.get(group)[key]);
    const statistics = collectStatistics(members, name, state);
    const slope = xs.length >= MIN_FIT_POINTS ? fitLogSlope(xs, statistics.ys) : NaN;
    const showsSlope = state.showsSlopes && Number.isFinite(slope);
    return { ...line, ...statistics, xs, shape: "line", marksEveryPoint: true, showsSlope, name: line.name + (showsSlope ? `, slope ${formatSlope(slope)}` : "") };
  });
  return createXyChart({
    xAxis: { name: key, isLog: state.isLogX }, yAxis: { name, isLog: state.isLogY }, series,
    notes: [series.some(({ showsSlope }) => showsSlope) && "A slope is the exponent p of c·xᵖ, fitted to all of a line's points."],
  });
}

function buildBarChart(lines, key, name, state) {
  const getLabel = (group) => formatValue(sweeps.get(group)[key]);
  const labels = listDistinct(lines.flatMap(({ members }) => members.map(getLabel)));
  const series = lines.map((line) => {
    const members = labels.map((label) => line.members.find((group) => getLabel(group) === label));
    const { ys, band } = collectStatistics(members, name, state);
    return { ...line, band, values: ys.map((y, i) => members[i] && y) };
  });
  return createBarChart({ labels, labelName: key, valueName: name, series });
}

function appendSweepFigure(grid, key, name) {
  const { drawn = [], lacking = [] } = Object.groupBy(data.groups.filter((group) => key in sweeps.get(group)), (group) => (
    group.isFinished && group.metrics[name]?.mean !== undefined ? "drawn" : "lacking"));
  if (drawn.length === 0) return;
  const title = `${name} by ${key}`;
  const lines = listLines(drawn, key, name);
  const isNumeric = drawn.every((group) => typeof sweeps.get(group)[key] === "number");
  const state = getFigureState(title, {
    ...createBandDefaults(drawn),
    showsSlopes: true,
    isLogX: suitsLogAxis(drawn.map((group) => sweeps.get(group)[key])),
    isLogY: suitsLogAxis(drawn.map((group) => group.metrics[name].score)),
  });
  const partial = drawn.filter((group) => !group.isComplete);
  const notes = [
    lacking.length > 0 && `Not drawn, for lack of a final value: ${lacking.map((group) => group.name).join("; ")}.`,
    partial.length > 0 && `Over fewer seeds than planned: ${partial.map((group) => group.name).join("; ")}.`,
  ];
  const buildChart = () => {
    const chart = (isNumeric ? buildLineChart : buildBarChart)(lines, key, name, state);
    return { ...chart, notes: [...(chart.notes ?? []), ...notes] };
  };
  appendFigure(grid, title, buildChart, (redraw) => [
    ...(isNumeric ? Object.entries(LINE_TOGGLES).map(([label, field]) => createToggle(label, state, field, redraw)) : []),
    ...createBandControls(drawn, state, redraw),
  ]);
}

export function appendSweeps(grid) {
  listDistinct([...sweeps.values()].flatMap(Object.keys)).forEach((key) => data.metrics.forEach((name) => appendSweepFigure(grid, key, name)));
}
