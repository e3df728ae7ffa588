// Lays out the report.
import { appendAnswer } from "report/answer.js";
import { appendBacktestHistories } from "report/backtest-history.js";
import { appendBacktestOverview } from "report/backtest-overview.js";
import { appendCurves } from "report/curves.js";
import { data } from "report/data.js";
import { appendRunDetails } from "report/details.js";
import { appendSection, createElement } from "report/dom.js";
import { updateFigures } from "report/figure.js";
import { appendPlay } from "report/play.js";
import { appendDifferences, appendProvenance } from "report/provenance.js";
import { bindToSelection } from "report/selection.js";
import { appendSummary } from "report/summary.js";
import { appendSweeps } from "report/sweeps.js";

const sources = [...data.experiments, ...data.answers];
document.title = sources.map(({ name }) => name).join(", ");
document.querySelector("main").append(createElement("h1", {}, document.title));
if (sources.length > 1) appendDifferences(sources);
if (data.experiments.length > 0) {
  bindToSelection(appendSection("Backtest"), appendBacktestOverview);
  bindToSelection(appendSection("History"), appendBacktestHistories);
  appendSummary();
  appendSweeps(appendSection("Sweep"));
  bindToSelection(appendSection("Metrics"), appendCurves);
  bindToSelection(appendSection("Play"), appendPlay);
  bindToSelection(appendSection("Details"), appendRunDetails);
}
data.answers.forEach((answer) => appendAnswer(answer, sources.length > 1 ? ` (${answer.name})` : ""));
appendProvenance(sources);
updateFigures();
