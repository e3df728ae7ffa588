// Horizontal bar charts, which grow in height so that every bar has its label.
//
// A series is { id, name, style, values }, with one value for each label. It may add band: { lows, highs, names }.
import { computeExtent } from "report/arrays.js";
import { formatNumber } from "report/format.js";
import { createScale, padExtent, toAxisOption } from "report/scales.js";
import { FONT_FAMILY, measureText, resolveColour, wrapText } from "report/styles.js";

const BAR_FRACTION = 0.75;

function createWhiskers({ id, band }, offset, theme) {
  const data = band.lows.map((low, i) => [low, i, band.highs[i]]).filter((row) => row.every(Number.isFinite));
  const renderItem = ({ dataIndex }, api) => {
    const [low, index, high] = data[dataIndex];
    const [[x1, y], [x2]] = [api.coord([low, index]), api.coord([high, index])];
    return { type: "line", shape: { x1, x2, y1: y + offset, y2: y + offset }, style: { stroke: theme.text, lineWidth: 1 } };
  };
  return { id: `band:${id}`, type: "custom", data, silent: true, z: 4, renderItem };
}

function renderBars({ labels, valueName }, seriesList, frame) {
  const { width, fontSize, theme } = frame;
  const labelLines = labels.map((label) => wrapText(label, 0.4 * width, fontSize));
  const lineCount = Math.max(1, computeExtent(labelLines.map(({ length }) => length))[1]);
  const rowHeight = fontSize * Math.max(1.2 * lineCount + 0.3, 0.7 * seriesList.length + 0.4);
  const left = Math.max(0, computeExtent(labelLines.flat().map((line) => measureText(line, fontSize)))[1]) + 14;
  const plot = { left, top: 4, width: width - left - 2 * fontSize, height: rowHeight * labels.length };
  const values = seriesList.flatMap((series) => [series.values, series.band?.lows ?? [], series.band?.highs ?? []]).flat();
  const extent = padExtent(computeExtent([0, ...values.filter(Number.isFinite)]));
  const scale = createScale({ name: valueName }, extent, Math.max(4, plot.width / (4.5 * fontSize)));
  const barWidth = (BAR_FRACTION * rowHeight) / seriesList.length;
  const hasInfinity = seriesList.some((series) => series.values.some((value) => value !== undefined && !Number.isFinite(value)));
  return {
    height: plot.height + 3.2 * fontSize + 12,
    notes: hasInfinity ? ["Values that are not finite are not drawn. The CSV has every value."] : [],
    extraLegend: [],
    createCursor: () => ({
      stopCount: labels.length,
      findStop: (_, top) => Math.min(labels.length - 1, Math.max(0, Math.floor((top - plot.top) / rowHeight))),
      describeStop: (index) => ({
        lines: [labels[index], ...seriesList.filter((series) => series.values[index] !== undefined)
          .map((series) => `${series.name}: ${formatNumber(series.values[index], 5)}`)],
        box: { ...plot, top: plot.top + index * rowHeight, height: rowHeight },
      }),
    }),
    option: {
      grid: { ...plot, outerBoundsMode: "none" },
      xAxis: toAxisOption(scale, 1.4 * fontSize + 8, frame),
      yAxis: {
        type: "category", inverse: true, data: labelLines.map((lines) => lines.join("\n")),
        axisTick: { show: false }, axisLine: { lineStyle: { color: theme.text } },
        axisLabel: { interval: 0, color: theme.text, fontSize, lineHeight: 1.2 * fontSize, fontFamily: FONT_FAMILY },
      },
      series: seriesList.flatMap((series, index) => [
        {
          id: `data:${series.id}`, name: series.name, type: "bar", color: resolveColour(series.style, theme), silent: true, barWidth, barGap: 0,
          progressive: 0, data: series.values.map((value) => (Number.isFinite(value) ? value : null)),
        },
        ...(series.band ? [createWhiskers(series, barWidth * (index + 0.5 - seriesList.length / 2), theme)] : []),
      ]),
    },
  };
}

function listRows({ labels, labelName, valueName }, seriesList) {
  const bandNames = seriesList.find(({ band }) => band)?.band.names ?? [];
  const rows = seriesList.flatMap(({ name, values, band }) => labels.map((label, i) => (
    [name, label, values[i], ...(bandNames.length ? [band?.lows[i], band?.highs[i]] : [])])));
  return [["series", labelName, valueName, ...bandNames], ...rows];
}

/** Creates a chart for a figure from { labels, labelName, valueName, series, notes }. Only `drawnIndices`, if given, get bars. */
export function createBarChart(chart) {
  const pickDrawn = (values) => chart.drawnIndices?.map((index) => values[index]) ?? values;
  return {
    ...chart,
    series: chart.series.map((series) => ({ ...series, shape: "bar" })),
    listRows: (seriesList) => listRows(chart, seriesList),
    render: (seriesList, frame) => renderBars(
      { ...chart, labels: pickDrawn(chart.labels) }, seriesList.map((series) => ({ ...series, values: pickDrawn(series.values) })), frame),
  };
}
