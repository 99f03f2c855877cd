import { spawn } from "../actors/actor";
import { Demonstrator } from "../actors/structures/demonstrator";
import { TOUR_BEATS, TOUR_KEYS, Tours } from "../actors/structures/special-tours";
import { SECOND } from "../common/time";
import { hasDenseLength, type StreamCounts, streamCounts } from "../engine/inspect/special-values";
import { valueAt } from "../engine/inspect/structures";
import { RedisProcess } from "../sim/process";
import { dial, type Traits } from "./knobs";
import type { Scenario } from "./scenario";

type Variant = keyof typeof TOUR_KEYS;

const BEAT = 2.5 * SECOND;
/** Small, so that a few entries fill several nodes. Redis's default is 100. */
const NODE_ENTRIES = 4;

const onlyIn = (...variants: Variant[]): Traits => ({ live: false, onlyIn: variants });

const knobs = {
  visitors: dial(100_000, [100, 1000, 10_000, 100_000, 1_000_000], onlyIn("bitmap", "hyperloglog")),
  sets: dial(12, [1, 4, 12], onlyIn("hyperloglog")),
  places: dial(2000, [20, 200, 2000, 20_000, 200_000], onlyIn("geo")),
  radius: dial(2000, [100, 500, 1000, 2000, 5000], onlyIn("geo")),
};

/** Three ways of reading a string or a sorted set, and the stream. */
export const scenario: Scenario<keyof typeof knobs> = {
  variants: Object.keys(TOUR_KEYS),
  defaultVariant: "hyperloglog",
  knobs,
  readableKnobs: { visitors: 10_000, sets: 4 },
  panels: ["inspector", "keys"],
  results: ["counted", "rmsErrorRate", "stringBytes", "found", "nodes", "pending"],
  speed: SECOND,
  duration: () => TOUR_BEATS * BEAT,

  start({ sim, variant, knobs, recorder }) {
    const redis = new RedisProcess(sim, {
      config: { save: [], "stream-node-max-entries": NODE_ENTRIES },
    });
    const tours = new Tours(
      new Demonstrator(redis, recorder, BEAT),
      knobs,
      sim.random.stream("tour"),
    );
    spawn(tours[variant as Variant]());

    const lengthOf = (kind: Variant): number => valueAt(redis.server, TOUR_KEYS[kind])?.length ?? 0;
    const stream = (): StreamCounts => streamCounts(valueAt(redis.server, TOUR_KEYS.stream));
    const { findings, errors } = tours;
    return {
      redis,
      moments: {
        "first-write": () => lengthOf(variant as Variant) > 0,
        dense: () => hasDenseLength(valueAt(redis.server, TOUR_KEYS.hyperloglog)),
        counted: () => "counted" in findings,
        "far-bit": () => 8 * lengthOf("bitmap") > 2 * knobs.visitors,
        searched: () => "found" in findings,
        "second-node": () => stream().nodes > 1,
        flagged: () => stream().flagged > 0,
        delivered: () => stream().pending > 0,
      },
      metrics: () => ({
        ...findings,
        ...(errors.length > 0 && { rmsErrorRate: rootMeanSquare(errors) }),
        ...((variant === "bitmap" || variant === "hyperloglog") && {
          stringBytes: lengthOf(variant),
        }),
        ...(variant === "stream" && { nodes: stream().nodes, pending: stream().pending }),
      }),
    };
  },
};

function rootMeanSquare(values: readonly number[]): number {
  return Math.sqrt(values.reduce((sum, value) => sum + value * value, 0) / values.length);
}
