// npm run bench -- [part] [pattern of workload names]
import { cpus } from "node:os";
import { benchmarkConsole } from "./console";
import { benchmarkEmbed } from "./embed";
import { benchmarkEndurance } from "./endurance";
import { benchmarkLibrary } from "./library";
import { benchmarkPage } from "./page";
import { benchmarkPanels } from "./panels";
import { benchmarkPersistence } from "./persistence";
import { benchmarkScenarios } from "./scenarios";
import { benchmarkServer } from "./server";
import { benchmarkSimulator } from "./simulator";
import { benchmarkStart } from "./start";

const PARTS = {
  library: benchmarkLibrary,
  server: benchmarkServer,
  persistence: benchmarkPersistence,
  simulator: benchmarkSimulator,
  start: benchmarkStart,
  console: benchmarkConsole,
  page: benchmarkPage,
  panels: benchmarkPanels,
  scenarios: benchmarkScenarios,
  embed: benchmarkEmbed,
  endurance: benchmarkEndurance,
};

const [part = "", pattern = ""] = process.argv.slice(2);
if (part !== "" && !(part in PARTS)) {
  console.error(`Usage: npm run bench -- [${Object.keys(PARTS).join("|")}] [pattern]`);
  process.exit(2);
}

console.log(
  `Node ${process.versions.node}, ${cpus().length} x ${cpus()[0].model}, ${process.arch}`,
);
for (const [name, benchmark] of Object.entries(PARTS)) {
  if (part === "" || part === name) await benchmark(new RegExp(pattern, "i"));
}
