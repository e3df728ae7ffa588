// The page's data, and the names and styles derived from it. A group is the runs that differ only in their seed.
import { formatValue } from "report/format.js";
import { createStyle } from "report/styles.js";

export const data = JSON.parse(document.getElementById("data").textContent);

/** JSON has no infinity, so arrays hold it as a string. */
export const toNumbers = (values) => values.map(Number);

export const isLearnerKey = (key) => data.learnerKeys.includes(key);

/** Formats swept values for a legend, in which the learner's name replaces the prefix of its keys. */
export const formatSweep = (entries) => entries.map(([key, value]) => `${key.replace(/\blearners(\[.*?\])?\./g, "")} = ${formatValue(value)}`);

export const listConditions = (group) => Object.entries(group.sweep).filter(([key]) => !isLearnerKey(key));

export const findWeightsTable = (group) => group.tables.find(({ isBacktest }) => isBacktest);

export const formatEstimateMark = (metric) => (metric.certified ? "" : " (estimate)");

const groupsByLearner = Map.groupBy(data.groups, (group) => group.learnerId);
const learnerIndices = new Map([...groupsByLearner.keys()].map((id, index) => [id, index]));

/** Returns the style of one of a learner's lines. Those of a sole learner differ as learners do. */
export function createLearnerStyle(group, variant) {
  return groupsByLearner.size === 1 ? createStyle(variant) : createStyle(learnerIndices.get(group.learnerId), variant);
}

/** Returns a key that is equal for groups that played the same game, so that their results can be compared. */
function buildProblemKey(group) {
  const { experiment: { game, rounds, seed }, inputs } = data.experiments[group.experimentIndex];
  const problemText = JSON.stringify([game, rounds, seed, listConditions(group)]);
  const gameInputs = Object.entries(inputs).filter(([name]) => problemText.includes(name));
  return JSON.stringify([problemText, gameInputs]);
}

/** Removes the parameters that vary from a learner's labels, which have the form "type(name=value, ...)" by default. */
function findLearnerName(members) {
  const splitLabel = (label) => label.split(/(?=[(),])|(?<=[(),])/);
  const labelParts = members.map(({ label }) => new Set(splitLabel(label)));
  const isShared = (part) => labelParts.every((parts) => parts.has(part));
  const parts = splitLabel(members[0].label);
  const name = parts.filter(isShared).join("").replace(/,+(?=[,)])/g, "").replace(/\(,\s*/g, "(").replaceAll("()", "");
  return parts.every(isShared) ? members[0].label : name || members[0].learner;
}

for (const members of groupsByLearner.values()) {
  const learnerName = findLearnerName(members);
  members.forEach((group, variant) => {
    const mark = group.clairvoyant ? " †" : "";
    group.markedLearnerName = learnerName + mark;
    group.name = [group.markedLearnerName, ...formatSweep(Object.entries(group.sweep))].join(", ");
    group.style = createLearnerStyle(group, variant);
    group.problemKey = buildProblemKey(group);
  });
}
data.groups.forEach((group, index) => { group.id = String(index); });
