import { execFileSync } from "node:child_process";
import { SECOND } from "../src/common/time";
import { hasRealRedis, LOOPBACK, startRealRedis } from "../test/support/real-redis";
import { runsOf, withHeadless } from "./headless";
import { formatRate, formatRatio, startTable } from "./table";
import { judged } from "./targets";

const ROUNDS = 3;
const SIMULATED = 5 * SECOND;
const NATIVE_REQUESTS = 100_000;
const LEAST_RATIO = 2;

function nativeRate(port: number, clients: number): number {
  const flags = `-h ${LOOPBACK} -p ${port} --csv -c ${clients} -n ${NATIVE_REQUESTS} GET key`;
  const csv = execFileSync("redis-benchmark", flags.split(" "), { encoding: "utf8" });
  return Number(csv.trim().split("\n")[1].split('","')[1]);
}

/** Round trips that `io-threads` simulates in a second, beside those that real Redis serves. */
export async function benchmarkSimulator(): Promise<void> {
  if (!hasRealRedis()) {
    console.log("\nThe simulator: skipped, since redis-server 7.0 is not on PATH");
    return;
  }
  const [usual] = await runsOf("io-threads");
  const run = { ...usual, variant: "single", duration: SIMULATED };
  const { clients, valueSize } = run.knobs;
  const redis = await startRealRedis();
  try {
    const fill = ["-h", LOOPBACK, "-p", `${redis.port}`, "SET", "key", "x".repeat(valueSize)];
    execFileSync("redis-cli", fill);
    await withHeadless((time) => {
      let [simulated, native] = [0, 0];
      for (let round = 0; round < ROUNDS; round++) {
        const { requests, wallMs } = time(run);
        simulated = Math.max(simulated, (1000 * requests) / wallMs);
        native = Math.max(native, nativeRate(redis.port, clients));
      }
      console.log("\nRound trips a second of wall time\n");
      startTable(["Load", "Simulated", "redis-server", "Simulated / real"])([
        `io-threads, single, ${clients} clients`,
        ...[simulated, native].map(formatRate),
        judged(formatRatio(simulated / native), simulated >= LEAST_RATIO * native),
      ]);
      return Promise.resolve();
    });
  } finally {
    await redis.stop();
  }
}
