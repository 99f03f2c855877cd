import { ShardedCache, MOST_SERVERS } from "../../actors/sharding/sharded-cache";
import type { Arc } from "../../actors/sharding/layout";
import type { Nanos } from "../../common/time";
import { findExhibit, type ViewSource } from "./source";

const DRAWN_KEYS = 900;
const BEATS_PER_SECOND = 10;

export interface Dot {
  /** On the circle, from 0 to 1. */
  readonly position: number;
  readonly server: number;
  readonly moved: boolean;
  /** Its server has it. */
  readonly cached: boolean;
}

export interface ShardingView {
  readonly now: Nanos;
  /** While playing, it changes ten times a real second, which is often enough to redraw the dots. */
  readonly beat: number | undefined;
  readonly duration: Nanos;
  readonly names: readonly string[];
  readonly arcs: readonly Arc[];
  readonly dots: readonly Dot[];
  readonly keys: number;
  /** Keys from each server to each, at the latest addition. */
  readonly flows: readonly (readonly number[])[];
  readonly movedShare: number;
  readonly additions: readonly Nanos[];
  readonly canGrow: boolean;
  readonly misses: readonly { readonly end: Nanos; readonly share: number }[];
}

export function shardingView(source: ViewSource): ShardingView | undefined {
  const cache = findExhibit(source, ShardedCache);
  if (!cache) return undefined;
  const { servers, homes, formerHomes, keys } = cache;
  const dots = keys.slice(0, DRAWN_KEYS).map((key, index) => {
    const { running, databases } = servers[homes[index]].server;
    return {
      position: cache.positions[index],
      server: homes[index],
      moved: homes[index] !== formerHomes[index],
      cached: running && databases[0].values.peek(key) !== undefined,
    };
  });
  return {
    now: source.now,
    beat: source.pace > 0 ? Math.floor((source.now * BEATS_PER_SECOND) / source.pace) : undefined,
    duration: source.duration,
    names: servers.map(({ name }) => name),
    arcs: cache.layout.arcs,
    dots,
    keys: keys.length,
    flows: cache.flows,
    movedShare: cache.movedShare,
    additions: [...cache.additions],
    canGrow: servers.length < MOST_SERVERS,
    misses: cache.log.windows.map(({ end, counts: { misses = 0, failures = 0, lookups = 1 } }) => ({
      end,
      share: Math.min(1, (misses + failures) / lookups),
    })),
  };
}
