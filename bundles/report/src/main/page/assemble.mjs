// Writes the parts of report.html before and after its data. Arguments: the chart library, and the output directory.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [chartLibrary, outputDirectory] = process.argv.slice(2);
const moduleDirectory = join(import.meta.dirname, "modules");

// Data URLs keep the page in one file.
const imports = Object.fromEntries(
  readdirSync(moduleDirectory)
    .filter((name) => name.endsWith(".js"))
    .toSorted()
    .map((name) => [`report/${name}`, `data:text/javascript;base64,${readFileSync(join(moduleDirectory, name), "base64")}`]),
);

writeFileSync(
  join(outputDirectory, "page-head.html"),
  `${readFileSync(join(import.meta.dirname, "head.html"), "utf8")}<script type="application/json" id="data">`,
);
writeFileSync(
  join(outputDirectory, "page-tail.html"),
  `</script>
<script>${readFileSync(chartLibrary, "utf8")}</script>
<script type="importmap">${JSON.stringify({ imports })}</script>
<script type="module">import "report/main.js";</script>
</body>
</html>
`,
);
