import { type Actor, sleep, spawn, type Wait } from "../actors/actor";
import { BitmapFilter } from "../actors/bloom/bitmap-filter";
import { FILTER } from "../actors/bloom/catalogue";
import * as code from "../actors/bloom/filter.listing";
import { Keeper, type Strategy, Tally } from "../actors/bloom/keeper";
import { sizeFor } from "../common/bloom/sizing";
import type { Bytes } from "../common/bytes";
import { SECOND } from "../common/time";
import { RedisProcess } from "../sim/process";
import { dial } from "./knobs";
import type { Cast, Scenario, Stage } from "./scenario";

// In seconds. The first few products come slowly enough to watch each one land.
const FIRST_ARRIVALS = [0.2, 1.5, 2.8];
const FIRST_VISIT = 4.1;
const RUSH = { from: 5.4, to: 12 };
const AUDIT = { from: 12.5, to: 15 };
const DURATION = 17;
const VISITS_PER_SECOND = 40;
const AUDITED_STRANGERS = 3000;
/** With every so many new products, an old one leaves the catalogue. */
const WITHDRAWAL_INTERVAL = 10;

const knobs = {
  items: dial(400, [5, 20, 100, 400, 1000, 5000], { live: false }),
  capacity: dial(80, [5, 20, 80, 400, 10_000, 1_000_000], { live: false }),
  oneIn: dial(100, [4, 10, 100, 1000, 10_000], { live: false }),
};

const MODULE = { add: code.addToFilter, ask: code.askFilter };
const STRATEGIES: Readonly<Record<string, Strategy>> = {
  sized: { ...MODULE, prepare: code.reserveFixed },
  overfilled: { add: code.addToBitmap, ask: code.askBitmap },
  scaling: { ...MODULE, prepare: code.reserveScaling },
  rebuild: {
    ...MODULE,
    prepare: code.reserveFixed,
    add: code.addOrRebuild,
    tidy: code.rebuildFilter,
  },
};

/**
 * A shop keeps a filter of its product ids while the catalogue outgrows the first guess. At the end
 * an audit asks about every product, every withdrawn one, and ids that never existed.
 */
export const scenario: Scenario<keyof typeof knobs> = {
  variants: Object.keys(STRATEGIES),
  defaultVariant: "sized",
  knobs,
  readableKnobs: {},
  panels: ["bloom", "keys"],
  listings: {
    sized: ["reserveFixed", "addToFilter", "askFilter"],
    overfilled: ["addToBitmap", "askBitmap"],
    scaling: ["reserveScaling", "addToFilter", "askFilter"],
    rebuild: ["addOrRebuild", "askFilter"],
  },
  results: ["falsePositiveRate", "falseNegatives", "staleIds", "filterBytes"],
  speed: SECOND,
  duration: () => DURATION * SECOND,
  start,
};

function start({ sim, variant, knobs, recorder }: Stage<"items" | "capacity" | "oneIn">): Cast {
  const { scheduler } = sim;
  const redis = new RedisProcess(sim, {});
  const strategy = STRATEGIES[variant];
  const capacity = variant === "sized" ? Math.max(knobs.capacity, knobs.items) : knobs.capacity;
  const errorRate = 1 / knobs.oneIn;
  // Only the variant that runs SETBIT has any use for it.
  const bitmap = new BitmapFilter(FILTER, sizeFor(capacity, errorRate));
  const ids = new Set<Bytes>();
  const withdrawn: Bytes[] = [];
  const bitsOf = (id: Bytes): number[] => bitmap.bitsOf(id);
  const shared = { ids, errorRate, plan: { capacity }, bitsOf };
  const [writer, reader] = Array.from({ length: 2 }, () => new Keeper(redis, shared, recorder));
  const [visits, strangers, products, leftovers] = Array.from({ length: 4 }, () => new Tally());

  const firstId = 10_000 + sim.random.stream("catalogue").below(60_000);
  const idOf = (index: number): Bytes => `sku:${firstId + index}`;
  let nextUnknown = 2 * knobs.items;
  const until = (seconds: number): Wait =>
    sleep(scheduler, Math.max(0, Math.round(seconds * SECOND) - scheduler.now));
  function* ask(id: Bytes, tally: Tally): Actor {
    tally.count(yield* reader.attempt((catalogue) => strategy.ask(catalogue, id)));
    bitmap.log.asked(id);
  }

  let stocked = false;
  function* stock(): Actor {
    if (strategy.prepare) yield* writer.attempt(strategy.prepare);
    for (let index = 0; index < knobs.items; index++) {
      yield until(FIRST_ARRIVALS.at(index) ?? within(RUSH, index / knobs.items));
      const id = idOf(index);
      ids.add(id);
      yield* writer.attempt((catalogue) => strategy.add(catalogue, id));
      bitmap.noteAdded(id);
      if ((index + 1) % WITHDRAWAL_INTERVAL > 0) continue;
      const oldest = idOf(withdrawn.length);
      ids.delete(oldest);
      withdrawn.push(oldest);
    }
    if (strategy.tidy) yield* writer.attempt(strategy.tidy);
    stocked = true;
  }

  function* visitAndAudit(): Actor {
    for (let time = FIRST_VISIT; time < AUDIT.from || !stocked;) {
      yield until(time);
      yield* ask(idOf(nextUnknown++), visits);
      time = Math.max(RUSH.from, time + 1 / VISITS_PER_SECOND);
    }
    const questions = [
      ...[...ids].map((id) => [id, products] as const),
      ...withdrawn.map((id) => [id, leftovers] as const),
      ...Array.from({ length: AUDITED_STRANGERS }, () => [idOf(nextUnknown++), strangers] as const),
    ];
    for (const [index, [id, tally]] of questions.entries()) {
      yield until(within(AUDIT, index / questions.length));
      yield* ask(id, tally);
    }
  }

  spawn(stock());
  spawn(visitAndAudit());
  return {
    redis,
    exhibits: variant === "overfilled" ? [bitmap] : [],
    moments: {
      "first-item": () => ids.size > 0,
      "first-absent": () => visits.asked > visits.passed,
      outgrown: () => ids.size + withdrawn.length > capacity,
      "first-false-positive": () => visits.passed + strangers.passed > 0,
      audit: () => products.asked > 0,
    },
    metrics: () => ({
      falsePositiveRate: strangers.asked && strangers.passed / strangers.asked,
      falseNegatives: products.asked - products.passed,
      staleIds: leftovers.passed,
      filterBytes: redis.server.databases[0].values.peek(FILTER)?.value.bytes ?? 0,
    }),
  };
}

function within({ from, to }: { from: number; to: number }, share: number): number {
  return from + (to - from) * share;
}
