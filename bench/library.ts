import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { CONTENDERS, OURS } from "./contenders";
import { formatRate, formatRatio, geometricMean, startTable } from "./table";
import { WORKLOADS } from "./workloads";

async function answerOf(child: ChildProcess): Promise<number | null> {
  const [{ rate }] = (await once(child, "message")) as [{ rate: number | null }];
  return rate;
}

export async function benchmarkLibrary(filter: RegExp): Promise<void> {
  const peers = Object.keys(CONTENDERS).filter((name) => name !== OURS);
  const children = [OURS, ...peers].map((name) =>
    fork(new URL("measure-contender.ts", import.meta.url), [name]).on("exit", (code) => {
      if (code) throw new Error(`The process for ${name} failed`);
    }),
  );
  try {
    await Promise.all(children.map(answerOf));
    console.log("\ncreateRedis: commands a second, and how many times each peer's rate that is\n");
    const printRow = startTable(["Workload", OURS, ...peers, "best peer"]);
    const columns: number[][] = [...peers, "best"].map(() => []);
    for (const [index, { name }] of WORKLOADS.entries()) {
      if (!filter.test(name)) continue;
      const rates: (number | null)[] = [];
      for (const child of children) {
        child.send(index);
        rates.push(await answerOf(child));
      }
      const [ours, ...theirs] = rates;
      if (ours === null) throw new Error(`${OURS} gave a wrong reply in "${name}"`);
      const cells = [...theirs, Math.max(...theirs.map(Number))].map((rate, column) => {
        if (!rate) return "wrong";
        columns[column].push(ours / rate);
        return formatRatio(ours / rate);
      });
      printRow([name, formatRate(ours), ...cells]);
    }
    printRow(["Geometric mean", "", ...columns.map(geometricMean).map(formatRatio)]);
  } finally {
    for (const child of children) child.kill();
  }
}
