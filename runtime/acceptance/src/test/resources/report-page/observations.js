// What ReportPageTest does on each page, by the name of its results directory.
const OBSERVERS = {
  async dated() {
    const observed = {
      wealth: readSeries("wealth by date"),
      drawdown: readSeries("drawdown by date"),
      nextWeights: readTable("next weights of eg"),
      hover: readTooltip("wealth by date", ({ right, top }) => new PointerEvent("pointermove", { clientX: right - 36, clientY: top + 50 })),
      keyboard: readTooltip("wealth by date", () => new KeyboardEvent("keydown", { key: "Home" })),
    };
    const [from, to, day] = findAll("input[type=date]");
    setValue(day, "2020-02-01");
    observed.dayWeights = await saveText(document.querySelector(".day-inspector"), "CSV");
    setValue(from, "2020-03-01");
    setValue(to, "2020-03-10");
    observed.zoomed = readSeries("wealth by date");
    document.body.style.width = "385px";
    dispatchEvent(new Event("resize"));
    await waitUntil(() => document.body.dataset.drawn);
    observed.chartWidths = findAll("figure").map((figure) => getChart(figure).getWidth());
    return observed;
  },

  undated: () => ({ weights: readSeries("weights of ons") }),

  async sweep() {
    const observed = {
      sweep: readSeries("sdual-gap by learners.step"),
      sweepBands: readSeries("sdual-gap by learners.step", "band"),
      curves: readSeries("sdual-gap"),
      best: findAll("td strong").map((cell) => cell.textContent),
    };
    clickButton(document, "show all");
    await waitUntil(() => document.body.dataset.drawn);
    const [xAxis, statistic] = findAll("select", findFigure("sdual-gap"));
    setValue(xAxis, "gradient calls");
    setValue(statistic, "median, quartiles");
    observed.medians = readSeries("sdual-gap");
    observed.quartiles = readSeries("sdual-gap", "band");
    return observed;
  },

  async paper() {
    const figure = findFigure("sdual-gap");
    const boundCount = Object.keys(readSeries("sdual-gap", "bound")).length;
    clickButton(figure, "ogda");
    clickButton(figure, "log x");
    const plane = getChart(findFigure("play in the plane of x and y"));
    const [origin, corner] = [[0, 0], [0.1, 0.1]].map((point) => plane.convertToPixel("grid", point));
    const { width } = await createImageBitmap(await saveFile(figure, "PNG"));
    return {
      boundCount,
      remainingBounds: readSeries("sdual-gap", "bound"),
      svg: await saveText(figure, "SVG"),
      csv: await saveText(figure, "CSV"),
      pngWidth: width,
      aspectRatio: (corner[0] - origin[0]) / (origin[1] - corner[1]),
    };
  },

  tree() {
    const rows = readTable("information sets");
    setValue(document.querySelector("input[type=search]"), "Y");
    return { rows, matches: readTable("information sets") };
  },

  rated: () => ({
    rows: readTable("strategy of x, the row player, who maximises"),
    columns: readTable("strategy of y, the column player, who minimises"),
  }),

  comparison: () => ({
    wealthByDate: readSeries("wealth by date"),
    wealthByDay: readSeries("wealth by day"),
    paper: readSeries("play in the plane of x and y (paper)"),
    shifted: readSeries("play in the plane of x and y (shifted)"),
    value: readTable("value"),
    strategy: readTable("strategy of x, the row player, who maximises (solved)"),
    differences: (clickButton(document, "show more"), readTable("differences")),
  }),
};
