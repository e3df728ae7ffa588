// Saves a chart at its printed size, always in the light theme.
import { createElement, createSvgElement } from "report/dom.js";
import { saveBlob, saveText, toFileName } from "report/download.js";
import { FONT_FAMILY, LIGHT_THEME, SWATCH_WIDTH, createSwatch, measureText, wrapText } from "report/styles.js";

const PIXELS_PER_INCH = 96;
const PNG_PIXELS_PER_INCH = 400;
const MAX_CANVAS_SIDE = 16_000;

// Widths and heights are in inches, and the height excludes the legend. 11 pixels are 8.25 pt.
export const EXPORT_SIZES = {
  "one column": { width: 3.25, height: 2.3, fontSize: 11 },
  "two columns": { width: 6.75, height: 3.2, fontSize: 12 },
  slide: { width: 10, height: 5, fontSize: 22 },
};

function createLegend(entries, { width, fontSize, theme }) {
  const lineHeight = 1.3 * fontSize;
  const scale = fontSize / 12;
  const indent = scale * (SWATCH_WIDTH + 4);
  const margin = 4;
  const element = createSvgElement("g", { "font-size": `${fontSize}px`, "font-family": FONT_FAMILY, fill: theme.text });
  let [left, top, height] = [margin, margin, 0];
  for (const entry of entries) {
    const lines = wrapText(entry.name, width - indent - 3 * margin, fontSize);
    const entryWidth = indent + Math.max(...lines.map((line) => measureText(line, fontSize)));
    if (left > margin && left + entryWidth > width - 2 * margin) [left, top] = [margin, height];
    const swatch = createSwatch(entry, theme);
    swatch.setAttribute("transform", `translate(${left} ${top + lineHeight / 2}) scale(${scale})`);
    element.append(swatch, ...lines.map((line, i) => createSvgElement("text", { x: left + indent, y: top + i * lineHeight + fontSize }, line)));
    left += entryWidth + fontSize;
    height = Math.max(height, top + lines.length * lineHeight);
  }
  return { element, height };
}

function renderPlot(option, width, height) {
  const container = createElement("div");
  const instance = echarts.init(container, null, { renderer: "svg", width, height });
  instance.setOption({ ...option, animation: false });
  const plot = container.querySelector("svg").cloneNode(true);
  instance.dispose();
  // SVG converters differ in their support of dominant-baseline.
  for (const text of plot.querySelectorAll("text[dominant-baseline]")) {
    text.removeAttribute("dominant-baseline");
    text.setAttribute("dy", "0.35em");
  }
  return [...plot.childNodes];
}

function renderSvg(chart, seriesList, size) {
  const width = size.width * PIXELS_PER_INCH;
  const frame = { width, height: size.height * PIXELS_PER_INCH, fontSize: size.fontSize, theme: LIGHT_THEME };
  const drawing = chart.render(seriesList, frame);
  const legend = createLegend(chart.hidesLegend ? [] : [...seriesList, ...drawing.extraLegend], frame);
  const height = Math.ceil(legend.height + drawing.height);
  const svg = createSvgElement("svg", { width: `${size.width}in`, height: `${height / PIXELS_PER_INCH}in`, viewBox: `0 0 ${width} ${height}` },
    createSvgElement("rect", { width, height, fill: LIGHT_THEME.background }),
    legend.element,
    createSvgElement("g", { transform: `translate(0 ${legend.height})` }, ...renderPlot(drawing.option, width, drawing.height)));
  return { text: new XMLSerializer().serializeToString(svg), width, height };
}

export function saveSvg(title, chart, seriesList, size) {
  saveText(`${toFileName(title)}.svg`, "image/svg+xml", renderSvg(chart, seriesList, size).text);
}

export async function savePng(title, chart, seriesList, size) {
  const { text, width, height } = renderSvg(chart, seriesList, size);
  const image = createElement("img", { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
  await image.decode();
  const scale = Math.min(PNG_PIXELS_PER_INCH / PIXELS_PER_INCH, MAX_CANVAS_SIDE / height);
  const canvas = createElement("canvas", { width: Math.round(width * scale), height: Math.round(height * scale) });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((blob) => saveBlob(`${toFileName(title)}.png`, blob));
}
