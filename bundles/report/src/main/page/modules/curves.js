// Each metric against rounds, gradient calls or seconds.
import { applyStatistic, createBandControls, createBandDefaults, suitsLogAxis, usesMedian } from "report/bands.js";
import { data, findWeightsTable, formatEstimateMark, toNumbers } from "report/data.js";
import { createSelect, createToggle } from "report/dom.js";
import { appendFigure, getFigureState } from "report/figure.js";
import { formatSlope } from "report/format.js";
import { createXyChart } from "report/xy-chart.js";

const X_FIELDS = { round: "rounds", "gradient calls": "gradientCalls", seconds: "seconds" };

const hasXValues = (curve, xName) => curve[X_FIELDS[xName]].some((x) => x > 0);

function buildSeries(group, name, state) {
  const metric = group.metrics[name];
  const { curve } = metric;
  // The slope is fitted to the mean against rounds, and says nothing of other axes.
  const showsSlope = state.showsSlopes && metric.growth !== undefined && state.xName === "round" && !usesMedian(state);
  return {
    id: group.id, shape: "line", style: group.style, showsSlope,
    name: group.name + formatEstimateMark(metric) + (showsSlope ? `, slope ${formatSlope(metric.growth)}` : ""),
    xs: curve[X_FIELDS[state.xName]], ...applyStatistic(curve, state),
    bound: state.showsBounds && curve.bound.length > 0 ? { name: `bound: ${metric.theorem}`, ys: toNumbers(curve.bound) } : undefined,
  };
}

function appendCurveFigure(grid, name, groups, omittedGroups) {
  const curves = groups.map((group) => group.metrics[name].curve);
  const bounds = curves.flatMap((curve) => curve.bound);
  const isBacktest = groups.some(findWeightsTable);
  const isLogY = !isBacktest && suitsLogAxis([...curves.flatMap((curve) => curve.mean), ...bounds]);
  // On a linear axis a loose bound would flatten every curve, so it starts hidden there.
  const state = getFigureState(name, {
    ...createBandDefaults(groups), xName: "round", isLogX: isLogY, isLogY, showsBounds: isLogY, showsSlopes: !isBacktest,
  });
  const xNames = Object.keys(X_FIELDS).filter((xName) => xName === state.xName || curves.some((curve) => hasXValues(curve, xName)));
  const describeOmitted = (omitted, reason) => omitted.length > 0 && `Not drawn, ${reason}: ${omitted.map((group) => group.name).join("; ")}.`;
  const buildChart = () => {
    const { drawn = [], lacking = [] } = Object.groupBy(groups, (group) => (hasXValues(group.metrics[name].curve, state.xName) ? "drawn" : "lacking"));
    const series = drawn.map((group) => buildSeries(group, name, state));
    return createXyChart({
      xAxis: { name: state.xName, isLog: state.isLogX, isInteger: state.xName !== "seconds", padding: 0.01 },
      yAxis: { name, isLog: state.isLogY },
      series,
      notes: [
        series.some(({ showsSlope }) => showsSlope) && "A slope is the exponent p of c·tᵖ, fitted to the last nine tenths of the rounds.",
        describeOmitted(lacking, `for lack of ${state.xName}`),
        describeOmitted(omittedGroups, "to limit the page's size, but in series.csv"),
      ],
    });
  };
  appendFigure(grid, name, buildChart, (redraw) => [
    createSelect("x axis", xNames, state, "xName", redraw),
    createToggle("log x", state, "isLogX", redraw),
    createToggle("log y", state, "isLogY", redraw),
    createToggle("slopes", state, "showsSlopes", redraw),
    ...(bounds.length > 0 ? [createToggle("bound", state, "showsBounds", redraw)] : []),
    ...createBandControls(groups, state, redraw),
  ]);
}

export function appendCurves(grid, groups) {
  for (const name of data.metrics) {
    const { drawn = [], omitted = [] } = Object.groupBy(groups.filter((group) => group.metrics[name]), (group) => (group.metrics[name].curve ? "drawn" : "omitted"));
    if (omitted.length > 0 || drawn.some((group) => group.metrics[name].curve.rounds.length > 1)) appendCurveFigure(grid, name, drawn, omitted);
  }
}
