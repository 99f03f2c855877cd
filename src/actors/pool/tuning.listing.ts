import type { Actor } from "../actor";
import type { AppNode } from "./app-node";

type Job = (node: AppNode) => Actor;

// eslint-disable-next-line require-yield -- The build makes each line announce itself.
export const setLimits: Job = function* (node) {
  const { config, knobs, use } = node;
  config.maxTotal = config.maxIdle = 8;
  config.minIdle = 0;
  if (use.tuned) {
    config.maxTotal = knobs.maxTotal;
    config.maxIdle = knobs.maxIdle;
    config.minIdle = knobs.minIdle;
  }
  config.maxWait = knobs.maxWait;
};

export const runPool: Job = function* (node) {
  const { pool, knobs, use, sleep } = node;
  yield* setLimits(node);
  if (use.warmUp) pool.openMinIdle();
  for (;;) {
    yield* sleep(knobs.evictEvery);
    pool.closeIdle(knobs.idleLimit);
    pool.openMinIdle();
  }
};

export const runReports: Job = function* (node) {
  const { admin, use, sleep } = node;
  for (;;) {
    yield* sleep(80);
    if (use.report) yield* admin.call(["KEYS", "*:777"]);
    yield* sleep(80);
  }
};
