// The details and the tables that a game adds to a result.
import { createRange, decodeArray, listDistinct } from "report/arrays.js";
import { data } from "report/data.js";
import { createNote } from "report/dom.js";
import { formatNumber, formatValue } from "report/format.js";
import { createTitledTable } from "report/table.js";

const MAX_INLINE_ITEMS = 12;

const isMap = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

const needsOwnTable = (value) => isMap(value) || (Array.isArray(value) && (value.length > MAX_INLINE_ITEMS || value.some(isMap)));

function toCell(value) {
  if (value === undefined || typeof value === "number") return value;
  const formatItem = (item) => (typeof item === "number" ? formatNumber(item) : formatValue(item));
  if (isMap(value)) return Object.entries(value).map(([key, item]) => `${key} ${formatItem(item)}`).join(", ");
  return Array.isArray(value) ? value.map(formatItem).join(", ") : formatValue(value);
}

/** Appends a map or a list as a table, and each large value inside it as another. */
export function appendDetails(grid, title, value) {
  const appendTable = (columns, rows) => {
    const hasTools = rows.length > MAX_INLINE_ITEMS || columns.length > 2;
    if (rows.length > 0) grid.append(createTitledTable({ title, columns, rows, isSavable: hasTools, isSearchable: hasTools }));
  };
  if (isMap(value)) {
    const { nested = [], flat = [] } = Object.groupBy(Object.entries(value), ([, item]) => (needsOwnTable(item) ? "nested" : "flat"));
    appendTable(["name", "value"], flat.map(([key, item]) => [key, toCell(item)]));
    nested.forEach(([key, item]) => appendDetails(grid, `${title}: ${key}`, item));
  } else if (value.every(isMap)) {
    const isText = (key) => typeof value[0][key] === "string";
    const columns = listDistinct(value.flatMap(Object.keys)).sort((a, b) => isText(b) - isText(a));
    appendTable(columns, value.map((row) => columns.map((column) => toCell(row[column]))));
  } else {
    appendTable(["index", "value"], value.map((item, index) => [index + 1, toCell(item)]));
  }
}

export function appendResultTable(grid, ownerName, table) {
  const labelColumns = data.labelColumns[table.labelsIndex];
  const cells = decodeArray(table.cells, Float64Array);
  const width = table.columns.length - labelColumns.length;
  const rows = createRange(table.rowCount).map((row) => [...labelColumns.map((column) => column[row]), ...cells.subarray(row * width, (row + 1) * width)]);
  const notes = table.isPartial ? [createNote(`Only ${table.rowCount} rows are here, because ${table.omissionReason}.`)] : [];
  grid.append(createTitledTable({ title: `${ownerName}: ${table.name}`, columns: table.columns, rows, isSearchable: true, isSavable: true }, ...notes));
}

export function appendRunDetails(grid, groups) {
  for (const group of groups) {
    // The backtest overview shows the next weights.
    const { "next-weights": _nextWeights, ...details } = group.details;
    const name = group.seedCount > 1 ? `${group.name} (first seed)` : group.name;
    appendDetails(grid, name, details);
    group.tables.filter(({ isBacktest }) => !isBacktest).forEach((table) => appendResultTable(grid, name, table));
  }
}
