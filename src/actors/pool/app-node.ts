import { MILLISECOND } from "../../common/time";
import type { Route } from "../../sim/link";
import type { RedisProcess } from "../../sim/process";
import { type Actor, sleep } from "../actor";
import { ConnectionPool } from "../app/connection-pool";
import { Pool } from "../app/pool";
import { RedisClient } from "../redis-client";

/** Jedis's socket timeout, in milliseconds. */
const REDIS_TIMEOUT = 2000;

type Limit = "maxTotal" | "maxIdle" | "minIdle" | "maxWait";

export interface NodePlan {
  readonly process: RedisProcess;
  readonly route: Route;
  readonly knobs: Readonly<Record<Limit | "threads" | "evictEvery" | "idleLimit", number>>;
  readonly use: Readonly<Record<"tuned" | "warmUp" | "report", boolean>>;
}

/** One application server, as its code sees it. */
export interface AppNode extends NodePlan {
  readonly threads: Pool;
  readonly pool: ConnectionPool;
  /** The pool obeys a change at once. */
  readonly config: Record<Limit, number>;
  /** A connection outside the pool. */
  readonly admin: RedisClient;
  readonly sleep: (milliseconds: number) => Actor;
}

export function createNode(plan: NodePlan, name: string): AppNode {
  const { process, route, knobs } = plan;
  const { scheduler } = process.sim;
  const config = {
    ...{ maxTotal: 0, maxIdle: 0, minIdle: 0, maxWait: 0 },
    ...{ redisTimeout: REDIS_TIMEOUT, route, greeting: ["CLIENT", "SETNAME", name] },
  };
  return {
    ...plan,
    config,
    threads: new Pool(scheduler, "thread-queue", () => knobs.threads),
    pool: new ConnectionPool(process, config),
    admin: new RedisClient(process, route),
    *sleep(milliseconds): Actor {
      yield sleep(scheduler, milliseconds * MILLISECOND);
    },
  };
}
