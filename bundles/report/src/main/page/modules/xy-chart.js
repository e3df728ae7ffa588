// Charts with two numeric axes.
//
// A series is { id, name, style, shape, xs, ys }, where shape is "line", "points", "stems" or "area". A line may add
// band: { lows, highs, names, minLogRatio }, bound: { name, ys }, rounds, opacity and marksEveryPoint.
// Points may add weights or a size. Areas share their xs, and are stacked.
import { computeExtent, createRange, findMinIndex, listDistinct } from "report/arrays.js";
import { formatCount, formatNumber, formatPercent } from "report/format.js";
import { createScale, padExtent, toAxisOption, toFraction } from "report/scales.js";
import { BOUND_DASH, measureText, resolveColour } from "report/styles.js";

const MARKERS_PER_LINE = 6;
const MAX_AREA_POINTS = 800;
const SNAP_PIXELS = 2;

const isDrawable = (axis, value) => Number.isFinite(value) && (!axis.isLog || value > 0);

/** Keeps evenly spaced indices, both ends, and each area's minimum and maximum. */
function thinAreaIndices(areas) {
  const { length } = areas[0].xs;
  if (length <= MAX_AREA_POINTS) return createRange(length);
  const even = createRange(MAX_AREA_POINTS).map((i) => Math.round((i * (length - 1)) / (MAX_AREA_POINTS - 1)));
  const extremes = areas.flatMap(({ ys }) => [1, -1].map((sign) => findMinIndex(length, (i) => sign * ys[i])));
  return listDistinct([...even, ...extremes]).sort((a, b) => a - b);
}

/** Returns each series with the coordinates to draw, and adds to `notes` whatever those omit. */
function computeGeometry({ xAxis, yAxis }, seriesList, notes) {
  if (seriesList[0]?.shape === "area") {
    const indices = thinAreaIndices(seriesList);
    const { length } = seriesList[0].xs;
    if (indices.length < length) notes.add(`${indices.length} of ${length} days are drawn. Zoom in, or save the CSV, for every day.`);
    const tops = indices.map(() => 0);
    // Each area is painted from the axis up, so the highest goes first.
    return seriesList.map((series) => (
      { ...series, points: indices.map((index, i) => [series.xs[index], (tops[i] += series.ys[index])]) })).reverse();
  }
  let omittedCount = 0;
  const geometry = seriesList.map((series) => {
    const { xs, ys, band, bound } = series;
    const toPoints = (values) => xs.map((x, i) => (isDrawable(xAxis, x) && isDrawable(yAxis, values[i]) ? [x, values[i]] : [null, null]));
    const points = toPoints(ys);
    omittedCount += points.filter(([x]) => x === null).length;
    const lows = band?.lows.map((low, i) => {
      if (!yAxis.isLog || !(ys[i] > 0) || low > band.minLogRatio * ys[i]) return low;
      notes.add("A band that reaches towards 0 is cut at a tenth of its line's value.");
      return ys[i] / 10;
    });
    const outline = band ? [...toPoints(band.highs), ...toPoints(lows).reverse()].filter(([x]) => x !== null) : [];
    return { ...series, points, outline, boundPoints: bound ? toPoints(bound.ys) : [] };
  });
  if (omittedCount > 0) {
    const cause = xAxis.isLog || yAxis.isLog ? "not finite, or not positive on a log axis" : "not finite";
    notes.add(`Not drawn: ${formatCount(omittedCount, "point")} (${cause}). The CSV has every point.`);
  }
  return geometry;
}

/** Returns the scales and the plot's rectangle. */
function computeLayout(chart, geometry, { width, height, fontSize }) {
  const points = geometry.flatMap((series) => [series.points, series.outline ?? [], series.boundPoints ?? []]).flat().filter(([x]) => x !== null);
  const [xExtent, yExtent] = [chart.xAxis, chart.yAxis].map((axis, dimension) => {
    const values = points.map((point) => point[dimension]).concat(axis.includesZero ? [0] : []);
    return axis.extent ?? padExtent(computeExtent(values), axis);
  });
  const plot = { top: fontSize, height: height - 4.2 * fontSize - 6 };
  const createYScale = (extent) => createScale(chart.yAxis, extent, Math.max(4, plot.height / (2.8 * fontSize)));
  const measureTicks = ({ ticks, formatTick }) => Math.max(0, ...ticks.map((tick) => measureText(formatTick(tick), fontSize)));
  const fitPlot = (yScale) => {
    plot.left = measureTicks(yScale) + 2 * fontSize + 10;
    plot.width = width - plot.left - (chart.xAxis.isDate ? 3 : 1.8) * fontSize;
  };
  let extents = [xExtent, yExtent];
  fitPlot(createYScale(yExtent));
  if (chart.hasEqualAxes) {
    const widenExtents = () => {
      const unitsPerPixel = Math.max((xExtent[1] - xExtent[0]) / plot.width, (yExtent[1] - yExtent[0]) / plot.height);
      return [[xExtent, plot.width], [yExtent, plot.height]].map(([[min, max], pixels]) => (
        [-1, 1].map((sign) => (min + max + sign * unitsPerPixel * pixels) / 2)));
    };
    // Widening changes the tick labels, and so the margin.
    fitPlot(createYScale(widenExtents()[1]));
    extents = widenExtents();
  }
  const xScale = createScale(chart.xAxis, extents[0], Math.max(4, plot.width / ((chart.xAxis.isDate ? 6 : 4.2) * fontSize)));
  return { plot, xScale, yScale: createYScale(extents[1]) };
}

