import type { Bytes } from "../../common/bytes";
import { isErrorReply } from "../../common/resp/reply";
import { MILLISECOND, type Nanos } from "../../common/time";
import type { Victims } from "../../engine/memory/victims";
import type { AccessEvent, EvictionEvent, StepEvent, TraceEvent } from "../../engine/trace";
import type { Held } from "../views/hold";
import { EXACT_POLICIES, ExactCache } from "./exact-cache";
import type { Observed, Observer } from "./observer";

export const MOST_COMPARED_KEYS = 20_000;
const POINTS_KEPT = 120;

export interface Choice extends EvictionEvent {
  readonly wallMs: number;
  readonly ranking: Victims["ranking"];
}

export interface Refusal {
  readonly kind: "refusal";
  readonly command: Bytes;
}

export interface Tally {
  time: Nanos;
  reads: number;
  /** Redis's, and then each exact policy's. */
  readonly hits: number[];
}

/** Redis beside the exact policies, under one limit and one policy. */
interface Comparison {
  /** None once there have been too many keys. */
  caches: ExactCache[];
  /** Running totals. The last is still growing. */
  tallies: Tally[];
  gap: Nanos;
}

/** The latest victim and refusal, and exact caches that get the same accesses and room as Redis. */
export class EvictionHistory implements Observer {
  /** A refusal stops being the news when a key next changes. */
  latest: Choice | Refusal | undefined;
  comparison: Comparison | undefined;
  readonly held: Held<Choice | Refusal> = {};
  private terms: readonly unknown[] = [];

  constructor(private readonly observed: Observed) {}

  onProbe(event: TraceEvent): void {
    const { server } = this.observed.redis;
    if (event.kind === "access") this.compare(event);
    else if (event.kind === "flush") this.comparison = undefined;
    else if (event.kind === "eviction") {
      const { ranking } = server.memory.eviction.victims;
      this.latest = { ...event, ranking, wallMs: server.nowMs };
    } else if (event.kind === "key" && this.comparison && event.event !== "evicted") {
      if (this.latest?.kind === "refusal") this.latest = undefined;
      if (server.databases[event.db].values.peek(event.key)) return;
      for (const cache of this.comparison.caches) cache.delete(nameOf(event.db, event.key));
    }
  }

  onStep({ step }: StepEvent): void {
    if (step.name !== "execute") return;
    const { stats, config, commands, clients } = this.observed.redis.server;
    const { terms } = this;
    const policy = config["maxmemory-policy"];
    if (terms[0] !== stats || terms[1] !== config.maxmemory || terms[2] !== policy) {
      this.terms = [stats, config.maxmemory, policy];
      if (terms.length > 0) this.comparison = this.latest = undefined;
    }
    const { reply, argv, client } = step;
    if (!config.maxmemory || !reply || !isErrorReply(reply) || !reply.text.startsWith("OOM"))
      return;
    this.latest = { kind: "refusal", command: argv[0] };
    // The exact caches would have made room for it.
    const written = commands.find(argv)?.keysIn(argv).at(0);
    const db = clients.get(client)?.db.id ?? 0;
    if (written) this.compare({ db, key: argv[written.index], outcome: "add" });
  }

  private compare({ db, key, outcome }: Omit<AccessEvent, "kind">): void {
    const { server, sim } = this.observed.redis;
    const capacity = server.keyCount;
    const comparison = (this.comparison ??= this.begin(capacity));
    if (capacity > MOST_COMPARED_KEYS) comparison.caches = [];
    const isRead = outcome === "hit" || outcome === "miss";
    const tally = isRead ? tallyAt(comparison, sim.scheduler.now) : undefined;
    if (tally && outcome === "hit") tally.hits[0]++;
    const name = nameOf(db, key);
    comparison.caches.forEach((cache, at) => {
      if (outcome !== "add") cache.shrinkTo(capacity);
      const held = cache.has(name);
      if (tally && held) tally.hits[at + 1]++;
      // A cache that had the key needs no refill, and one that lacks what Redis had would get one.
      if (outcome === "miss" ? held : outcome !== "add" || !held) cache.use(name);
    });
  }

  /** Each exact cache starts with what Redis holds, the least recently used first. */
  private begin(capacity: number): Comparison {
    const { server, sim } = this.observed.redis;
    const caches = EXACT_POLICIES.map((policy) => new ExactCache(policy));
    const held: [number, Bytes][] = [];
    for (const { id, values } of capacity > MOST_COMPARED_KEYS ? [] : server.databases) {
      values.observe(({ key, value }) => held.push([value.access, nameOf(id, key)]));
    }
    for (const [, name] of held.sort(([a], [b]) => a - b)) caches.forEach((c) => c.use(name));
    const tallies = [{ time: sim.scheduler.now, reads: 0, hits: [0, 0, 0, 0] }];
    return { caches, tallies, gap: 400 * MILLISECOND };
  }
}

function nameOf(db: number, key: Bytes): Bytes {
  return `${db} ${key}`;
}

/** Counts a read, and gives the totals to add its hits to. */
function tallyAt(comparison: Comparison, time: Nanos): Tally {
  const { tallies } = comparison;
  let last = tallies[tallies.length - 1];
  if (last.time - (tallies.at(-2)?.time ?? -Infinity) >= comparison.gap) {
    last = { ...last, hits: [...last.hits] };
    if (tallies.push(last) > POINTS_KEPT) {
      comparison.tallies = tallies.filter((_, at) => at % 2 === 0);
      comparison.gap *= 2;
    }
  }
  last.time = time;
  last.reads++;
  return last;
}
