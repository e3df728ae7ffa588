// Figures of points and of mixed strategies, for runs and for solved games.
import { computeExtent, createRange } from "report/arrays.js";
import { createBarChart } from "report/bar-chart.js";
import { createToggle } from "report/dom.js";
import { appendFigure, getFigureState } from "report/figure.js";
import { createXyChart } from "report/xy-chart.js";

const DEFAULT_BAR_COUNT = 20;
const MAX_BAR_COUNT = 500;

export const listCoordinateNames = (labels, dimension) => createRange(dimension).map((i) => labels[i] ?? String(i + 1));

/** Appends bars for points of one domain. Each series is { id, name, style, values }. */
export function appendCoordinateFigure(grid, title, labels, series, { valueName = "value", hidesLegend = false } = {}) {
  const dimension = series[0].values.length;
  const magnitudes = createRange(dimension).map((i) => computeExtent(series.map(({ values }) => Math.abs(values[i])))[1]);
  const byMagnitude = createRange(dimension).filter((i) => magnitudes[i] > 0).sort((a, b) => magnitudes[b] - magnitudes[a]);
  const state = getFigureState(title, { showsMore: false });
  const buildChart = () => {
    const drawnIndices = dimension <= DEFAULT_BAR_COUNT ? createRange(dimension) : byMagnitude.slice(0, state.showsMore ? MAX_BAR_COUNT : DEFAULT_BAR_COUNT);
    const rest = drawnIndices.length < byMagnitude.length ? "The CSV has them all." : "The others are 0.";
    return createBarChart({
      labels: listCoordinateNames(labels, dimension), labelName: "coordinate", valueName, series, drawnIndices, hidesLegend,
      notes: [drawnIndices.length < dimension && `The ${drawnIndices.length} largest of ${dimension} coordinates. ${rest}`],
    });
  };
  appendFigure(grid, title, buildChart, (redraw) => (byMagnitude.length > DEFAULT_BAR_COUNT ? [createToggle("more bars", state, "showsMore", redraw)] : []));
}

/** Appends stems on a line, or markers in the plane of the first two coordinates. Each series is { id, name, style, points, weights }. */
export function appendAtomFigure(grid, title, seat, mixtures, { hidesLegend = false } = {}) {
  const dimension = mixtures[0].points[0].length;
  const isLine = dimension === 1;
  const series = mixtures.map(({ points, weights, ...identity }) => ({
    ...identity, xs: points.map((point) => point[0]),
    ...(isLine ? { shape: "stems", ys: weights } : { shape: "points", ys: points.map((point) => point[1]), weights }),
  }));
  appendFigure(grid, title, () => createXyChart({
    xAxis: { name: isLine ? seat : `${seat}1` },
    yAxis: isLine ? { name: "probability", includesZero: true } : { name: `${seat}2` },
    series, hidesLegend, inspectsPoints: true, hasEqualAxes: !isLine,
    notes: [!isLine && "A marker's area grows with its probability.", dimension > 2 && `The first 2 of ${dimension} coordinates; strategies.csv has them all.`],
  }));
}
