// Saves files from the page.
import { createElement } from "report/dom.js";

const FORMULA_START = /^[=+\-@\t\r]/;

export function saveBlob(fileName, blob) {
  createElement("a", { href: URL.createObjectURL(blob), download: fileName }).click();
}

export const saveText = (fileName, type, text) => saveBlob(fileName, new Blob([text], { type }));

export const toFileName = (title) => title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");

/** As in the saved CSV files, a leading apostrophe keeps a spreadsheet from evaluating text. */
function formatCell(cell) {
  if (typeof cell !== "string") return String(cell ?? "");
  const text = FORMULA_START.test(cell) ? `'${cell}` : cell;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function saveCsv(title, rows) {
  saveText(`${toFileName(title)}.csv`, "text/csv", rows.map((row) => `${row.map(formatCell).join(",")}\n`).join(""));
}
