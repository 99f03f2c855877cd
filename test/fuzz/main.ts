// npm run test:fuzz -- [target ...] [--seed N] [--seconds N]
import { type ChildProcess, fork } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { parseArgs } from "node:util";
import type { Order, Verdict } from "./runner";
import { howToRepeat, TARGETS } from "./targets";

const PATIENCE_SECONDS = 20;
const MOST_PRINTED = 2000;

const { values, positionals } = parseArgs({
  options: { seed: { type: "string" }, seconds: { type: "string" } },
  allowPositionals: true,
  strict: false,
});
const { seed = `${randomInt(1e9)}`, seconds = "60", ...unknown } = values;
const targets = positionals.length > 0 ? positionals : Object.keys(TARGETS);
if (
  Object.keys(unknown).length > 0 ||
  !targets.every((target) => Object.hasOwn(TARGETS, target)) ||
  ![seed, seconds].every((number) => /^\d{1,15}$/.test(String(number)))
) {
  console.error("Usage: npm run test:fuzz -- [target ...] [--seed N] [--seconds N]");
  console.error(`Targets: ${Object.keys(TARGETS).join(" ")}`);
  process.exit(2);
}

async function startRunner(): Promise<ChildProcess> {
  const child = fork(new URL("./runner.ts", import.meta.url));
  await once(child, "message");
  return child;
}

/** Says whether the runner can take another order. */
function supervise(
  child: ChildProcess,
  order: Order,
  note: (verdict: Verdict) => void,
): Promise<boolean> {
  return new Promise((resolve) => {
    const finish = (fault?: string): void => {
      clearTimeout(timer);
      child.off("message", hear).off("exit", died);
      if (fault) note({ fault });
      resolve(!fault);
    };
    const hear = (message: Verdict | "idle"): void => {
      timer.refresh();
      if (message === "idle") finish();
      else note(message);
    };
    const died = (): void => finish("The process died");
    const timer = setTimeout(finish, PATIENCE_SECONDS * 1000, `No answer in ${PATIENCE_SECONDS} s`);
    child.on("message", hear).on("exit", died).send(order);
  });
}

console.log(`Fuzzing for ${seconds} s from seed ${seed}`);
const tallies = [];
let runner = await startRunner();
for (const target of targets) {
  const tally = { target, cases: 0, accepted: 0, failures: 0, slowestMs: 0, slowestSeed: 0 };
  const until = Date.now() + (Number(seconds) * 1000) / targets.length;
  const isAlive = await supervise(runner, { target, seed: Number(seed), until }, (verdict) => {
    const { accepted, fault, cpuMs = 0 } = verdict;
    const caseSeed = Number(seed) + tally.cases++;
    if (accepted) tally.accepted++;
    if (cpuMs >= tally.slowestMs) Object.assign(tally, { slowestMs: cpuMs, slowestSeed: caseSeed });
    if (!fault) return;
    console.error(`\nFAILED: ${howToRepeat(target, caseSeed)}\n${fault.slice(0, MOST_PRINTED)}`);
    tally.failures++;
    process.exitCode = 1;
  });
  tallies.push(tally);
  if (isAlive) continue;
  runner.kill("SIGKILL");
  runner = await startRunner();
}
runner.disconnect();
console.table(tallies);
