// What an investor reads first: final wealth, the worst drawdown and the next weights.
import { listBacktests } from "report/backtest-data.js";
import { createElement, createFullRow, createNote } from "report/dom.js";
import { formatNumber, formatPercent } from "report/format.js";
import { createTable } from "report/table.js";

const formatDay = ({ isDated }, label) => (!isDated && /^\d+$/.test(label) ? `day ${label}` : label);

const createFact = (name, value, remark) => createElement("div", { className: "fact" }, `${name} `, createElement("strong", {}, value), createNote(remark));

function createDrawdownFact(backtest) {
  if (backtest.table.isPartial) return createFact("worst drawdown", "unknown", backtest.table.omissionReason);
  const { depth, peakDate, troughDate, recoveryDate } = backtest.findWorstDrawdown();
  const recovery = recoveryDate ? `recovered ${formatDay(backtest, recoveryDate)}` : "not recovered";
  const period = `${formatDay(backtest, peakDate)} to ${formatDay(backtest, troughDate)}`;
  return createFact("worst drawdown", formatPercent(depth), depth > 0 ? `${period}, ${recovery}` : "wealth never fell");
}

function createCard(backtest) {
  const { group } = backtest;
  const period = `${formatDay(backtest, backtest.startDate)} to ${formatDay(backtest, backtest.dates.at(-1))}`;
  const weights = Object.entries(group.details["next-weights"] ?? {}).sort(([, a], [, b]) => b - a);
  return createElement("div", { className: "card" },
    createElement("h3", {}, group.name),
    ...(group.isFinished ? [] : [createElement("p", { className: "problem" }, "This run stopped before the last day.")]),
    createFact("final wealth", formatNumber(backtest.wealths.at(-1), 7), `of 1 invested, ${period}`),
    createDrawdownFact(backtest),
    createTable({
      title: `next weights of ${group.name}`, columns: ["asset", "next weight"], rows: weights, pageSize: Infinity, isSavable: true,
      renderCell: (cell, column) => (column === 1 ? formatPercent(cell) : cell),
    }));
}

export function appendBacktestOverview(grid, groups) {
  const backtests = listBacktests(groups);
  grid.append(...backtests.map(createCard));
  const notes = [
    backtests.some(({ group }) => group.seedCount > 1) && "Each row is shown with its first seed; the summary covers every seed.",
    backtests.some(({ group }) => group.clairvoyant) && "† is clairvoyant: it reads the prices in advance, so it cannot be traded.",
  ].filter(Boolean);
  if (notes.length > 0) grid.append(createFullRow(...notes.map((note) => createNote(note))));
}
