import { MILLISECOND, type Nanos } from "../../common/time";
import { MAX_HZ } from "../config/active-settings";
import { DATABASES_PER_CRON } from "../keyspace/active-expiry";
import { logStatus, STATUS_INTERVAL_SECONDS } from "../server/log-status";
import type { Server } from "../server/server";
import type { Dict } from "../structures/dict";
import { Work } from "../work";
import type { Steps } from "./steps";

const CLIENTS_PER_TICK = 200;
const REHASH_BUDGET = MILLISECOND;
const REHASH_BATCH = 100;

/** The timer for all the housekeeping. It runs on the main thread too. Redis: serverCron. */
export class Cron {
  nextTickAt: Nanos;
  ticks = 0;
  /** By DEBUG PAUSE-CRON. The timer still fires, and does nothing. */
  paused = false;
  private nextToShrink = 0;

  constructor(private readonly server: Server) {
    this.nextTickAt = server.clock.nanos() + MILLISECOND;
  }

  /** The earlier of the loop's two timers: this one, and the one that continues an eviction. */
  get dueAt(): Nanos {
    return Math.min(this.nextTickAt, this.server.memory.eviction.timerDueAt);
  }

  /** Ticks a second. With many clients it rises, so that each tick has fewer to check. */
  get hz(): number {
    const { config, clients } = this.server;
    let { hz } = config;
    while (config["dynamic-hz"] && Math.floor(clients.size / hz) > CLIENTS_PER_TICK && hz < MAX_HZ)
      hz *= 2;
    return Math.min(hz, MAX_HZ);
  }

  /** Runs the timers that are due. Redis: processTimeEvents, ae.c. */
  *tick(): Steps {
    const { server } = this;
    const { eviction, lazyFree } = server.memory;
    lazyFree.collect();
    if (server.clock.nanos() >= eviction.timerDueAt) {
      server.environment.meter.charge(Work.CronTask);
      const evicted = eviction.runTimer();
      yield server.trace && { name: "evictionTimer", evicted };
    }
    if (server.clock.nanos() < this.nextTickAt) return;
    if (!this.paused) yield* this.keepHouse();
    const hz = server.mode?.hz ?? this.hz;
    this.nextTickAt = server.clock.nanos() + Math.floor(1000 / hz) * MILLISECOND;
  }

  private *keepHouse(): Steps {
    const { server } = this;
    const { meter } = server.environment;
    server.stats.sampleRates(server.freezeTime());
    server.memory.takeStock();
    if (this.ticks % (STATUS_INTERVAL_SECONDS * this.hz) === 0) logStatus(server);

    meter.charge(Work.CronTask);
    const timedOut = this.closeIdleClients();
    server.outputLimits.enforceSoftLimits();
    server.tracking.tend();
    yield server.trace && { name: "cronClients", timedOut };

    meter.charge(Work.CronTask);
    const expiry = server.expiry.runSlow();
    yield server.trace && { name: "cronExpiry", ...expiry };

    meter.charge(Work.CronTask);
    const rehashed = this.tendTables();
    yield server.trace && { name: "cronTables", rehashed };

    server.replication.tend();
    if (!server.running) return;
    if (server.mode) {
      meter.charge(Work.CronTask);
      server.mode.cron();
      yield server.trace && { name: "cronMode", mode: server.mode.name };
    }
    const child = server.persistence.tend();
    if (child) yield server.trace && { name: "cronChild", ...child };

    if (server.threads.shouldPark()) yield* server.threads.park();
    this.ticks++;
  }

  /** Redis: clientsCronHandleTimeout, timeout.c. */
  private closeIdleClients(): number[] {
    const { config, clients, monitors, nowMs } = this.server;
    if (config.timeout === 0) return [];
    const idle = [...clients.values()].filter((client) => {
      const exempt =
        !client.connection || client.wait || client.type !== "normal" || monitors.has(client);
      return (
        !exempt &&
        Math.floor(nowMs / 1000) - Math.floor(client.lastActiveMs / 1000) > config.timeout
      );
    });
    for (const client of idle) client.close();
    return idle.map((client) => client.id);
  }

  /** An idle table would stay half rehashed for ever, so cron helps one along. Redis: databasesCron. */
  private tendTables(): boolean {
    const { databases, config, persistence } = this.server;
    if (persistence.fork) return false;
    for (let visit = 0; visit < Math.min(databases.length, DATABASES_PER_CRON); visit++) {
      const db = databases[this.nextToShrink];
      this.nextToShrink = (this.nextToShrink + 1) % databases.length;
      db.values.shrinkIfSparse();
      db.deadlines.shrinkIfSparse();
    }
    const db = databases.find(({ values, deadlines }) => values.target ?? deadlines.target);
    if (!db || !config.activerehashing) return false;
    this.rehashForAWhile(db.values.target ? db.values : db.deadlines);
    return true;
  }

  private rehashForAWhile(dict: Dict<unknown>): void {
    const { clock } = this.server;
    const end = clock.nanos() + REHASH_BUDGET;
    while (dict.target && clock.nanos() <= end) dict.rehash(REHASH_BATCH);
  }
}