/** Picks points at even distances along the x axis, offset by `phase` so that coinciding lines stay visible. */
function pickMarkerPoints(points, xScale, phase, isTrajectory) {
  const drawn = points.filter(([x]) => x !== null);
  const positions = drawn.map(([x], i) => (isTrajectory ? Math.log1p(i) / Math.log(drawn.length + 1) : toFraction(xScale, x)));
  const indices = createRange(MARKERS_PER_LINE).map((i) => findMinIndex(drawn.length, (j) => Math.abs(positions[j] - (i + phase) / MARKERS_PER_LINE)));
  const isolated = points.filter(([x], i) => x !== null && (points[i - 1]?.[0] ?? null) === null && (points[i + 1]?.[0] ?? null) === null);
  return listDistinct([...indices.filter((index) => index >= 0).map((index) => drawn[index]), ...isolated]);
}

function toSeriesOptions(series, { markerPoints, bandOpacity }, { theme, fontSize }) {
  const { id, name, style, shape, points, outline, boundPoints, weights } = series;
  const color = resolveColour(style, theme);
  const unit = fontSize / 12;
  const createLine = (part, data, width, dash, extra) => ({
    id: `${part}:${id}`, name, type: "line", data, color, silent: true, showSymbol: false,
    lineStyle: { width: width * unit, opacity: series.opacity ?? 1, type: dash.length ? dash.map((length) => length * unit) : "solid" }, ...extra,
  });
  const createMarkers = (part, data, symbolSize) => ({
    id: `${part}:${id}`, name, type: "scatter", data, color, silent: true, z: 4, progressive: 0,
    symbol: `path://${style.marker}`, symbolSize, itemStyle: { opacity: weights ? 0.7 : 1 },
  });
  if (shape === "area") return [createLine("data", points, 0, [], { areaStyle: { opacity: 1 } })];
  if (shape === "stems") {
    const stems = points.flatMap(([x, y]) => [[x, 0], [x, y], [null, null]]);
    return [createLine("stems", stems, 1.3, style.dash), createMarkers("data", points, 6 * unit)];
  }
  if (shape === "points") {
    const maxWeight = computeExtent(weights ?? [])[1];
    const computeSize = (_, { dataIndex }) => unit * (weights ? 2 + 24 * Math.sqrt(weights[dataIndex] / maxWeight) : series.size);
    return [createMarkers("data", points, computeSize)];
  }
  const options = [createLine("data", points, points.length > 300 ? 1.1 : 1.7, style.dash), createMarkers("markers", markerPoints, 6.5 * unit)];
  if (boundPoints.length) options.push(createLine("bound", boundPoints, 1.4, BOUND_DASH));
  if (outline.length) {
    // A polygon, because stacked areas are wrong below zero and on log axes. The stroke shows a band of one point.
    const renderItem = ({ dataIndex }, api) => (dataIndex > 0 ? undefined : {
      type: "polygon", shape: { points: outline.map((point) => api.coord(point)) },
      style: { fill: color, opacity: bandOpacity, ...(outline.length === 2 && { stroke: color, lineWidth: 6 }) },
    });
    options.push({ id: `band:${id}`, name, type: "custom", data: outline, clip: true, silent: true, z: 1, progressive: 0, renderItem });
  }
  return options;
}

const formatCoordinate = (axis, value) => axis.formatValue?.(value) ?? (axis.isPercent ? formatPercent(value) : formatNumber(value, axis.digitCount ?? 5));

