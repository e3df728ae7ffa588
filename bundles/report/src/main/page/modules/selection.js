// The groups that the figures show.
import { data } from "report/data.js";
import { createButton, createElement, createFullRow, createNote } from "report/dom.js";
import { updateFigures } from "report/figure.js";

const DEFAULT_COUNT = 12;
const listeners = [];
let selected = new Set(data.groups.filter(({ rank }) => rank < DEFAULT_COUNT));

export function selectGroups(groups) {
  selected = new Set(groups);
  document.querySelectorAll("input[data-group]").forEach((box) => { box.checked = selected.has(data.groups[box.dataset.group]); });
  listeners.forEach((listener) => listener());
  updateFigures();
}

export function createSelectionBox(group) {
  const box = createElement("input", { type: "checkbox", checked: selected.has(group) });
  box.dataset.group = group.id;
  box.onchange = () => selectGroups(data.groups.filter((other) => (other === group ? box.checked : selected.has(other))));
  return box;
}

function createSelectionNote() {
  return createFullRow(createNote(
    `${selected.size} of ${data.groups.length} rows are shown. Choose them in the `, createElement("a", { href: "#summary" }, "summary"), ", or ",
    createButton("show all", () => selectGroups(data.groups))));
}

/** Calls `fillGrid(grid, groups)` now, and again on an emptied grid whenever the selection changes. */
export function bindToSelection(grid, fillGrid) {
  const refill = () => {
    grid.replaceChildren();
    fillGrid(grid, data.groups.filter((group) => selected.has(group)));
    if (grid.hasChildNodes() && selected.size < data.groups.length) grid.prepend(createSelectionNote());
  };
  listeners.push(refill);
  refill();
}
