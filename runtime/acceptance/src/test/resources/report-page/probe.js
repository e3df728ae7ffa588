// Functions with which a test operates a report page and reads what it drew.
const savedFiles = [];
const savedBlobs = new Map();
URL.createObjectURL = (blob) => {
  savedBlobs.set(`blob:${savedBlobs.size}`, blob);
  return `blob:${savedBlobs.size - 1}`;
};
HTMLAnchorElement.prototype.click = function recordDownload() {
  savedFiles.push(savedBlobs.get(this.href));
};

async function waitUntil(isDone) {
  while (!isDone()) await new Promise((resolve) => setTimeout(resolve, 10));
}

const findAll = (selector, root = document) => [...root.querySelectorAll(selector)];

const listTitles = () => findAll("figcaption").map((caption) => caption.textContent);

const findFigure = (title) => findAll("figure")[listTitles().indexOf(title)];

const getChart = (figure) => echarts.getInstanceByDom(figure.querySelector("[_echarts_instance_]"));

function clickButton(root, label) {
  findAll("button", root).find((button) => button.textContent.startsWith(label)).click();
}

function setValue(control, value) {
  control.value = value;
  ["input", "change"].forEach((type) => control.dispatchEvent(new Event(type)));
}

/** Returns the points of one part ("data", "band" or "bound") of each series, by name. Each must lie inside the plot. */
function readSeries(title, part = "data") {
  const chart = getChart(findFigure(title));
  const seriesList = chart.getOption().series.filter(({ id }) => id.startsWith(`${part}:`));
  const [[left, top], [right, bottom]] = [["min", "max"], ["max", "min"]].map(([x, y]) => (
    chart.convertToPixel("grid", [chart.getOption().xAxis[0][x], chart.getOption().yAxis[0][y]])));
  for (const point of seriesList.flatMap(({ data }) => data).filter(([x]) => x !== null)) {
    const [x, y] = chart.convertToPixel("grid", point);
    if (!(x > left - 1 && x < right + 1 && y > top - 1 && y < bottom + 1)) throw new Error(`${title}: ${point} is outside the plot`);
  }
  return Object.fromEntries(seriesList.map(({ name, data }) => [name, data]));
}

function readTable(title) {
  const table = findAll("table").find(({ ariaLabel }) => ariaLabel === title);
  return findAll("tbody tr", table).map((row) => [...row.cells].map((cell) => cell.textContent.trim()));
}

function readTooltip(title, event) {
  const plot = findFigure(title).querySelector(".plot");
  plot.dispatchEvent(event(plot.getBoundingClientRect()));
  return findAll(".tooltip div", plot).map((line) => line.textContent);
}

async function saveFile(root, label) {
  clickButton(root, label);
  await waitUntil(() => savedFiles.length > 0);
  return savedFiles.pop();
}

const saveText = async (root, label) => (await saveFile(root, label)).text();

/** Logs the observations of one page for the test to read, then opens the next page. */
async function runProbe(observe, nextUrl) {
  const errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => errors.push(`blocked: ${blockedURI}`));
  let observations = {};
  try {
    await waitUntil(() => document.body.dataset.drawn || errors.length > 0);
    const text = document.querySelector("main").textContent;
    observations = { text, titles: listTitles(), imageCount: document.images.length, ...await observe() };
  } catch (error) {
    errors.push(`${error}`);
  }
  console.log(`PROBE_RESULT ${encodeURIComponent(JSON.stringify({ ...observations, errors }))} PROBE_END`);
  if (nextUrl) location.href = nextUrl;
}
