import type { Nanos } from "../../common/time";
import type { Server } from "../server/server";
import type { ReadyEvent } from "../trace";
import { Work } from "../work";
import { LISTENER_FD, type Socket } from "./sockets";
import { ASLEEP, type Steps } from "./steps";

/**
 * One thread serves every client by never waiting for any one of them: it asks the kernel which
 * sockets are ready, and runs a short handler for each. Redis: aeMain, ae.c.
 */
export class EventLoop {
  iteration = 0;
  steps = 0;
  /** Waiting in the poll, until a socket is ready or `cron.dueAt`. */
  asleep = false;
  private readonly program: Steps = this.run();

  constructor(private readonly server: Server) {}

  /** When the next step starts, on a host whose clock follows the meter. */
  get nextStepAt(): Nanos {
    const { threads, cron, environment } = this.server;
    if (this.asleep) return cron.dueAt;
    return threads.phase ? threads.nextStepAt : Math.ceil(environment.meter.time);
  }

  /** Takes one step, or returns false when there is nothing to do but sleep. */
  step(): boolean {
    const { server } = this;
    if (!server.running) return false;
    const start = server.trace ? server.clock.nanos() : 0;
    const step = this.program.next().value;
    this.asleep = step === ASLEEP;
    if (step === ASLEEP) return false;
    const index = this.steps++;
    if (step) {
      const lane = server.threads.currentLane;
      const end = server.clock.nanos();
      server.trace?.({ kind: "step", index, iteration: this.iteration, lane, start, end, step });
    }
    return true;
  }

  /** Runs the handler of each socket that a poll has returned. */
  *handle(ready: readonly Socket[], slept: Nanos): Steps {
    const { server } = this;
    const { connections, sockets, threads } = server;
    const { meter } = server.environment;
    const accepting = sockets.backlog.length > 0;
    this.iteration++;
    meter.charge(Work.Poll);
    meter.charge(Work.ReadySocket, ready.length);
    if (this.asleep) meter.charge(Work.Wake);
    yield (
      server.trace && {
        name: "poll",
        ready: this.describe(accepting, ready),
        slept,
      }
    );

    if (accepting) yield* connections.acceptAll();
    for (const socket of ready) {
      if (socket.link) {
        yield* socket.link.serve();
        continue;
      }
      const connection = connections.on(socket);
      if (!connection || connection.closing) continue;
      if (
        socket.readable &&
        threads.takesReads &&
        !server.scripts.suspended &&
        !connection.client.wait
      ) {
        connections.pendingReads.push(connection);
      } else if (socket.readable) {
        yield connections.read(connection);
        if (connection.command) yield* connections.executeBuffered(connection);
      }
      // A reply must not overtake its write's way to the AOF, so it waits for the next turn.
      if (socket.writable && !server.persistence.aof.log.holdsReplies) {
        yield connections.write(connection);
      }
    }
  }

  private *run(): Steps {
    const { server } = this;
    const { clock, cron, sockets } = server;
    for (;;) {
      const calledAt = server.freezeTime();
      let now = calledAt;
      let ready = sockets.poll();
      while (ready.length === 0 && sockets.backlog.length === 0 && now < cron.dueAt) {
        yield ASLEEP;
        now = server.freezeTime();
        ready = sockets.poll();
      }
      yield* this.handle(ready, now - calledAt);
      if (clock.nanos() >= cron.dueAt) yield* cron.tick();
      yield* this.beforeSleep();
    }
  }

  /** The last chance to act before the thread may block. Redis: beforeSleep, server.c. */
  private *beforeSleep(): Steps {
    const { server } = this;
    const { connections, threads } = server;
    server.environment.meter.charge(Work.BeforeSleep);
    const timedOut = server.blocking.timeOut();
    yield server.trace && { name: "beforeSleep", timedOut };

    if (connections.pendingReads.length > 0) yield* threads.readAndExecute();

    server.mode?.beforeSleep?.();
    server.replication.beforeSleep();

    const expiry = server.expiry.runFastIfBehind();
    if (expiry) yield server.trace && { name: "fastExpiry", ...expiry };

    // A stream that has expired leaves its waiting consumers to be told.
    server.blocking.serveReadyKeys();
    for (let next = connections.resumed.shift(); next; next = connections.resumed.shift()) {
      yield* connections.executeBuffered(next);
    }

    server.tracking.broadcast();

    const flush = server.persistence.aof.log.flush();
    if (flush) yield server.trace && { name: "flushAof", ...flush };

    server.replication.sendPending();
    if (connections.pendingWrites.length > 0) yield* threads.writeReplies();

    server.memory.clients.enforceLimit();
    for (let next = connections.closing.shift(); next; next = connections.closing.shift()) {
      next.client.close();
      yield server.trace && { name: "close", client: next.client.id };
    }
  }

  private describe(accepting: boolean, ready: readonly Socket[]): ReadyEvent[] {
    const events: ReadyEvent[] = accepting ? [{ fd: LISTENER_FD, event: "accept" }] : [];
    for (const socket of ready) {
      const client = this.server.connections.on(socket)?.client.id;
      events.push({ fd: socket.fd, event: socket.readable ? "read" : "write", client });
    }
    return events;
  }
}
