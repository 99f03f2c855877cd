import "fake-indexeddb/auto";
import { setImmediate } from "node:timers/promises";
import { BroadcastChannel } from "node:worker_threads";
import { type Nanos, SECOND } from "../../src/common/time";
import { Lab } from "../../src/lab/lab";
import type { Action, Setup, Update } from "../../src/lab/protocol";
import type { ViewRequests } from "../../src/lab/views/registry";
import { BrowserStore } from "../../src/worker/storage/browser-store";
import { startTable } from "../table";
import { heapBytes } from "./heap";
import { formatMegabytes, judgedGrowth } from "./verdict";

const MINUTE = 60 * SECOND;
const READINGS = 18;
/** The data and the bounded histories fill in the first half hour. The hour after it is judged. */
const FIRST_JUDGED = 5;
const MINUTES_APART = 5;
const FRAME_MS = 16;
/** A longer one would be taken for a hidden tab, and skipped. */
const LONG_FRAME_MS = 500;

interface Load {
  readonly name: string;
  readonly setup: Setup;
  readonly views: ViewRequests;
  /** What is typed in each simulated second. */
  readonly typed?: (second: number) => string[];
}

const CHURN = `
  for i = ARGV[1] * 10, ARGV[1] * 10 + 9 do
    redis.call("SET", "session:" .. i, string.rep("x", 100), "EX", 60)
    redis.call("ZADD", "scores", i, "player:" .. i % 1000)
    redis.call("XADD", "events", "MAXLEN", 1000, "*", "number", i)
    redis.call("HINCRBY", "counts:" .. i % 100, "hits", 1)
  end`;

const LOADS: readonly Load[] = [
  {
    name: "Sandbox with the AOF, 40 writes a second",
    setup: { scenario: "sandbox" },
    views: { persistence: {}, log: {} },
    typed: (second) => ["EVAL", CHURN, "0", String(second)],
  },
  {
    name: "cache-consistency, 200 reads a second",
    setup: { scenario: "cache-consistency", knobs: { readRate: 200 } },
    views: { staleness: {} },
  },
  {
    name: "replication, with two replicas",
    setup: { scenario: "replication", knobs: { replicas: 2 } },
    views: { replication: {} },
  },
];

/** Asks of a lab what a page does, as fast as it answers, and keeps nothing of the answers. */
class Visitor {
  now: Nanos = 0;
  private skippedMs = 0;
  private busy = false;
  readonly lab = new Lab(
    () => Date.now() + this.skippedMs,
    (sandbox) => new BrowserStore(sandbox),
  );

  async act(action: Action): Promise<void> {
    this.take(await this.lab.act(action));
    while (this.busy) await this.tick(0);
  }

  async tick(laterMs: number): Promise<void> {
    this.skippedMs += laterMs;
    await setImmediate();
    this.take(await this.lab.tick());
  }

  private take({ frame, storage, console: events }: Update): void {
    if (storage && storage.store !== "saved" && storage.store !== "saving") {
      throw new Error(`The sandbox's storage is ${storage.store}.`);
    }
    const lines = events.flatMap((event) => ("lines" in event ? event.lines.flat() : []));
    const error = lines.find(({ role }) => role === "error");
    if (error) throw new Error(`The load was refused: ${error.bytes}`);
    if (!frame) return;
    this.now = frame.transport.now;
    this.busy = frame.transport.busy !== undefined;
  }
}

/** As on plain http, which has no Web Locks. An open channel must not keep Node running. */
function standInForBrowser(): void {
  class Channel extends BroadcastChannel {
    constructor(name: string) {
      super(name);
      this.unref();
    }
  }
  Object.assign(globalThis, { isSecureContext: false, BroadcastChannel: Channel });
}

async function readingsOf({ setup, views, typed }: Load): Promise<number[]> {
  const visitor = new Visitor();
  await visitor.lab.open(setup);
  await visitor.act({ type: "watch", views });
  await visitor.act({ type: "continue" });
  if (!typed) await visitor.act({ type: "speed", speed: Infinity });
  const readings: number[] = [];
  let second = 0;
  while (readings.length < READINGS) {
    if (typed && visitor.now >= second * SECOND) {
      await visitor.act({ type: "command", argv: typed(second++), console: 1, side: 0 });
    }
    await visitor.tick(typed ? LONG_FRAME_MS : FRAME_MS);
    const isDue = visitor.now >= (readings.length + 1) * MINUTES_APART * MINUTE;
    if (isDue) readings.push(await heapBytes());
  }
  return readings;
}

export async function runForAnHour(pattern: RegExp): Promise<void> {
  const loads = LOADS.filter(({ name }) => pattern.test(`hour: ${name}`));
  if (loads.length === 0) return;
  console.log("\nAn hour of simulated load: megabytes that the lab holds, at each minute shown\n");
  standInForBrowser();
  const shown = [5, 15, 30, 60, 90];
  const printRow = startTable(["Load", ...shown.map((minute) => `Min ${minute}`), "Growth"]);
  for (const load of loads) {
    const before = await heapBytes();
    const readings = (await readingsOf(load)).map((bytes) => bytes - before);
    const cells = shown.map((minute) => formatMegabytes(readings[minute / MINUTES_APART - 1]));
    printRow([load.name, ...cells, judgedGrowth(readings.slice(FIRST_JUDGED))]);
  }
}
