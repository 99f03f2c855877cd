import { spawn } from "../actors/actor";
import { SessionSite } from "../actors/expiry/session-site";
import { numberedKeys } from "../actors/expiry/stock";
import { Sweeper } from "../actors/expiry/sweeper";
import { runSweeperJob, runSweeperThread } from "../actors/expiry/sweeping.listing";
import type { Bytes } from "../common/bytes";
import { MILLISECOND, SECOND } from "../common/time";
import { countDeadKeys } from "../engine/inspect/deadlines";
import type { Database } from "../engine/keyspace/database";
import type { Server } from "../engine/server/server";
import { RedisProcess } from "../sim/process";
import { dial, switches, toggle } from "./knobs";
import type { Scenario } from "./scenario";

const ACCOUNTS = numberedKeys("account", 200);
const JOB_STARTS_AT = SECOND;

const options = { sweeping: { ...toggle(), default: 1, offIn: ["built-in", "sharded"] } };

const knobs = {
  ...options,
  threads: dial(5, [1, 2, 5, 10, 20], { live: false, onlyIn: ["thread-pool"] }),
  lifetime: dial(30, [2, 5, 10, 30], { unit: "seconds", live: false }),
  shards: dial(3, [2, 3, 4, 8], { live: false, onlyIn: ["sharded"] }),
  sessions: dial(2000, [100, 500, 2000, 10_000], { live: false }),
  ttl: dial(10, [2, 5, 10, 30], { unit: "seconds", live: false }),
};

/** Accounts are meant to stay and sessions to expire. The recipe cannot tell them apart. */
export const scenario: Scenario<keyof typeof knobs> = {
  variants: ["thread-pool", "scheduled", "built-in", "sharded"],
  defaultVariant: "thread-pool",
  knobs,
  readableKnobs: { sessions: 500 },
  panels: ["deadlines", "expiry", "loop", "keys"],
  listings: {
    "thread-pool": ["runSweeperThread"],
    scheduled: ["runSweeperJob"],
    default: ["logIn"],
  },
  results: ["permanentKeysLost", "commands", "commandMs", "expiredKeys", "expiryMs", "deadKeys"],
  speed: 3 * SECOND,
  duration: ({ lifetime }) => (lifetime + 5) * SECOND,

  start(stage) {
    const { sim, variant, knobs, recorder } = stage;
    const sharded = variant === "sharded";
    const servers = Array.from({ length: sharded ? knobs.shards : 1 }, (_, index) => {
      const name = sharded ? `s${index + 1}` : undefined;
      return new RedisProcess(sim, { name, config: { save: [], "enable-debug-command": "yes" } });
    });
    const [redis] = servers;
    const site = new SessionSite(sim, servers, knobs, recorder);
    for (const server of servers) {
      const own = ACCOUNTS.filter((key) => site.homeOf(key) === server);
      server.preload(own.length, (index) => own[index], "100");
    }

    const sweeper = (): Sweeper => new Sweeper(redis, knobs, switches(options, stage));
    if (variant === "scheduled") {
      sim.scheduler.at(JOB_STARTS_AT, () => spawn(sweeper().keepRunning(runSweeperJob)));
    }
    for (let thread = 0; variant === "thread-pool" && thread < knobs.threads; thread++) {
      spawn(sweeper().keepRunning(runSweeperThread));
    }

    const accounts = (test: (db: Database, key: Bytes) => boolean): number =>
      ACCOUNTS.filter((key) => test(site.homeOf(key).server.databases[0], key)).length;
    const deadlineOf = (db: Database, key: Bytes): number =>
      Number(db.deadlines.peek(key)?.value ?? Infinity);
    const doomed = (): number => accounts((db, key) => deadlineOf(db, key) < Infinity);
    const lost = (): number =>
      accounts((db, key) => !db.values.peek(key) || sim.wallMs > deadlineOf(db, key));
    const busiest = (measure: (server: Server) => number): number =>
      Math.max(...servers.map(({ server }) => measure(server)));
    return {
      redis,
      moments: {
        "first-doomed": ({ step }) => step.name === "execute" && step.argv[0] === "EXPIRE",
        "all-doomed": ({ step }) => step.name === "cronTables" && doomed() === ACCOUNTS.length,
        "first-loss": ({ step }) => step.name === "cronTables" && lost() > 0,
        "all-lost": ({ step }) => step.name === "cronTables" && lost() === ACCOUNTS.length,
      },
      metrics: () => ({
        permanentKeysLost: lost(),
        permanentKeysDoomed: doomed(),
        commands: busiest(({ stats }) => stats.commands),
        commandMs:
          busiest(({ commands }) => commands.all().reduce((sum, { nanos }) => sum + nanos, 0)) /
          MILLISECOND,
        expiredKeys: busiest(({ stats }) => stats.expiredKeys),
        expiryMs: busiest(({ stats }) => stats.expiryNanos) / MILLISECOND,
        deadKeys: busiest((server) => countDeadKeys(server, sim.wallMs).dead),
      }),
    };
  },
};
