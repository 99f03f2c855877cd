import { type Actor, spawn } from "../actors/actor";
import { Job } from "../actors/stalls/job";
import {
  findWithKeys,
  findWithScan,
  logIn,
  readInPieces,
  readWhole,
  startAfresh,
} from "../actors/stalls/reports.listing";
import { openShop } from "../actors/stalls/shoppers";
import { isErrorReply } from "../common/resp/reply";
import { MILLISECOND } from "../common/time";
import { preloadCollection } from "../sim/preload";
import { type ProcessOptions, RedisProcess } from "../sim/process";
import { dial } from "./knobs";
import type { Scenario } from "./scenario";
import { stallMoments } from "./stall-moments";

const PATTERN = "item:777*";
const FIRST_RUN = 100 * MILLISECOND;
/** Beside the big collections, the shop needs only a few keys. */
const FEW_ITEMS = 1000;
const COLLECTIONS = [
  ["hash", "points"],
  ["list", "visits"],
  ["set", "buyers"],
  ["set", "members"],
  ["zset", "ranking"],
] as const;

const directive = (...words: string[]): { words: string[]; place: string } => ({
  words,
  place: "",
});
const LOCKED_DOWN: ProcessOptions["config"] = {
  requirepass: "sesame",
  renamedCommands: [directive("FLUSHALL", "")],
  users: [
    directive("shop", "on", ">basket", "~item:*", "+get", "+client|setname"),
    directive("report", "on", ">chart", "~*", "+@read", "+@connection", "-@dangerous"),
  ],
};

const knobs = {
  keys: dial(200_000, [1000, 10_000, 60_000, 200_000, 1_000_000], { live: false }),
  elements: dial(50_000, [1000, 10_000, 20_000, 50_000, 200_000], { live: false }),
  count: dial(100, [10, 100, 1000, 10_000, 100_000], { onlyIn: ["scan", "collections", "banned"] }),
};

/** Twenty clients read small strings, while a report asks for much more. */
export const scenario: Scenario<keyof typeof knobs> = {
  variants: ["keys", "scan", "collections", "banned"],
  defaultVariant: "keys",
  knobs,
  readableKnobs: { keys: 60_000, elements: 20_000 },
  panels: ["latency", "throughput", "keys"],
  listings: {
    keys: ["findWithKeys"],
    scan: ["findWithScan"],
    collections: ["readWhole", "readInPieces", "walk"],
    banned: ["logIn", "findWithKeys", "startAfresh", "findWithScan"],
  },
  speed: 100 * MILLISECOND,
  // Room for the scans, which take longer in all than the commands that they replace.
  duration: ({ keys, elements }) =>
    Math.ceil(2.5 + Math.max(keys / 80_000, elements / 18_000)) * 100 * MILLISECOND,

  start({ sim, variant, knobs, recorder, duration }) {
    const banned = variant === "banned";
    const redis = new RedisProcess(sim, { config: banned ? LOCKED_DOWN : {} });
    const items = variant === "collections" ? FEW_ITEMS : knobs.keys;
    const login = banned ? ["AUTH", "shop", "basket"] : undefined;
    openShop(redis, recorder, { name: "web", items, login });
    if (variant === "collections") {
      const members = Array.from({ length: knobs.elements }, (_, at) => `user:${at}`);
      for (const [type, key] of COLLECTIONS) preloadCollection(redis, type, key, members);
    }

    const job = new Job(redis, "report", knobs);
    const secondRun = duration / 2;
    function* report(): Actor {
      if (variant === "collections") {
        yield* job.run(FIRST_RUN / 2, readWhole, undefined);
        yield* job.run(secondRun, readInPieces, undefined);
      } else if (banned) {
        yield* job.run(FIRST_RUN / 2, findWithKeys, PATTERN);
        yield* job.run(FIRST_RUN, logIn, undefined);
        yield* job.run(FIRST_RUN, findWithKeys, PATTERN);
        yield* job.run(1.5 * FIRST_RUN, startAfresh, undefined);
        yield* job.run(secondRun, findWithScan, PATTERN);
      } else {
        const find = variant === "keys" ? findWithKeys : findWithScan;
        for (const time of [FIRST_RUN, secondRun]) yield* job.run(time, find, PATTERN);
      }
    }
    spawn(report());

    return {
      redis,
      moments: {
        ...stallMoments(),
        scanning: ({ step }) => step.name === "execute" && step.argv[0].endsWith("SCAN"),
        refused: ({ step }) => step.name === "execute" && isErrorReply(step.reply ?? null),
      },
      metrics: () => ({
        slowlogEntries: redis.server.slowlog.entries.length,
        jobCommands: job.calls,
        jobTimeMs: job.took / MILLISECOND,
        jobRefusals: job.failed,
        refusedReads: redis.server.commands.original.find(["GET"])?.rejectedCalls ?? 0,
      }),
    };
  },
};
