// Trajectories and average strategies. Each game has its own figures, because it has its own saddle point.
import { createRange, decodeArray, listDistinct } from "report/arrays.js";
import { data, findWeightsTable, formatSweep, listConditions, toNumbers } from "report/data.js";
import { createFullRow, createNote } from "report/dom.js";
import { appendFigure } from "report/figure.js";
import { appendAtomFigure, appendCoordinateFigure } from "report/strategies.js";
import { DIAMOND } from "report/styles.js";
import { createXyChart } from "report/xy-chart.js";

const SEATS = ["x", "y"];

const getIdentity = ({ id, name, style }) => ({ id, name, style });

/** Returns the distinct cumulative saddle points. An adaptive game has one for each learner. */
function listSaddles(groups) {
  const sharers = [...Map.groupBy(groups.filter(({ play }) => play.saddle), ({ play }) => JSON.stringify(play.saddle)).values()];
  return sharers.map(([first]) => ({
    id: `saddle ${first.id}`, point: first.play.saddle,
    name: `cumulative saddle point z′${sharers.length > 1 ? ` of ${first.name}` : ""}`,
    style: { ...(sharers.length > 1 ? first.style : { role: "text" }), marker: DIAMOND },
  }));
}

function listPlanes({ x, y }) {
  if (x.length === 1 && y.length === 1) return [[{ name: "x", index: 0 }, { name: "y", index: 1 }]];
  return [["x", x, 0], ["y", y, x.length]].filter(([, point]) => point.length > 1)
    .map(([seat, point, offset]) => [0, 1].map((i) => ({ name: seat + (i + 1), index: offset + i, dimension: point.length })));
}

function appendTrajectories(grid, groups, suffix) {
  const { average } = groups[0].play;
  const rowLength = 1 + average.x.length + average.y.length;
  const trails = groups.map(({ play }) => decodeArray(play.trail, Float64Array));
  const readColumn = (trail, column) => createRange(trail.length / rowLength).map((row) => trail[row * rowLength + column]);
  const isSampled = groups.some((group, i) => trails[i].length / rowLength < group.rounds);
  for (const [xAxis, yAxis] of listPlanes(average)) {
    const paths = groups.map((group, i) => ({
      ...getIdentity(group), shape: "line", opacity: 0.65, rounds: readColumn(trails[i], 0),
      xs: readColumn(trails[i], 1 + xAxis.index), ys: readColumn(trails[i], 1 + yAxis.index),
    }));
    const saddles = listSaddles(groups).map(({ point, ...identity }) => {
      const coordinates = toNumbers([...point.x, ...point.y]);
      return { ...identity, shape: "points", size: 14, xs: [coordinates[xAxis.index]], ys: [coordinates[yAxis.index]] };
    });
    appendFigure(grid, `play in the plane of ${xAxis.name} and ${yAxis.name}${suffix}`, () => createXyChart({
      xAxis, yAxis, series: [...paths, ...saddles], hasEqualAxes: true, inspectsPoints: true,
      notes: [isSampled && "A sample of the rounds is drawn.", xAxis.dimension > 2 && `The first 2 of ${xAxis.dimension} coordinates.`],
    }));
  }
}

function appendGameFigures(grid, groups, suffix) {
  const { mixed = [], pure = [] } = Object.groupBy(groups, ({ play }) => (play.mixed ? "mixed" : "pure"));
  const traced = pure.filter(({ play }) => play.trail);
  if (traced.length > 0) appendTrajectories(grid, traced, suffix);
  for (const seat of SEATS) {
    const dimension = groups[0].play.average[seat].length;
    if (mixed.length > 0 && dimension > 0) {
      appendAtomFigure(grid, `mixed strategy of ${seat}${suffix}`, seat, mixed.map((group) => ({ ...getIdentity(group), ...group.play.mixed[seat] })));
    }
    if (pure.length > 0 && dimension > (traced.length === pure.length ? 2 : 0)) {
      appendCoordinateFigure(grid, `average play of ${seat}${suffix}`, pure[0].play.labels[seat], [
        ...pure.map((group) => ({ ...getIdentity(group), values: toNumbers(group.play.average[seat]) })),
        ...listSaddles(pure).map(({ point, ...identity }) => ({ ...identity, values: toNumbers(point[seat]) })),
      ]);
    }
  }
}

function describeGame(groups) {
  const experimentNames = data.experiments.length > 1 ? listDistinct(groups.map((group) => data.experiments[group.experimentIndex].name)) : [];
  const parts = [...experimentNames, ...formatSweep(listConditions(groups[0]))];
  return parts.length > 0 ? ` (${parts.join(", ")})` : "";
}

export function appendPlay(grid, selectedGroups) {
  const groups = selectedGroups.filter((group) => group.seedCount > 0 && !findWeightsTable(group));
  const { drawn = [], omitted = [] } = Object.groupBy(groups, ({ play }) => (play ? "drawn" : "omitted"));
  const games = Map.groupBy(drawn, ({ problemKey, play }) => JSON.stringify([problemKey, play.seed, play.average.x.length, play.average.y.length]));
  games.forEach((members) => appendGameFigures(grid, members, describeGame(members)));
  const notes = [
    drawn.some((group) => group.seedCount > 1) && "Each row is shown with its first seed; strategies.csv has every seed.",
    omitted.length > 0 && `Not drawn, to limit the page's size, but in strategies.csv: ${omitted.map((group) => group.name).join("; ")}.`,
  ].filter(Boolean);
  if (notes.length > 0) grid.append(createFullRow(...notes.map((note) => createNote(note))));
}
