// Runs cases for main.ts, in a process that it can end when one hangs.
import { setImmediate } from "node:timers/promises";
import { inspect } from "node:util";
import { runCase } from "./targets";

/** One seed after another, until a time in Unix milliseconds. */
export type Order = { target: string; seed: number; until: number };
export type Verdict = { accepted?: boolean; fault?: string; cpuMs?: number };

const MOST_MEMORY_KB = 1_500_000;
/** More of one target's failures would mostly repeat these. */
const MOST_FAILURES = 5;

async function judge(target: string, seed: number): Promise<Verdict> {
  const before = process.cpuUsage();
  try {
    const accepted = await runCase(target, seed);
    return { accepted, cpuMs: Math.round(process.cpuUsage(before).user / 1000) };
  } catch (thrown) {
    return { fault: inspect(thrown, { maxStringLength: 300, maxArrayLength: 10 }) };
  }
}

async function obey({ target, seed, until }: Order) {
  let failures = 0;
  do {
    const verdict = await judge(target, seed++);
    if (process.resourceUsage().maxRSS > MOST_MEMORY_KB) throw new Error("Over 1.5 GB of memory");
    if (verdict.fault) failures++;
    // The verdict must have left before the next case, which may hang.
    await new Promise((sent) => process.send?.(verdict, sent));
    await setImmediate();
  } while (Date.now() < until && failures < MOST_FAILURES);
  process.send?.("idle");
}

process.on("message", (order: Order) => void obey(order));
process.send?.("idle");
