// npm run test:faults -- [replication|sentinel|cluster|all] [seed or first-last]
import { faultRun, WORLDS } from "../test/faults/fault-run";

const [only = "all", seeds = "1-1000"] = process.argv.slice(2);
const kinds = Object.keys(WORLDS).filter((kind) => only === "all" || kind === only);
const [first, last = first] = seeds.split("-").map(Number);
if (kinds.length === 0 || !/^\d+(-\d+)?$/.test(seeds) || last < first) {
  const choices = [...Object.keys(WORLDS), "all"].join("|");
  console.error(`Usage: npm run test:faults -- [${choices}] [seed or first-last]`);
  process.exit(2);
}

const tallies = kinds.map((kind) => ({ kind, runs: 0, elections: 0, failures: 0 }));
for (let seed = first; seed <= last; seed++) {
  const tally = tallies[seed % tallies.length];
  tally.runs++;
  try {
    tally.elections += faultRun(tally.kind, seed).elections;
  } catch (thrown) {
    console.error(`FAILED ${tally.kind} ${seed}\n`, thrown);
    tally.failures++;
    process.exitCode = 1;
  }
}
console.table(tallies);
