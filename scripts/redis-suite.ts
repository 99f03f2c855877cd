import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import which from "which";
import { hasRealRedis, LAB_SERVER } from "../test/support/real-redis";
import baseline from "./redis-suite-baseline.json";
import { copySuite, runUnit } from "./redis-suite-unit";

const PASSED_BY_REDIS = new Map(Object.entries(baseline));
const FAULT_LINES = 6;
const FAULT_WIDTH = 300;

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

/** Takes `unit/type/list`, `type/list` or `list`, and `type` for a whole folder. */
function unitsNamed(name: string): string[] {
  const units = [...PASSED_BY_REDIS.keys()];
  const named = units.filter((unit) => `/${unit}/`.includes(`/${name}/`));
  return named.length > 0 ? named : refuse(`No unit is called ${name}. Try: ${units.join(" ")}`);
}

function abridge(fault: string): string {
  const lines = fault.split("\n").slice(0, FAULT_LINES);
  return lines.map((line) => `    ${line.slice(0, FAULT_WIDTH)}`).join("\n");
}

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    real: { type: "boolean" },
    dropped: { type: "boolean" },
    verbose: { type: "boolean" },
    only: { type: "string", multiple: true, default: [] },
  },
});
const checkout = process.env.REDIS_SRC ?? "";
if (checkout === "" || !existsSync(join(checkout, "tests/test_helper.tcl"))) {
  refuse("Set REDIS_SRC to a checkout of redis/redis, branch 7.0.");
}
if (!which.sync("tclsh", { nothrow: true })) refuse("Redis's suite needs tclsh on PATH.");
if ((options.real || options.dropped) && !hasRealRedis()) {
  refuse("--real and --dropped need redis-server 7.0 on PATH.");
}
const units = positionals.length > 0 ? positionals.flatMap(unitsNamed) : PASSED_BY_REDIS.keys();
// A signal alone would skip the exit handlers, which end the servers.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

const suite = copySuite(checkout);
const flags = options.only.flatMap((pattern) => ["--only", `/${pattern}`]);
const total = { passed: 0, expected: 0, faults: 0 };
for (const unit of units) {
  const program = options.real ? ["redis-server"] : LAB_SERVER;
  const { passed, faults, output } = await runUnit(suite, program, unit, flags);
  const expected =
    flags.length > 0 ? passed.length + faults.length : (PASSED_BY_REDIS.get(unit) ?? 0);
  console.log(`${unit}: ${passed.length} of ${expected}`);
  if (options.verbose || passed.length + faults.length === 0) console.log(output);
  else for (const fault of faults) console.log(abridge(fault));
  if (options.dropped && passed.length < expected) {
    const real = await runUnit(suite, ["redis-server"], unit, flags);
    const missed = real.passed.filter((name) => !passed.includes(name));
    for (const name of missed) console.log(`    only Redis passes: ${name}`);
  }
  total.passed += passed.length;
  total.expected += expected;
  total.faults += faults.length;
}
const yardstick = flags.length > 0 ? "were chosen" : "Redis 7.0.15 passes";
console.log(`Passed ${total.passed} of the ${total.expected} tests that ${yardstick}`);
process.exitCode = total.passed < total.expected || total.faults > 0 ? 1 : 0;
