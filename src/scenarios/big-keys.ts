import { type Actor, spawn } from "../actors/actor";
import { promote } from "../actors/outage/big-key";
import { Job } from "../actors/stalls/job";
import { Neighbour } from "../actors/stalls/neighbour";
import {
  deleteInBatches,
  deleteKey,
  deleteParts,
  expireSoon,
  unlinkKey,
} from "../actors/stalls/removal.listing";
import { openShop } from "../actors/stalls/shoppers";
import { MILLISECOND, type Nanos, SECOND } from "../common/time";
import { preloadCollection } from "../sim/preload";
import { RedisProcess } from "../sim/process";
import { dial } from "./knobs";
import type { Cast, Scenario, Stage } from "./scenario";
import { stallMoments } from "./stall-moments";

const KEY = "followers:42";
const ITEMS = 1000;
const PART_SIZE = 1000;
const TROUBLE_AT = 150 * MILLISECOND;
const GIGABIT_BYTE: Nanos = SECOND / 125_000_000;
const TASKS = {
  del: deleteKey,
  unlink: unlinkKey,
  "scan-delete": deleteInBatches,
  expire: expireSoon,
  "lazy-expire": expireSoon,
};

const knobs = {
  elements: dial(200_000, [1000, 10_000, 50_000, 200_000, 1_000_000, 2_000_000], { live: false }),
  count: dial(100, [10, 100, 1000, 10_000], { onlyIn: ["scan-delete"] }),
  pageSize: dial(1 << 20, [1 << 10, 10 << 10, 100 << 10, 1 << 20, 4 << 20], {
    unit: "bytes",
    onlyIn: ["bandwidth"],
    live: false,
  }),
};
type KnobName = keyof typeof knobs;

/** Twenty clients read small strings, while someone else deletes or fetches one huge value. */
export const scenario: Scenario<KnobName> = {
  variants: [...Object.keys(TASKS), "split", "bandwidth"],
  defaultVariant: "del",
  knobs,
  readableKnobs: { elements: 50_000 },
  panels: ["latency", "throughput", "keys"],
  listings: {
    ...{ del: ["deleteKey"], unlink: ["unlinkKey"], "scan-delete": ["deleteInBatches"] },
    ...{ expire: ["expireSoon"], "lazy-expire": ["expireSoon"], split: ["deleteParts"] },
  },
  speed: 100 * MILLISECOND,
  // Room for the slowest way to delete, which takes a little over a microsecond for each element.
  duration: ({ elements }) => Math.ceil(3 + elements / 70_000) * 100 * MILLISECOND,

  start(stage) {
    const { sim, variant, recorder } = stage;
    const config = { "lazyfree-lazy-expire": variant === "lazy-expire" };
    const redis = new RedisProcess(sim, { config });
    openShop(redis, recorder, { name: "web", items: ITEMS });
    const { exhibits, metrics, moments } =
      variant === "bandwidth" ? saturateLink(redis, stage) : removeFollowers(redis, stage);
    const never = (): boolean => false;
    return {
      ...{ redis, exhibits },
      moments: { ...stallMoments(), handedOver: never, freed: never, saturated: never, ...moments },
      metrics: () => ({ ...metrics?.(), slowlogEntries: redis.server.slowlog.entries.length }),
    };
  },
};

type Plot = Pick<Cast, "exhibits" | "metrics" | "moments">;

function removeFollowers(redis: RedisProcess, { variant, knobs }: Stage<KnobName>): Plot {
  const parts = variant === "split" ? Math.ceil(knobs.elements / PART_SIZE) : 1;
  const keys = Array.from({ length: parts }, (_, part) => (parts > 1 ? `${KEY}:${part}` : KEY));
  for (const [part, key] of keys.entries()) {
    const length = Math.ceil((knobs.elements - part) / parts);
    const members = Array.from({ length }, (_, at) => `user:${at * parts + part}`);
    preloadCollection(redis, "set", key, members);
  }
  const job = new Job(redis, "cleanup", knobs);
  const removal: Actor =
    variant === "split"
      ? job.run(TROUBLE_AT, deleteParts, keys)
      : job.run(TROUBLE_AT, TASKS[variant as keyof typeof TASKS], KEY);
  spawn(removal);

  const isLeft = (key: string): boolean => redis.server.databases[0].values.peek(key) !== undefined;
  const freeingUntil = (): Nanos => redis.server.memory.lazyFree.jobs.at(-1)?.doneAt ?? 0;
  return {
    moments: {
      handedOver: () => freeingUntil() > 0,
      freed: ({ step, start }) =>
        step.name === "poll" && start >= freeingUntil() && !isLeft(keys[parts - 1]),
    },
    metrics: () => ({ jobCommands: job.calls, bigKeysLeft: keys.filter(isLeft).length }),
  };
}

function saturateLink(redis: RedisProcess, { knobs, duration }: Stage<KnobName>): Plot {
  const uplink = (redis.uplink = { byteTime: GIGABIT_BYTE, freeAt: 0 });
  const neighbour = new Neighbour(redis, duration);
  spawn(promote(redis, { from: TROUBLE_AT, until: Infinity, bytes: knobs.pageSize }));
  return {
    exhibits: [neighbour],
    moments: { saturated: ({ end }) => uplink.freeAt - end > 10 * MILLISECOND },
    metrics: () => ({
      neighbourMaxLatencyMs: neighbour.longestWait / MILLISECOND,
      megabytesSent: redis.server.stats.outputBytes / 1e6,
    }),
  };
}
