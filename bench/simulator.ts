import { SECOND } from "../src/common/time";
import { hasRealRedis, startRealRedis } from "../test/support/real-redis";
import { runsOf, withHeadless } from "./headless";
import { requestRate, runTool } from "./redis-tools";
import { formatRate, formatRatio, startTable } from "./table";
import { judged } from "./targets";

const ROUNDS = 3;
const SIMULATED = 5 * SECOND;
const NATIVE_REQUESTS = 100_000;
const LEAST_RATIO = 2;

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
    await runTool("redis-cli", redis, ["SET", "key", "x".repeat(valueSize)]);
    const flags = `-c ${clients} -n ${NATIVE_REQUESTS}`;
    await withHeadless(async (time) => {
      let [simulated, native] = [0, 0];
      for (let round = 0; round < ROUNDS; round++) {
        const { requests, wallMs } = time(run);
        simulated = Math.max(simulated, (1000 * requests) / wallMs);
        native = Math.max(native, await requestRate(redis, flags, ["GET", "key"]));
      }
      console.log("\nRound trips a second of wall time\n");
      startTable(["Load", "Simulated", "redis-server", "Simulated / real"])([
        `io-threads, single, ${clients} clients`,
        ...[simulated, native].map(formatRate),
        judged(formatRatio(simulated / native), simulated >= LEAST_RATIO * native),
      ]);
    });
  } finally {
    await redis.stop();
  }
}
