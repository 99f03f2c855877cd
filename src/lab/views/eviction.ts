import { type Nanos, SECOND } from "../../common/time";
import type { Config } from "../../engine/config/settings";
import { frequency, idleSeconds, LFU_MAX } from "../../engine/keyspace/access";
import { STARTUP_BYTES } from "../../engine/server/memory";
import type { EvictionCandidate } from "../../engine/trace";
import { type Choice, EvictionHistory, MOST_COMPARED_KEYS } from "../observers/eviction";
import { EXACT_POLICIES, type ExactPolicy } from "../observers/exact-cache";
import { hold } from "./hold";
import { observerOf, type ViewSource } from "./source";
import { type Excerpt, excerpt } from "./steps";

const SAMPLES_SHOWN = 10;

export interface CandidateView {
  readonly name: Excerpt;
  /** When it was sampled: idle seconds, the LFU counter, or seconds to live. */
  readonly measure: number;
  /** The same now, unless the key has gone. */
  readonly current: number | undefined;
}

export interface ChoiceView {
  /** None for the random policies. */
  readonly ranking: Choice["ranking"];
  /** `slot` is the place that a sample won in the pool. */
  readonly samples: readonly (CandidateView & { readonly slot: number | undefined })[];
  readonly sampleCount: number;
  /** As it stood when the victim, which is last, was taken. */
  readonly pool: readonly CandidateView[];
}

export interface Contender {
  readonly name: "redis" | ExactPolicy;
  readonly hitRate: number;
  /** The rate between one point and the next. */
  readonly curve: readonly (readonly [time: Nanos, rate: number])[];
}

export interface EvictionView {
  readonly policy: Config["maxmemory-policy"];
  /** 0 for no limit. */
  readonly limit: number;
  /** What the limit counts: keys with their tables, and the rest. */
  readonly keyBytes: number;
  readonly otherBytes: number;
  readonly keys: number;
  readonly keysWithTtl: number;
  readonly evicted: number;
  readonly refused: number;
  /** The command that was just refused, if the latest news is no eviction. */
  readonly refusal: Excerpt | undefined;
  readonly choice: ChoiceView | undefined;
  readonly reads: number;
  readonly contenders: readonly Contender[];
  /** Set once there have been too many keys for the exact policies. */
  readonly comparedUpTo: number | undefined;
  readonly span: readonly [from: Nanos, to: Nanos];
}

export function evictionView(source: ViewSource): EvictionView {
  const { server, now, duration } = source;
  const { config, memory, stats, databases } = server;
  const history = observerOf(source, EvictionHistory);
  const { comparison } = history;
  const latest = hold(history.held, history.latest, source);
  const used = memory.usedBytes - memory.aofBufferBytes - memory.replicaBufferBytes;
  const otherBytes =
    STARTUP_BYTES + memory.clients.totalBytes + memory.scriptBytes + memory.backlogBytes;
  const from = duration === Infinity ? (comparison?.tallies[0].time ?? 0) : 0;
  const to =
    duration === Infinity ? (comparison?.tallies.at(-1)?.time ?? 0) : Math.max(now, duration);
  return {
    policy: config["maxmemory-policy"],
    limit: config.maxmemory,
    keyBytes: used - otherBytes,
    otherBytes,
    keys: server.keyCount,
    keysWithTtl: databases.reduce((sum, { deadlines }) => sum + deadlines.size, 0),
    evicted: stats.evictedKeys,
    refused: stats.errorsByCode.get("OOM") ?? 0,
    refusal: latest?.kind === "refusal" ? excerpt(latest.command) : undefined,
    choice: latest?.kind === "eviction" ? describeChoice(source, latest) : undefined,
    reads: comparison?.tallies.at(-1)?.reads ?? 0,
    contenders: describeContenders(history),
    comparedUpTo: comparison?.caches.length === 0 ? MOST_COMPARED_KEYS : undefined,
    span: [from, Math.max(from + SECOND, to)],
  };
}

function describeChoice({ server, wallMs }: ViewSource, choice: Choice): ChoiceView {
  const { ranking, sampled, victim } = choice;
  const secondsUntil = (deadline: number, from: number): number =>
    Math.max(0, Math.round((deadline - from) / 1000));
  const measureOf = (score: number): number => {
    if (ranking === "deadline") return secondsUntil(-score, choice.wallMs);
    return ranking === "rarity" ? LFU_MAX - score : score;
  };
  const currentOf = ({ db, key }: EvictionCandidate): number | undefined => {
    const { values, deadlines } = server.databases[db];
    if (ranking === "deadline") {
      const deadline = deadlines.peek(key)?.value;
      return deadline === undefined ? undefined : secondsUntil(Number(deadline), wallMs);
    }
    const value = values.peek(key)?.value;
    return value && (ranking === "rarity" ? frequency : idleSeconds)(server, value);
  };
  const describe = (candidate: EvictionCandidate): CandidateView => ({
    name: excerpt(candidate.key),
    measure: measureOf(candidate.score),
    current: currentOf(candidate),
  });
  const pool = [...choice.pool, victim];
  const samples = sampled.slice(-SAMPLES_SHOWN).map((sample) => ({
    ...describe(sample),
    slot: pool.includes(sample) ? pool.indexOf(sample) : undefined,
  }));
  return { ranking, samples, sampleCount: sampled.length, pool: pool.map(describe) };
}

function describeContenders({ comparison }: EvictionHistory): Contender[] {
  const total = comparison?.tallies.at(-1);
  if (!comparison || !total?.reads) return [];
  const { tallies, caches } = comparison;
  const names = ["redis", ...EXACT_POLICIES.slice(0, caches.length)] as const;
  // A point that has only begun to count would jump about.
  const settled = tallies.length > 3 ? tallies.slice(0, -1) : tallies;
  return names.map((name, at) => ({
    name,
    hitRate: total.hits[at] / total.reads,
    curve: settled.slice(1).map(({ time, reads, hits }, before) => {
      const earlier = tallies[before];
      return [time, (hits[at] - earlier.hits[at]) / (reads - earlier.reads)] as const;
    }),
  }));
}
