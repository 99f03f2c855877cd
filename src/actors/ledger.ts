import type { Bytes } from "../common/bytes";
import type { Random } from "../common/random";
import { MILLISECOND, type Nanos } from "../common/time";
import type { Server } from "../engine/server/server";
import type { RedisProcess } from "../sim/process";
import { type Actor, sleep } from "./actor";
import type { LatencyRecorder } from "./latency-recorder";
import { RedisClient } from "./redis-client";

const RECONNECT_DELAY = 5 * MILLISECOND;

interface Promised {
  /** The last value that the counter's client was told. */
  value: number;
  /** What lies below this was not written by that client. */
  readonly floor: number;
}

/** What clients were told that their counters stand at. Each restarted server is held to it. */
export class Ledger {
  lostWrites = 0;
  private readonly counters = new Map<Bytes, Promised>();
  private server: Server;

  constructor(redis: RedisProcess) {
    this.server = redis.server;
    redis.chronicle.listeners.push(({ kind }) => {
      if (kind === "started" && redis.server.running) this.audit(redis.server);
    });
  }

  acknowledge(by: Server, key: Bytes, value: number): void {
    const floor = Math.min(value - 1, this.counters.get(key)?.floor ?? value);
    const promised = { value, floor };
    this.counters.set(key, promised);
    // A reply can still be on the wire when its server has been replaced.
    if (by !== this.server) this.settle(key, promised);
  }

  private audit(successor: Server): void {
    const predecessor = this.server;
    this.server = successor;
    for (const [key, promised] of this.counters) {
      // What a console had deleted or lowered was not lost by the crash.
      promised.value = Math.min(promised.value, countIn(predecessor, key));
      this.settle(key, promised);
    }
  }

  private settle(key: Bytes, promised: Promised): void {
    const held = countIn(this.server, key);
    this.lostWrites += Math.max(0, promised.value - Math.max(held, promised.floor));
    promised.value = held;
  }
}

function countIn({ databases }: Server, key: Bytes): number {
  const value = databases[0].values.peek(key)?.value;
  return (value?.type === "string" && Number(value.elements(0, value.length)[0].bytes)) || 0;
}

export function counterKey(index: number): Bytes {
  return `likes:${index}`;
}

export interface Counting {
  readonly random: Random;
  /** No two clients share a counter, so each reply says exactly what has been promised. */
  counter(random: Random): Bytes;
  pause(random: Random): Nanos;
}

/** Counts likes, one request at a time, and enters each answer in the ledger. */
export function* countingClient(
  process: RedisProcess,
  recorder: LatencyRecorder,
  ledger: Ledger,
  habits: Counting,
): Actor {
  const { scheduler } = process.sim;
  const redis = new RedisClient(process);
  for (;;) {
    // As a pool tests a new connection, so that waiting for a restart is no request's latency.
    while (!redis.connected && (yield* redis.call(["PING"])) === undefined) {
      yield sleep(scheduler, RECONNECT_DELAY);
    }
    const key = habits.counter(habits.random);
    const { server } = process;
    const sentAt = scheduler.now;
    const reply = yield* redis.call(["INCR", key]);
    if (reply !== undefined) recorder.record(sentAt, scheduler.now);
    if (typeof reply === "number") ledger.acknowledge(server, key, reply);
    yield sleep(scheduler, habits.pause(habits.random));
  }
}
