// What produced each set of results, and how the sets differ.
import { listDistinct } from "report/arrays.js";
import { appendSection, createElement, createFullRow, createNote } from "report/dom.js";
import { formatValue } from "report/format.js";
import { createTable } from "report/table.js";

const HASH_PREFIX_LENGTH = 12;

/** Returns [path, text] for each leaf. A list of scalars is one leaf. */
function flattenTree(tree, path) {
  const isBranch = typeof tree === "object" && tree !== null && (!Array.isArray(tree) || tree.some((item) => typeof item === "object" && !Array.isArray(item)));
  if (!isBranch) return [[path, formatValue(tree)]];
  return Object.entries(tree).flatMap(([key, item]) => flattenTree(item, Array.isArray(tree) ? `${path}[${key}]` : [path, key].filter(Boolean).join(".")));
}

function listSettings({ experiment, inputs, bundles, kernels }) {
  return new Map([
    ...flattenTree(experiment, ""),
    ...Object.entries(inputs).map(([name, hash]) => [`SHA-256 of ${name}`, hash.slice(0, HASH_PREFIX_LENGTH)]),
    ...Object.entries(bundles).map(([name, version]) => [`version of ${name}`, version]),
    ["kernels", kernels],
  ]);
}

export function appendDifferences(sources) {
  const settings = sources.map(listSettings);
  const rows = listDistinct(settings.flatMap((map) => [...map.keys()]))
    .map((path) => [path, ...settings.map((map) => map.get(path) ?? "–")])
    .filter(([, ...values]) => listDistinct(values).length > 1)
    .filter(([path, ...values]) => !path.startsWith("version of ") || listDistinct(values.filter((value) => value !== "–")).length > 1);
  appendSection("What differs").append(createFullRow(rows.length > 0
    ? createTable({ title: "differences", columns: ["setting", ...sources.map(({ name }) => name)], rows, pageSize: 12 })
    : createNote("The settings, inputs and versions are the same.")));
}

export function appendProvenance(sources) {
  appendSection("To repeat this").append(createFullRow(
    ...sources.map(({ name, experiment, inputs, bundles, kernels }) => createElement("details", {},
      createElement("summary", {}, name), createElement("pre", {}, JSON.stringify({ experiment, inputs, bundles, kernels }, null, 2)))),
    createNote("Files are named without their directories, and holdings are given as fractions. experiment.yaml has both in full.")));
}
