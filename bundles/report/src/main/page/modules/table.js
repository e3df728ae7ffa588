// Tables that can be searched, sorted and saved, and that create elements only for the rows on display.
import { createRange } from "report/arrays.js";
import { createButton, createElement } from "report/dom.js";
import { saveCsv } from "report/download.js";
import { formatNumber } from "report/format.js";

const MAX_ROWS_WITHOUT_SEARCH = 10;
const collator = new Intl.Collator("en", { numeric: true });

const formatDefault = (cell) => (typeof cell === "number" && !Number.isSafeInteger(cell) ? formatNumber(cell) : String(cell ?? ""));

function compareCells(a, b) {
  return typeof a === "number" && typeof b === "number" ? a - b : collator.compare(String(a ?? ""), String(b ?? ""));
}

/**
 * Creates a table from rows of strings and numbers. `renderCell(cell, columnIndex, rowIndex)` may return nodes or a
 * string to show instead of the default text. `pageSize` rows are shown at first.
 */
export function createTable({ title, columns, rows, renderCell = () => undefined, pageSize = 25, isSearchable, isSavable }) {
  const body = createElement("tbody");
  const footer = createElement("span", { className: "note", role: "status" });
  const search = createElement("input", { type: "search", placeholder: "search", ariaLabel: `Search ${title}`, oninput: renderRows });
  const order = createRange(rows.length);
  const isText = columns.map((_, column) => rows.every((row) => typeof row[column] !== "number"));
  const getClassName = (column) => (isText[column] ? "text" : "");
  let shownCount = pageSize;
  let searchTexts;
  const moreButton = createButton("show more", () => {
    shownCount = Math.max(4 * shownCount, 100);
    renderRows();
  });

  function findMatches() {
    const terms = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    if (terms.length === 0) return order;
    searchTexts ??= rows.map((row) => row.map(formatDefault).join(" ").toLowerCase());
    return order.filter((index) => terms.every((term) => searchTexts[index].includes(term)));
  }

  function renderRows() {
    const matches = findMatches();
    const shown = matches.slice(0, shownCount);
    body.replaceChildren();
    for (const index of shown) {
      body.append(createElement("tr", {}, ...rows[index].map((cell, column) => (
        createElement("td", { className: getClassName(column) }, ...[renderCell(cell, column, index) ?? formatDefault(cell)].flat())))));
    }
    footer.textContent = shown.length < rows.length ? `${shown.length} of ${rows.length} rows` : "";
    moreButton.hidden = shown.length === matches.length;
  }

  const headers = columns.map((name, column) => createElement("th", { scope: "col", className: getClassName(column) }, createButton(name, () => {
    const sign = headers[column].ariaSort === "ascending" ? -1 : 1;
    headers.forEach((header) => { header.ariaSort = null; });
    headers[column].ariaSort = sign > 0 ? "ascending" : "descending";
    order.sort((a, b) => sign * compareCells(rows[a][column], rows[b][column]));
    renderRows();
  })));
  renderRows();
  return createElement("div", { className: "table" },
    ...(isSearchable || rows.length > MAX_ROWS_WITHOUT_SEARCH ? [search] : []),
    createElement("div", { className: "scroll" },
      createElement("table", { ariaLabel: title }, createElement("thead", {}, createElement("tr", {}, ...headers)), body)),
    createElement("div", { className: "controls" }, footer, moreButton, ...(isSavable ? [createButton("CSV", () => saveCsv(title, [columns, ...rows]))] : [])));
}

export const createTitledTable = (table, ...notes) => createElement("div", { className: "block" }, createElement("h3", {}, table.title), createTable(table), ...notes);
