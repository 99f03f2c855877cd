import { parseArgs } from "node:util";
import { type Nanos, SECOND } from "../common/time";
import { describeScenarios } from "../lab/catalogue";
import { runHeadless } from "../lab/headless";
import type { Knobs } from "../lab/protocol";
import { SetupError } from "../scenarios/setup-error";
import { Failure, UsageFailure } from "./failure";

const MAX_SECONDS = 3600;

/** `redis-lab run`: plays a scenario with nobody watching, or lists the scenarios. */
export async function runCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      variant: { type: "string" },
      seed: { type: "string" },
      set: { type: "string", multiple: true, default: [] },
      duration: { type: "string" },
      json: { type: "boolean", default: false },
      list: { type: "boolean", default: false },
    },
  });
  if (values.list) return list(values.json);
  if (positionals.length !== 1) throw new UsageFailure("Name one scenario to run, or use --list");

  const setup = {
    scenario: positionals[0],
    variants: values.variant === undefined ? undefined : [values.variant],
    seed: values.seed === undefined ? undefined : toNumber(values.seed),
    knobs: parseKnobs(values.set),
  };
  const duration = values.duration === undefined ? undefined : parseDuration(values.duration);
  const start = performance.now();
  const result = await runHeadless(setup, duration).catch((thrown: unknown) => {
    throw thrown instanceof SetupError ? new Failure(thrown.message) : thrown;
  });
  const wallMs = Math.round(performance.now() - start);
  if (values.json) {
    console.log(JSON.stringify({ ...result, wallMs }));
    return;
  }

  console.log(`${result.scenario}, ${result.variant}, seed ${result.seed} (modelled figures)`);
  const rows = Object.entries(result.metrics).map(([name, value]) => [name, round(value)]);
  for (const [name, value] of [...rows, ["digest", result.digest], ["wallMs", wallMs]]) {
    console.log(`  ${String(name).padEnd(20)}${value}`);
  }
}

async function list(asJson: boolean): Promise<void> {
  const scenarios = await describeScenarios();
  if (asJson) {
    const listed = scenarios.map(({ id, variants, knobs }) => ({ id, variants, knobs }));
    console.log(JSON.stringify(listed));
    return;
  }
  for (const { id, variants, defaultVariant, knobs } of scenarios) {
    console.log(`${id}\n  variants: ${variants.join(", ")} (default ${defaultVariant})`);
    for (const { name, min, max, unit, default: initial } of knobs) {
      console.log(`  ${name}=${initial} (${min} to ${max}${unit ? ` ${unit}` : ""})`);
    }
  }
}

function parseKnobs(settings: readonly string[]): Knobs {
  const pairs = settings.map((setting) => {
    const parts = setting.split("=");
    if (parts.length !== 2) throw new UsageFailure(`--set takes knob=value, not "${setting}"`);
    return [parts[0], toNumber(parts[1])] as const;
  });
  return Object.fromEntries(pairs);
}

function parseDuration(text: string): Nanos {
  const duration = Math.round(toNumber(text) * SECOND);
  if (duration > 0 && duration <= MAX_SECONDS * SECOND) return duration;
  throw new UsageFailure(`--duration takes virtual seconds, above 0 and at most ${MAX_SECONDS}`);
}

/** Number() would take a blank for zero. */
function toNumber(text: string): number {
  return text.trim() === "" ? NaN : Number(text);
}

function round(value: number): number {
  return value >= 1000 ? Math.round(value) : Number(value.toPrecision(3));
}
