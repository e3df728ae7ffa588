// A captioned chart with its controls, its legend and its export buttons.
import { attachCursor } from "report/cursor.js";
import { createButton, createElement, createNote, createSelect, createSvgElement } from "report/dom.js";
import { saveCsv } from "report/download.js";
import { EXPORT_SIZES, savePng, saveSvg } from "report/export.js";
import { SWATCH_WIDTH, createSwatch, darkScheme, getScreenTheme } from "report/styles.js";

const SCREEN_FONT_SIZE = 12;
const BATCH_MILLISECONDS = 300;
const exportSettings = { size: "one column" };
const figures = new Set();
// Figures are rebuilt when other runs are selected, so their state is kept here, by title.
const statesByTitle = new Map();
let nextBatchTimer;

/** Returns the persistent state of a figure's controls, which starts as `defaults`. */
export function getFigureState(title, defaults = {}) {
  const state = statesByTitle.get(title) ?? { hiddenIds: new Set() };
  statesByTitle.set(title, Object.assign(state, { ...defaults, ...state }));
  return state;
}

function createSizeSelect() {
  const label = createSelect("save at", Object.keys(EXPORT_SIZES), exportSettings, "size", () => {
    document.querySelectorAll(".export-size select").forEach((select) => { select.value = exportSettings.size; });
  });
  return Object.assign(label, { className: "export-size" });
}

class Figure {
  #title;
  #buildChart;
  #hiddenIds;
  #chart;
  #instance;
  #connectCursor;
  #canvas = createElement("div", { ariaHidden: "true" });
  #legend = createElement("div", { className: "legend" });
  #notes = createElement("div");
  #plot;

  constructor(parent, title, buildChart, createControls) {
    this.#title = title;
    this.#buildChart = buildChart;
    this.#hiddenIds = getFigureState(title).hiddenIds;
    this.#plot = createElement("div", { className: "plot", tabIndex: 0, role: "application", ariaLabel: `${title}. The arrow keys read its values.` }, this.#canvas);
    this.#connectCursor = attachCursor(this.#plot);
    const createExportButton = (label, save) => createButton(label, () => save(title, this.#chart, this.#listVisible(), EXPORT_SIZES[exportSettings.size]));
    this.element = createElement("figure", {},
      createElement("figcaption", {}, title),
      createElement("div", { className: "controls" }, ...createControls(() => this.draw())),
      this.#legend, this.#plot, this.#notes,
      createElement("div", { className: "controls exports" }, createSizeSelect(), createExportButton("SVG", saveSvg), createExportButton("PNG", savePng),
        createButton("CSV", () => saveCsv(title, this.#chart.listRows(this.#listVisible())))));
    parent.append(this.element);
  }

  #listVisible() {
    return this.#chart.series.filter(({ id }) => !this.#hiddenIds.has(id));
  }

  #createLegendEntry(entry, index) {
    const swatch = createSvgElement("svg", { width: SWATCH_WIDTH, height: 12, viewBox: `0 -6 ${SWATCH_WIDTH} 12` }, createSwatch(entry, getScreenTheme()));
    if (entry.id === undefined) return createElement("span", {}, swatch, entry.name);
    const onclick = () => {
      if (!this.#hiddenIds.delete(entry.id)) this.#hiddenIds.add(entry.id);
      this.draw();
      this.#legend.children[index].focus();
    };
    return createElement("button", { type: "button", ariaPressed: String(!this.#hiddenIds.has(entry.id)), onclick }, swatch, entry.name);
  }

  draw() {
    const width = this.#plot.clientWidth;
    if (width === 0) return;
    this.#chart = this.#buildChart();
    const frame = { width, height: Math.round(Math.max(250, 0.56 * width)), fontSize: SCREEN_FONT_SIZE, theme: getScreenTheme() };
    const { option, height, notes, extraLegend, createCursor } = this.#chart.render(this.#listVisible(), frame);
    this.#instance?.dispose();
    this.#instance = echarts.init(this.#canvas, null, { renderer: "svg", width, height });
    this.#instance.setOption({ ...option, animation: false });
    this.#connectCursor(createCursor, this.#chart.onZoom);
    const entries = this.#chart.hidesLegend ? [] : [...this.#chart.series, ...extraLegend];
    this.#legend.replaceChildren(...entries.map((entry, index) => this.#createLegendEntry(entry, index)));
    this.#notes.replaceChildren(...[...(this.#chart.notes ?? []), ...notes].filter(Boolean).map((note) => createNote(note)));
  }

  drawIfResized() {
    if (this.#instance?.getWidth() !== this.#plot.clientWidth) this.draw();
  }

  dispose() {
    this.#instance?.dispose();
  }
}

/** Appends a figure. `buildChart` is called for each drawing, and `createControls` receives the function that redraws. */
export function appendFigure(parent, title, buildChart, createControls = () => []) {
  const figure = new Figure(parent, title, buildChart, createControls);
  figures.add(figure);
  return figure;
}

/**
 * Draws the figures that are new or resized, and frees those that have left the page. It yields between batches, so
 * that a long page responds at once, and sets data-drawn on the body when it is done.
 */
export function updateFigures() {
  clearTimeout(nextBatchTimer);
  delete document.body.dataset.drawn;
  const deadline = performance.now() + BATCH_MILLISECONDS;
  for (const figure of figures) {
    if (performance.now() > deadline) {
      nextBatchTimer = setTimeout(updateFigures);
      return;
    }
    if (figure.element.isConnected) {
      figure.drawIfResized();
    } else {
      figure.dispose();
      figures.delete(figure);
    }
  }
  document.body.dataset.drawn = "true";
}

addEventListener("resize", updateFigures);
darkScheme.addEventListener("change", () => figures.forEach((figure) => figure.draw()));
