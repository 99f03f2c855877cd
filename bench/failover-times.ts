import { LAB_SERVER } from "../test/support/real-redis";
import { formatRatio, startTable } from "./table";

const FAILOVERS = 9;
const SIMULATED_FAILOVERS = 99;
const TOLERANCE = 0.25;

export function quantile(values: readonly number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * share)];
}

/** Real and lab processes take turns, so that both meet the same load. Times are milliseconds. */
export async function compareFailovers(
  timeProcesses: (program: readonly string[]) => Promise<number>,
  timeSimulated: (seed: number) => number,
  { labServer = LAB_SERVER, atOnce = 1 } = {},
): Promise<void> {
  const [real, lab]: number[][] = [[], []];
  const timeSeveral = (program: readonly string[]): Promise<number[]> =>
    Promise.all(Array.from({ length: atOnce }, () => timeProcesses(program)));
  while (real.length < FAILOVERS) {
    real.push(...(await timeSeveral(["redis-server"])));
    lab.push(...(await timeSeveral(labServer)));
  }
  const simulated = Array.from({ length: SIMULATED_FAILOVERS }, (_, seed) => timeSimulated(seed));
  const printRow = startTable([
    "Nodes",
    "Runs",
    "Median (ms)",
    "Fastest",
    "Slowest",
    "Against Redis",
  ]);
  const rows = { "redis-server": real, "redis-lab server": lab, Simulated: simulated };
  for (const [name, times] of Object.entries(rows)) {
    const ratio = quantile(times, 0.5) / quantile(real, 0.5);
    const figures = [0.5, 0, 1].map((share) => quantile(times, share).toFixed(0));
    printRow([name, `${times.length}`, ...figures, formatRatio(ratio)]);
    if (Math.abs(ratio - 1) > TOLERANCE) process.exitCode = 1;
  }
}