/** Returns the positions that the pointer and the arrow keys can inspect: each x, or each point if the series do not follow x. */
function createCursor({ xAxis, yAxis, inspectsPoints }, seriesList, { plot, xScale, yScale }) {
  const toPixelX = (x) => plot.left + plot.width * toFraction(xScale, x);
  const toPixelY = (y) => plot.top + plot.height * (1 - toFraction(yScale, y));
  if (inspectsPoints) {
    const stops = seriesList.flatMap((series) => series.xs.map((x, index) => ({ series, index, x, y: series.ys[index] })));
    return {
      stopCount: stops.length,
      findStop: (left, top) => findMinIndex(stops.length, (i) => Math.hypot(toPixelX(stops[i].x) - left, toPixelY(stops[i].y) - top)),
      describeStop(stopIndex) {
        const { series, index, x, y } = stops[stopIndex];
        const lines = [series.name, `${xAxis.name}: ${formatCoordinate(xAxis, x)}`, `${yAxis.name}: ${formatCoordinate(yAxis, y)}`];
        if (series.rounds) lines.push(`round: ${series.rounds[index]}`);
        if (series.weights) lines.push(`probability: ${formatNumber(series.weights[index], 4)}`);
        return { lines, box: { left: toPixelX(x) - 4, top: toPixelY(y) - 4, width: 8, height: 8 } };
      },
    };
  }
  const xs = listDistinct(seriesList.flatMap((series) => series.xs)).filter((x) => isDrawable(xAxis, x)).sort((a, b) => a - b);
  return {
    stopCount: xs.length,
    getX: (stopIndex) => xs[stopIndex],
    findStop(left) {
      // One pixel may cover many days, and the ends must stay reachable.
      if (left >= toPixelX(xs.at(-1)) - SNAP_PIXELS) return xs.length - 1;
      return left <= toPixelX(xs[0]) + SNAP_PIXELS ? 0 : findMinIndex(xs.length, (i) => Math.abs(toPixelX(xs[i]) - left));
    },
    describeStop(stopIndex) {
      const x = xs[stopIndex];
      const lines = seriesList.flatMap(({ name, xs: ownXs, ys, band, bound }) => {
        const index = ownXs.lastIndexOf(x);
        const formatAt = (values) => formatCoordinate(yAxis, values[index]);
        return index < 0 ? [] : [`${name}: ${formatAt(ys)}${band ? ` [${formatAt(band.lows)}, ${formatAt(band.highs)}]` : ""}${bound ? `, bound ${formatAt(bound.ys)}` : ""}`];
      });
      return { lines: [`${xAxis.name} ${formatCoordinate({ digitCount: 7, ...xAxis }, x)}`, ...lines], box: { ...plot, left: toPixelX(x), width: 0 } };
    },
  };
}

function listRows({ xAxis, yAxis }, seriesList) {
  const bandNames = seriesList.find(({ band }) => band)?.band.names ?? [];
  const columns = [
    [yAxis.name, (series) => series.ys], [bandNames[0], (series) => series.band?.lows], [bandNames[1], (series) => series.band?.highs],
    ["theorem-bound", (series) => series.bound?.ys], ["round", (series) => series.rounds], ["probability", (series) => series.weights],
  ].filter(([, getValues]) => seriesList.some(getValues));
  const rows = seriesList.flatMap((series) => series.xs.map((x, i) => (
    [series.name, xAxis.isDate ? xAxis.formatValue(x) : x, ...columns.map(([, getValues]) => getValues(series)?.[i])])));
  return [["series", xAxis.name, ...columns.map(([name]) => name)], ...rows];
}

/** Creates a chart for a figure from { xAxis, yAxis, series, notes, hasEqualAxes, inspectsPoints, onZoom }. */
export function createXyChart(chart) {
  return {
    ...chart,
    listRows: (seriesList) => listRows(chart, seriesList),
    render(seriesList, frame) {
      const notes = new Set();
      const geometry = computeGeometry(chart, seriesList, notes);
      const layout = computeLayout(chart, geometry, frame);
      // Many bands must stay lighter than the lines where they overlap.
      const bandOpacity = Math.max(0.03, Math.min(0.18, 0.45 / seriesList.filter(({ band }) => band).length));
      const series = geometry.flatMap((one, index) => {
        const hasSparseMarkers = one.shape === "line" && !one.marksEveryPoint;
        const markerPoints = hasSparseMarkers ? pickMarkerPoints(one.points, layout.xScale, (index + 0.5) / geometry.length, chart.inspectsPoints) : one.points;
        return toSeriesOptions(one, { markerPoints, bandOpacity }, frame);
      });
      const boundNames = listDistinct(seriesList.flatMap(({ bound }) => (bound ? [bound.name] : [])));
      return {
        height: frame.height,
        notes: [...notes],
        extraLegend: boundNames.map((name) => ({ name, shape: "line", style: { role: "text", dash: BOUND_DASH } })),
        createCursor: () => createCursor(chart, seriesList, layout),
        option: {
          grid: { ...layout.plot, outerBoundsMode: "none" },
          xAxis: toAxisOption(layout.xScale, 1.4 * frame.fontSize + 8, frame),
          yAxis: toAxisOption(layout.yScale, layout.plot.left - 1.5 * frame.fontSize, frame),
          series,
        },
      };
    },
  };
}
