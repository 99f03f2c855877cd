import type { Bytes } from "../../common/bytes";
import { type Nanos, SECOND } from "../../common/time";
import type { RedisProcess } from "../../sim/process";
import { type Actor, sleep, spawn } from "../actor";
import { causeOf, REDIS_DOWN } from "../app/failure";
import { Redis } from "../app/redis";
import { RedisClient } from "../redis-client";
import type { WriteLedger } from "../writes/write-ledger";
import { placeOrder } from "./ordering.listing";

const THREADS = 4;
const PATIENCE = SECOND;
/** Every few orders also leave a key that expires, so that its DEL can be seen in the stream. */
const ORDERS_PER_CART = 5;
const CART_LIFE_MS = 1500;

export interface Counter {
  readonly redis: Redis;
  readonly use: { readonly wait: boolean };
}

/** Says whether the customer may be told that the order has been taken. */
export type Ordering = (counter: Counter, key: Bytes, order: Bytes) => Actor<boolean>;

export interface DeskOptions {
  readonly nodes: readonly RedisProcess[];
  readonly ledger: WriteLedger;
  readonly use: Counter["use"];
  readonly knobs: { readonly writes: number; readonly valueSize: number };
  readonly onAnswer: (sentAt: Nanos) => void;
}

/** An application that writes orders to the master. Refused or cut off, it tries the next node. */
export function openOrderDesk(options: DeskOptions): void {
  for (let thread = 0; thread < THREADS; thread++) spawn(takeOrders(options, thread));
}

function* takeOrders({ nodes, ledger, use, knobs, onAnswer }: DeskOptions, thread: number): Actor {
  const { network, scheduler, random } = nodes[0].sim;
  const pauses = random.stream(`orders ${thread}`);
  const clients = nodes.map((node) => new RedisClient(node, network.place("app")));
  let current = 0;
  const redis = new Redis(function* (argv) {
    const reply = yield* clients[current].call(argv, PATIENCE);
    if (reply === undefined) throw REDIS_DOWN;
    return reply;
  });
  for (;;) {
    yield sleep(scheduler, ((0.5 + pauses.fraction()) * THREADS * SECOND) / knobs.writes);
    const [, key, number] = ledger.nextWrite();
    const order = number.padEnd(knobs.valueSize, ".");
    const start = scheduler.now;
    try {
      if (Number(number) % ORDERS_PER_CART === 0) {
        yield* redis.set(`cart:${number}`, "open", "PX", CART_LIFE_MS);
      }
      if (yield* placeOrder({ redis, use }, key, order))
        ledger.acknowledge(nodes[current], key, order);
      else ledger.fail();
      onAnswer(start);
    } catch (thrown) {
      causeOf(thrown);
      ledger.fail();
      current = (current + 1) % nodes.length;
    }
  }
}
