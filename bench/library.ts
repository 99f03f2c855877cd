import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { CONTENDERS, OURS } from "./contenders";
import { formatRate, formatRatio, geometricMean, startTable } from "./table";
import { judged } from "./targets";
import { type WorkloadPlace, WORKLOADS } from "./workloads";

const PEERS = Object.keys(CONTENDERS).filter((name) => name !== OURS);
/** The peers that have every everyday command. */
const FULL_PEERS = ["ioredis-mock", "js-redis-server"];
const EVERYDAY_MEAN_TARGET = 4;
const EVERYDAY_ROW_TARGET = 5;

/** How many times each peer's rate ours is. A peer that lacks the command, or errs, has no entry. */
type Ratios = ReadonlyMap<string, number>;

async function answerOf(child: ChildProcess): Promise<number | null> {
  const [{ rate }] = (await once(child, "message")) as [{ rate: number | null }];
  return rate;
}

function overFastest(ratios: Ratios, peers: readonly string[]): number | undefined {
  const known = peers.flatMap((peer) => ratios.get(peer) ?? []);
  return known.length > 0 ? Math.min(...known) : undefined;
}

function meanOverFastest(rows: readonly Ratios[], peers: readonly string[]): number {
  return geometricMean(rows.flatMap((ratios) => overFastest(ratios, peers) ?? []));
}

async function measureSuite(
  children: readonly ChildProcess[],
  suite: WorkloadPlace["suite"],
  filter: RegExp,
): Promise<Ratios[]> {
  const chosen = [...WORKLOADS[suite].entries()].filter(([, { name }]) =>
    filter.test(`${suite} ${name}`),
  );
  if (chosen.length === 0) return [];
  console.log(`\ncreateRedis, ${suite}: commands a second, and how many times each peer's\n`);
  const printRow = startTable(["Workload", OURS, ...PEERS, "best peer"]);
  const columns = [...PEERS.map((peer) => [peer]), PEERS];
  const cell = (ratio: number | undefined): string => (ratio ? formatRatio(ratio) : "–");
  const rows: Ratios[] = [];
  for (const [index, { name }] of chosen) {
    const rates: (number | null)[] = [];
    for (const child of children) {
      child.send({ suite, index } satisfies WorkloadPlace);
      rates.push(await answerOf(child));
    }
    const [ours, ...theirs] = rates;
    if (ours === null) throw new Error(`${OURS} gave a wrong reply in "${name}"`);
    const ratios = new Map(theirs.flatMap((rate, i) => (rate ? [[PEERS[i], ours / rate]] : [])));
    rows.push(ratios);
    printRow([name, formatRate(ours), ...columns.map((peers) => cell(overFastest(ratios, peers)))]);
  }
  printRow(["Geometric mean", "", ...columns.map((peers) => cell(meanOverFastest(rows, peers)))]);
  return rows;
}

function judgeEveryday(rows: readonly Ratios[]): void {
  const mean = meanOverFastest(rows, FULL_PEERS);
  const least = Math.min(...rows.map((ratios) => ratios.get("js-redis-server") ?? NaN));
  const overFull = judged(formatRatio(mean), mean >= EVERYDAY_MEAN_TARGET);
  const worstRow = judged(formatRatio(least), least >= EVERYDAY_ROW_TARGET);
  console.log(`\nOver the faster of ${FULL_PEERS.join(" and ")}: ${overFull}`);
  console.log(`Worst row over js-redis-server: ${worstRow}`);
}

export async function benchmarkLibrary(filter: RegExp): Promise<void> {
  const children = [OURS, ...PEERS].map((name) =>
    fork(new URL("measure-contender.ts", import.meta.url), [name]).on("exit", (code) => {
      if (code) throw new Error(`The process for ${name} failed`);
    }),
  );
  try {
    await Promise.all(children.map(answerOf));
    const everyday = await measureSuite(children, "everyday", filter);
    if (everyday.length === WORKLOADS.everyday.length) judgeEveryday(everyday);
    await measureSuite(children, "extremes", filter);
    // Last, since its WATCH outlives a FLUSHALL and would weigh on every later write.
    await measureSuite(children, "groups", filter);
  } finally {
    for (const child of children) child.kill();
  }
}
