// A process for one contender, so that none inherits another's heap or compiled code. It is sent the
// place of a workload, and answers with commands a second, or null for a wrong reply.
import { isDeepStrictEqual } from "node:util";
import { CONTENDERS } from "./contenders";
import { type WorkloadPlace, WORKLOADS } from "./workloads";

const CHECK_MS = 30;
const WARM_UP_MS = 150;
const ROUND_MS = 50;
const ROUNDS = 3;
/** Few enough that a slow contender overshoots a round by little. */
const COMMANDS_PER_CLOCK_READ = 32;

const send = await CONTENDERS[process.argv[2]]();

/** Peers differ on whether a number comes as text, which is not held against them. */
function asText(reply: unknown): unknown {
  return Array.isArray(reply) ? reply.map(asText) : String(reply);
}

async function measure({ suite, index }: WorkloadPlace): Promise<number | null> {
  const { setup, cycle } = WORKLOADS[suite][index].build();
  await send(["flushall"]);
  for (const command of setup) await send(command);
  let next = 0;
  let wrongReplies = 0;

  async function runFor(milliseconds: number, checked: boolean): Promise<number> {
    const start = performance.now();
    const first = next;
    while (performance.now() - start < milliseconds) {
      for (let i = 0; i < COMMANDS_PER_CLOCK_READ; i++) {
        const [command, expected] = cycle[next++ % cycle.length];
        let reply = send(command);
        if (reply instanceof Promise) reply = await reply;
        if (checked && !isDeepStrictEqual(asText(reply), asText(expected))) wrongReplies++;
      }
    }
    return ((next - first) * 1000) / (performance.now() - start);
  }

  await runFor(CHECK_MS, true);
  await runFor(WARM_UP_MS, false);
  const rates = [];
  for (let round = 0; round < ROUNDS; round++) rates.push(await runFor(ROUND_MS, false));
  await runFor(CHECK_MS, true);
  return wrongReplies === 0 ? Math.max(...rates) : null;
}

process.on("message", (place: WorkloadPlace) => {
  void measure(place)
    .catch(() => null)
    .then((rate) => process.send?.({ rate }));
});
process.send?.({ rate: null });
