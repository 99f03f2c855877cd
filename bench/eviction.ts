// npm run bench:eviction -- [seconds]
// Redis's LRU clock counts whole seconds, so a fair measurement takes real time.
import { measureHitRates, POLICIES } from "../test/compare/hit-rate";
import { startTable } from "./table";

const TOLERATED_POINTS = 3;
const seconds = Number(process.argv.at(2) ?? 60);
if (!Number.isInteger(seconds) || seconds < 1) {
  console.error("Usage: npm run bench:eviction -- [whole seconds]");
  process.exit(2);
}

const workload = { keys: 50_000, residentKeys: 7000, readsPerSecond: 3000, seed: 1, seconds };
console.log(`Zipf reads of ${workload.keys} keys for ${seconds} s, each miss followed by a SET\n`);
const results = await Promise.all(POLICIES.map((policy) => measureHitRates(policy, workload)));
const printRow = startTable([
  "Policy",
  "Redis keys",
  "Lab keys",
  "Redis hits",
  "Lab hits",
  "Points",
]);
for (const [at, { ours, real }] of results.entries()) {
  const gap = ours.hitRate - real.hitRate;
  printRow([
    POLICIES[at],
    ...[real, ours].map(({ residentKeys }) => residentKeys.toFixed(0)),
    ...[real, ours].map(({ hitRate }) => `${hitRate.toFixed(1)}%`),
    gap.toFixed(1),
  ]);
  if (Math.abs(gap) > TOLERATED_POINTS) process.exitCode = 1;
}
