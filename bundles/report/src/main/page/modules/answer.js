// A solved game.
import { computeSum } from "report/arrays.js";
import { toNumbers } from "report/data.js";
import { appendDetails } from "report/details.js";
import { appendSection, createFullRow, createElement, createNote } from "report/dom.js";
import { formatNumber } from "report/format.js";
import { appendAtomFigure, appendCoordinateFigure, listCoordinateNames } from "report/strategies.js";
import { createStyle } from "report/styles.js";
import { createTable, createTitledTable } from "report/table.js";

function describeSeats({ maximiser, experiment: { game: { type, rows } } }) {
  if (maximiser === "x") return { x: "x, who maximises", y: "y, who minimises" };
  if (type !== "matrix") return { x: "x, who minimises", y: "y, who maximises" };
  const [rowAim, columnAim] = rows === "minimise" ? ["minimises", "maximises"] : ["maximises", "minimises"];
  return { x: `x, the row player, who ${rowAim}`, y: `y, the column player, who ${columnAim}` };
}

/** Lists the best strategy first: ratings are entries of the matrix, which one player minimises. */
function createRatingTable(answer, seat, title, names) {
  const sign = (seat === "x") === (answer.selection.rows === "minimise") ? 1 : -1;
  const [ratings, probabilities] = [answer.ratings[seat], answer[seat]].map(toNumbers);
  const rows = names.map((name, i) => [name, ratings[i], probabilities[i]]).sort((a, b) => sign * (a[1] - b[1]));
  return createTitledTable({ title, columns: ["name", "rating", "probability"], rows, isSavable: true, isSearchable: true });
}

function createStrategyTable(answer, seat, title, valueName) {
  const names = listCoordinateNames(answer.labels[seat], answer[seat].length);
  if (answer.ratings) return createRatingTable(answer, seat, title, names);
  const mixture = answer.mixed?.[seat];
  const columns = mixture ? ["probability", ...names.map((name, i) => (answer.labels[seat][i] ? name : seat + name))] : ["name", valueName];
  const rows = mixture
    ? mixture.points.map((point, i) => [mixture.weights[i], ...point]).sort((a, b) => b[0] - a[0])
    : toNumbers(answer[seat]).map((value, i) => [names[i], value]).sort((a, b) => (valueName === "probability" ? b[1] - a[1] : 0));
  return createTitledTable({ title, columns, rows, isSavable: true });
}

function appendStrategies(answer, suffix) {
  const grid = appendSection(`Strategies${suffix}`);
  const seats = Object.entries(describeSeats(answer)).filter(([seat]) => answer[seat].length > 0);
  const tables = seats.map(([seat, description], index) => {
    const title = `strategy of ${description}${suffix}`;
    const values = toNumbers(answer[seat]);
    const isDistribution = values.length > 1 && values.every((value) => value >= 0) && Math.abs(computeSum(values) - 1) < 1e-9;
    const valueName = isDistribution ? "probability" : "value";
    const identity = { id: seat, name: seat, style: createStyle(index) };
    // A combinatorial domain describes its point as a mixture of named pure strategies, which is easier to read.
    const pureStrategies = answer.details[`pure-${seat}`];
    if (pureStrategies?.length > 0) {
      const series = { ...identity, values: pureStrategies.map(({ probability }) => probability) };
      appendCoordinateFigure(grid, title, pureStrategies.map(({ strategy }) => strategy), [series], { valueName: "probability", hidesLegend: true });
    } else if (answer.mixed) {
      appendAtomFigure(grid, title, seat, [{ ...identity, ...answer.mixed[seat] }], { hidesLegend: true });
    } else {
      appendCoordinateFigure(grid, title, answer.labels[seat], [{ ...identity, values }], { valueName, hidesLegend: true });
    }
    return createStrategyTable(answer, seat, title, valueName);
  });
  grid.append(...tables);
}

/** `suffix` tells this answer's headings from those of others on the page. */
export function appendAnswer(answer, suffix) {
  const seats = describeSeats(answer);
  const row = [
    (answer.certified ? "" : "~") + answer.valueText, answer.boundsText, formatNumber(Number(answer.upper) - Number(answer.lower), 3),
    answer.certified ? "yes" : "no: an estimate", answer.stop, formatNumber(answer.seconds, 2),
  ];
  appendSection(`Equilibrium of ${answer.name}`).append(createFullRow(
    createTable({ title: "value", columns: ["value", "bounds", "gap", "certified", "stop", "seconds"], rows: [row] }),
    createElement("p", {}, `The players are ${seats.x}, and ${seats.y}.${answer.rounds > 1 ? ` The value is summed over ${answer.rounds} rounds.` : ""}`),
    ...answer.notes.map((note) => createNote(note))));
  const { "information-sets": informationSets, ...details } = answer.details;
  // A game tree's strategies are read by information set; their coordinates are only the sequence form.
  if (informationSets) appendDetails(appendSection(`Strategies${suffix}`), `information sets${suffix}`, informationSets);
  else appendStrategies(answer, suffix);
  if (answer.selection) appendDetails(appendSection(`Selection${suffix}`), `selection${suffix}`, answer.selection);
  appendDetails(appendSection(`Details${suffix}`), answer.name, details);
}
