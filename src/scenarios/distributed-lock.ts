import { spawn } from "../actors/actor";
import { DELETE_IF_EQUAL } from "../actors/app/redis";
import { BoxOffice, type Method } from "../actors/locks/box-office";
import { Failover } from "../actors/locks/failover";
import * as code from "../actors/locks/locking.listing";
import { FENCED, READ, REENTRANT, WRITE } from "../actors/locks/scripts";
import { REMEMBERED } from "../actors/locks/track";
import type { WorkerNews } from "../actors/locks/worker";
import { MILLISECOND, SECOND } from "../common/time";
import type { Config } from "../engine/config/settings";
import { RedisProcess } from "../sim/process";
import { dial, switches, toggle } from "./knobs";
import type { Scenario } from "./scenario";

/** How far through its work the first holder is when the pause comes. */
const PAUSED_AT = 0.35;

const CONFIG: Partial<Config> = {
  save: [],
  "enable-debug-command": "yes",
  "repl-diskless-sync-delay": 0,
};

const redisson: Method = { sell: code.withRedisson, scripts: { ...REENTRANT } };
const METHODS: Readonly<Record<string, Method>> = {
  "setnx-expire": { sell: code.withSetnx, scripts: {} },
  "set-nx-px": { sell: code.withSetNxPx, scripts: { release: DELETE_IF_EQUAL } },
  watchdog: redisson,
  "paused-holder": redisson,
  fencing: { sell: code.withFence, scripts: { ...FENCED } },
  failover: redisson,
  "read-write": {
    sell: code.withWriteLock,
    read: code.withReadLock,
    scripts: {
      ...{ acquireWrite: WRITE.acquire, renewWrite: WRITE.renew, releaseWrite: WRITE.release },
      ...{ acquireRead: READ.acquire, renewRead: READ.renew, releaseRead: READ.release },
    },
  },
};

const options = {
  reenter: toggle("watchdog"),
  ownLease: toggle(),
  crashFirst: { ...toggle("setnx-expire"), live: false },
  pauseFirst: { ...toggle("paused-holder", "fencing"), live: false },
};

const knobs = {
  work: dial(40, [2, 10, 20, 40, 60], { unit: "seconds" }),
  lease: dial(30, [3, 10, 30, 60], { unit: "seconds" }),
  pause: dial(45, [1, 10, 30, 45, 60], { unit: "seconds" }),
  workers: dial(3, [2, 3, 4], { live: false }),
  retry: dial(2000, [500, 1000, 2000, 5000], { unit: "milliseconds" }),
  stall: dial(5, [0, 2, 5], { unit: "seconds", live: false, onlyIn: ["failover"] }),
  ...options,
};

/** Each sale reads the first free seat, works, and books it. Two at once sell one seat twice. */
export const scenario: Scenario<keyof typeof knobs> = {
  variants: Object.keys(METHODS),
  defaultVariant: "set-nx-px",
  knobs,
  readableKnobs: {},
  panels: ["locks", "keys"],
  listings: {
    "setnx-expire": ["withSetnx"],
    "set-nx-px": ["withSetNxPx"],
    fencing: ["withFence"],
    "read-write": ["withWriteLock", "withReadLock"],
    default: ["withRedisson"],
  },
  results: ["overlaps", "doubleBookings", "refusedWrites", "seatsSold", "deadlocks"],
  usesLua: true,
  speed: 5 * SECOND,
  duration: () => REMEMBERED,

  start(stage) {
    const { sim, knobs, variant } = stage;
    const { scheduler } = sim;
    const use = switches(options, stage);
    const start = (name?: string): RedisProcess => new RedisProcess(sim, { name, config: CONFIG });
    const failover = variant === "failover" ? new Failover(start("m1"), start("r1")) : undefined;
    const redis = failover?.master ?? start();
    const office = new BoxOffice(redis, METHODS[variant], knobs, use, stage.recorder);
    if (failover) spawn(failover.happen(office, knobs.stall * SECOND));
    const { log, seats } = office;
    const pauseHolder = (): void => office.pauseHolder(knobs.pause * SECOND);
    office.onFirstGrant = (worker): void => {
      if (use.crashFirst) worker.crash();
      if (use.pauseFirst) {
        scheduler.at(scheduler.now + PAUSED_AT * knobs.work * SECOND, pauseHolder);
      }
    };
    office.open(knobs.workers);

    const count = (kind: WorkerNews["kind"]): number => log.seen.get(kind) ?? 0;
    return {
      redis: failover?.replica ?? redis,
      exhibits: failover ? [office, failover] : [office],
      cues: ["crash", "pause"],
      onCue: (cue): void => (cue === "crash" ? office.crashHolder() : pauseHolder()),
      metrics: () => ({
        overlaps: log.overlapCount,
        overlapMs: log.overlapTime / MILLISECOND,
        doubleBookings: seats.tally.double,
        refusedWrites: seats.tally.refused,
        seatsSold: seats.tally.booked,
        deadlocks: Number(log.deadlocked),
        renewals: count("renewed"),
        deniedTries: count("denied"),
      }),
      moments: {
        deadlock: () => count("denied") > 0 && log.deadlocked,
        "re-entry": () => log.lanes.some(({ doing }) => (doing.state?.holds ?? 0) > 1),
        renewal: () => count("renewed") > 0,
        paused: () => log.lanes.some(({ paused }) => paused.state),
        promoted: () => failover?.promotedAt !== undefined,
        overlap: () => log.overlapCount > 0,
        woken: () => count("woken") > 0,
        "double-booking": () => seats.tally.double > 0,
        refused: () => seats.tally.refused > 0,
      },
    };
  },
};
