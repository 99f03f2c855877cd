import { spawn } from "../actors/actor";
import { counterKey } from "../actors/ledger";
import { toArray } from "../common/bytes";
import { encodeCommand } from "../common/resp/encode";
import { MICROSECOND, MILLISECOND, type Nanos } from "../common/time";
import type { Files } from "../engine/persistence/file-system";
import type { News } from "../sim/chronicle";
import { PAGE_BYTES } from "../sim/disk";
import { RedisProcess } from "../sim/process";
import { SAVE_STEPS, type SaveStep } from "../sim/save-progress";
import type { Simulation } from "../sim/simulation";
import {
  halfWritten,
  offstage,
  operator,
  outage,
  outageMoments,
  PANELS,
  savedItems,
  startWriters,
  THINK_TIME,
} from "./crash-drill";
import type { Scenario } from "./scenario";

/** Every answered write has been synced, so the ledger shows whether a crash lost a synced one. */
const CONFIG = { appendonly: true, appendfsync: "always" as const, save: [] };
const WRITERS = { clients: 8, counters: 80 };
const CALM = 60 * MILLISECOND;
const DOWNTIME = 100 * MILLISECOND;
/** Shorter than any step of a rewrite. */
const INTO_THE_STEP = 100 * MICROSECOND;
const COMMAND_START = "*".charCodeAt(0);

/** When a fault should strike, once the news makes that known. */
type Trigger = (news: News) => Nanos | undefined;

/** A long log is rewritten, or is torn. Each variant ends in a crash, to show what the files hold. */
export const scenario: Scenario<"keys" | "logged" | "thinkTime" | "crashStep"> = {
  variants: ["rewrite", "crash-midway", "torn-tail"],
  defaultVariant: "rewrite",
  knobs: {
    keys: {
      min: 1,
      max: 100_000,
      default: 40_000,
      stops: [10, 1000, 20_000, 40_000, 100_000],
      live: false,
    },
    logged: {
      min: 0,
      max: 500_000,
      default: 400_000,
      stops: [0, 1000, 50_000, 200_000, 400_000],
      live: false,
    },
    // Slower clients might not fill a page of the log, and so give nothing to tear.
    thinkTime: { ...THINK_TIME, max: 3000, stops: [500, 1000, 3000] },
    crashStep: {
      min: 1,
      max: SAVE_STEPS.length,
      onlyIn: ["crash-midway"],
      default: 3,
      stops: SAVE_STEPS.map((_, index) => index + 1),
      live: false,
    },
  },
  readableKnobs: { keys: 20_000, logged: 200_000 },
  panels: PANELS,
  speed: 30 * MILLISECOND,
  // Room to load the files twice, and to write the base.
  duration: ({ keys, logged }) => Math.ceil(450 + keys / 350 + logged / 1200) * MILLISECOND,

  start(stage) {
    const { sim, variant, knobs } = stage;
    const files = longLog(sim, knobs.keys, knobs.logged);
    const redis = new RedisProcess(sim, { config: CONFIG, files });
    const ledger = startWriters(redis, stage, WRITERS);
    const { chronicle } = redis;
    const calmUntil = redis.time + CALM;
    const finishedAt = (): Nanos =>
      chronicle.save && !chronicle.save.interrupted ? chronicle.save.end : Infinity;

    if (variant === "torn-tail") {
      cutPowerWhen(redis, syncSplitsCommand(redis, calmUntil));
    } else {
      spawn(operator(redis, calmUntil, "BGREWRITEAOF"));
      const afterwards: Trigger = () => (finishedAt() < Infinity ? finishedAt() + CALM : undefined);
      const midway = stepBegun(redis, SAVE_STEPS[knobs.crashStep - 1]);
      cutPowerWhen(redis, variant === "rewrite" ? afterwards : midway);
    }

    return {
      redis,
      ledger,
      moments: {
        "rewrite-starts": () => chronicle.save !== undefined,
        "half-written": () => halfWritten(redis),
        "manifest-swapped": () => chronicle.save?.starts.has("delete") === true,
        ...outageMoments(redis),
      },
      metrics: () => ({
        tornBytes: chronicle.start.tornBytes,
        ...compareFormats(sim, redis.disk.cache.contents),
      }),
    };
  },
};

/** The files of a server that has been counting for a while. */
function longLog(sim: Simulation, keys: number, logged: number): Files {
  const { disk, server } = savedItems(sim, CONFIG, keys);
  const random = sim.random.stream("earlier writes");
  const commands = Array.from({ length: WRITERS.counters }, (_, index) =>
    encodeCommand(["INCR", counterKey(index)]),
  );
  const log = Array.from({ length: logged }, () => commands[random.below(commands.length)]);
  disk.append(server.persistence.aof.log.path ?? "", toArray(log.join("")));
  return disk.view.contents;
}

function cutPowerWhen(redis: RedisProcess, trigger: Trigger): void {
  let at: Nanos | undefined;
  redis.chronicle.listeners.push((news) => {
    if (at !== undefined) return;
    at = trigger(news);
    if (at !== undefined) spawn(outage(redis, "power", at, DOWNTIME));
  });
}

function stepBegun(redis: RedisProcess, step: SaveStep): Trigger {
  return () => {
    if (step === "write") return halfWritten(redis) ? redis.sim.scheduler.now : undefined;
    const start = redis.chronicle.save?.starts.get(step);
    return start === undefined ? undefined : start + INTO_THE_STEP;
  };
}

/** The device writes whole pages. This is the end of an fsync whose last page starts inside a command. */
function syncSplitsCommand({ disk }: RedisProcess, notBefore: Nanos): Trigger {
  return (news) => {
    if (news.kind !== "sync" || news.start < notBefore || !news.path.endsWith(".incr.aof")) return;
    const { content, size, syncedSize } = disk.cache.open(news.path);
    const lastPage = Math.floor((size - 1) / PAGE_BYTES) * PAGE_BYTES;
    return lastPage > syncedSize && content[lastPage] !== COMMAND_START ? news.end - 1 : undefined;
  };
}

/** Loads the AOF offstage, saves the same data as a snapshot, and loads that. */
function compareFormats(sim: Simulation, files: Files): Record<string, number> {
  const fromLog = offstage(sim, CONFIG, files);
  const { aof, snapshots } = fromLog.server.persistence;
  snapshots.save();
  const fromSnapshot = offstage(sim, {}, fromLog.disk.view.contents);
  return {
    aofBytes: aof.folder.bytes,
    rdbBytes: fromLog.disk.size(snapshots.path) ?? 0,
    aofLoadMs: fromLog.chronicle.start.loadTime / MILLISECOND,
    rdbLoadMs: fromSnapshot.chronicle.start.loadTime / MILLISECOND,
  };
}
