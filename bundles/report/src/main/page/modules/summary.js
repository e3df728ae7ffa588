// The table of final values, in which the reader also selects the rows to draw.
import { computeExtent, listDistinct } from "report/arrays.js";
import { data } from "report/data.js";
import { appendSection, createButton, createElement, createFullRow, createNote } from "report/dom.js";
import { saveText } from "report/download.js";
import { formatValue } from "report/format.js";
import { createSelectionBox, selectGroups } from "report/selection.js";
import { createTable } from "report/table.js";

const ARROWS = { lower: " ↓", higher: " ↑", none: "" };

const getScore = (group, name) => (group.metrics[name]?.score === undefined ? undefined : Number(group.metrics[name].score));

/** Returns the groups with a metric's best value among those that played the same game. */
function findBestGroups(name) {
  if (data.directions[name] === "none") return new Set();
  const eligible = data.groups.filter((group) => group.isComplete && !group.clairvoyant && getScore(group, name) !== undefined);
  return new Set([...Map.groupBy(eligible, (group) => group.problemKey).values()].flatMap((rivals) => {
    const [min, max] = computeExtent(rivals.map((group) => getScore(group, name)));
    return min < max ? rivals.filter((group) => getScore(group, name) === (data.directions[name] === "lower" ? min : max)) : [];
  }));
}

function renderMetric(metric, isBest) {
  if (metric?.text === undefined) return "–";
  const bound = metric.bound ? [createElement("span", { className: "note" }, `≤ ${metric.bound}`)] : [];
  return [isBest ? createElement("strong", { title: "best" }, metric.text) : metric.text, ...bound];
}

function describeSymbols(hasBest) {
  const metrics = data.groups.flatMap((group) => Object.values(group.metrics));
  const seeded = data.groups.filter((group) => group.seedCount > 1);
  const theorems = listDistinct(metrics.filter(({ bound }) => bound).map(({ theorem }) => theorem));
  return [
    seeded.some((group) => !group.showsMedian) && "a ± b is the mean over seeds, with its 95% confidence interval.",
    seeded.some((group) => group.showsMedian) && "a [b, c] is the median over seeds, with the quartiles.",
    "↓ lower is better; ↑ higher is better.",
    hasBest && "Bold is the best value for the same game, among the rows that finished and are not clairvoyant.",
    ...listDistinct(data.groups.map((group) => group.bestMetric).filter(Boolean)).map((name) => `★ is a learner's best setting by ${name}.`),
    metrics.some(({ certified }) => !certified) && "~ marks an estimate; all other figures are certified.",
    theorems.length > 0 && `≤ is the bound of ${theorems.join("; ")}.`,
    data.groups.some((group) => group.clairvoyant) && "† is clairvoyant: it reads the rounds in advance.",
  ].filter(Boolean).join(" ");
}

export function appendSummary() {
  const bestGroups = data.metrics.map(findBestGroups);
  const leadingColumns = ["learner", ...data.swept, "rounds", "seeds"];
  const toSweptCell = (value = "") => (typeof value === "number" ? value : formatValue(value));
  const table = createTable({
    title: "summary",
    pageSize: 100,
    columns: [...leadingColumns, ...data.metrics.map((name) => name + ARROWS[data.directions[name]]), "seconds"],
    rows: data.groups.map((group) => [
      group.markedLearnerName + (group.bestMetric ? " ★" : ""), ...data.swept.map((key) => toSweptCell(group.sweep[key])), group.rounds, group.seedText,
      ...data.metrics.map((name) => getScore(group, name)), Number(group.seconds)]),
    renderCell(cell, column, row) {
      const group = data.groups[row];
      const metricIndex = column - leadingColumns.length;
      if (column === 0) return createElement("label", {}, createSelectionBox(group), ` ${cell}`);
      if (metricIndex < 0) return String(cell);
      return metricIndex < data.metrics.length ? renderMetric(group.metrics[data.metrics[metricIndex]], bestGroups[metricIndex].has(group)) : undefined;
    },
  });
  const problems = [
    ...data.experiments.filter(({ present, planned }) => present < planned).map(({ name, present, planned }) => `${name}: only ${present} of ${planned} runs are here.`),
    ...listDistinct(data.groups.flatMap((group) => group.problems)),
  ];
  const grid = appendSection("Summary");
  grid.parentElement.id = "summary";
  grid.append(createFullRow(
    table,
    createElement("div", { className: "controls" },
      createButton("select all", () => selectGroups(data.groups)), createButton("select none", () => selectGroups([])),
      createButton("CSV", () => saveText("summary.csv", "text/csv", data.csv)), createButton("LaTeX", () => saveText("summary.tex", "text/x-tex", data.latex))),
    createNote(`The figures show the ticked rows. ${describeSymbols(bestGroups.some(({ size }) => size > 0))}`),
    ...problems.map((problem) => createElement("p", { className: "problem" }, problem)),
    ...listDistinct(data.groups.flatMap((group) => group.notes)).map((note) => createNote(note))));
}
