import type { Bytes } from "../../common/bytes";
import type { Int64 } from "../../common/numbers";
import type { Config } from "../config/settings";
import { frequency, idleSeconds, LFU_MAX } from "../keyspace/access";
import type { Database } from "../keyspace/database";
import type { Value } from "../keyspace/value";
import type { Server } from "../server/server";
import type { Dict, Entry } from "../structures/dict";
import { roughlyRandomEntry, someEntries } from "../structures/dict-sampling";
import type { EvictionCandidate } from "../trace";
import { EvictionPool } from "./eviction-pool";

type Ranking = "idle" | "rarity" | "deadline";

interface Policy {
  /** The table to choose from: every key, or only those with a deadline. */
  readonly from: "values" | "deadlines";
  readonly ranking?: Ranking;
}

const POLICIES: Readonly<Record<Config["maxmemory-policy"], Policy | undefined>> = {
  "allkeys-lru": { from: "values", ranking: "idle" },
  "allkeys-lfu": { from: "values", ranking: "rarity" },
  "allkeys-random": { from: "values" },
  "volatile-lru": { from: "deadlines", ranking: "idle" },
  "volatile-lfu": { from: "deadlines", ranking: "rarity" },
  "volatile-random": { from: "deadlines" },
  "volatile-ttl": { from: "deadlines", ranking: "deadline" },
  noeviction: undefined,
};

/** Chooses the key that `maxmemory-policy` gives up next. Redis: performEvictions, evict.c. */
export class Victims {
  readonly pool = new EvictionPool();
  /** What the scores in the pool measure. */
  ranking: Ranking | undefined = undefined;
  private lastDatabase = 0;

  constructor(private readonly server: Server) {}

  /** Nothing, when the policy has no key left to give. */
  next(): EvictionCandidate | undefined {
    const { server } = this;
    const policy = POLICIES[server.config["maxmemory-policy"]];
    if (!policy) return undefined;
    if (policy.ranking !== this.ranking) this.pool.clear();
    this.ranking = policy.ranking;
    const sampled: EvictionCandidate[] = [];
    const victim = policy.ranking ? this.bestOfPool(policy, sampled) : this.atRandom(policy);
    if (victim) {
      server.trace?.({ kind: "eviction", sampled, pool: [...this.pool.candidates], victim });
    }
    return victim;
  }

  /** Every database is sampled, so that the choice is among all keys and not one database's. */
  private bestOfPool(policy: Policy, sampled: EvictionCandidate[]): EvictionCandidate | undefined {
    const { databases, config } = this.server;
    for (let anyKeys = true; anyKeys;) {
      anyKeys = false;
      for (const db of databases) {
        const table: Dict<Value | Int64> = db[policy.from];
        if (table.size === 0) continue;
        anyKeys = true;
        for (const entry of someEntries(table, config["maxmemory-samples"])) {
          const candidate = { db: db.id, key: entry.key, score: this.score(db, entry) };
          sampled.push(candidate);
          this.pool.offer(candidate);
        }
      }
      for (let best = this.pool.takeBest(); best; best = this.pool.takeBest()) {
        if (databases[best.db][policy.from].find(best.key)) return best;
      }
    }
    return undefined;
  }

  private score(db: Database, { key, value: found }: Entry<Value | Int64>): number {
    if (this.ranking === "deadline") return -Number(found);
    const value = typeof found === "object" ? found : storedUnder(db, key);
    return this.ranking === "idle"
      ? idleSeconds(this.server, value)
      : LFU_MAX - frequency(this.server, value);
  }

  /** The databases take turns, however many keys each has. */
  private atRandom({ from }: Policy): EvictionCandidate | undefined {
    const { databases } = this.server;
    for (let left = databases.length; left > 0; left--) {
      this.lastDatabase = (this.lastDatabase + 1) % databases.length;
      const table: Dict<unknown> = databases[this.lastDatabase][from];
      if (table.size === 0) continue;
      return { db: this.lastDatabase, key: roughlyRandomEntry(table).key, score: 0 };
    }
    return undefined;
  }
}

function storedUnder(db: Database, key: Bytes): Value {
  const entry = db.values.find(key);
  if (!entry) throw new Error("A deadline has outlived its key");
  return entry.value;
}
