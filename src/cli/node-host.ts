import { Console } from "node:console";
import { randomBytes, randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { openSync, writeSync } from "node:fs";
import { availableParallelism } from "node:os";
import { performance } from "node:perf_hooks";
import { Writable } from "node:stream";
import { Random } from "../common/random";
import { MILLISECOND, type Nanos } from "../common/time";
import type { Clock, ConfigFile, Host } from "../engine/host";
import { NODE_LIMITS } from "../engine/limits";
import type { Server } from "../engine/server/server";
import { Meter } from "../engine/work";
import { NodeDisk } from "./node-disk";
import { NodeNetwork } from "./node-network";

/** The two clocks round differently, so they always disagree by a little. */
const TOLERATED_DRIFT_MS = 5;

class RealClock implements Clock {
  epochMs = Math.round(performance.timeOrigin);

  nanos(): Nanos {
    return Math.floor(performance.now() * MILLISECOND);
  }

  /** The monotonic clock stops while a laptop sleeps, and deadlines must not. */
  followWallClock(): void {
    const epochMs = Math.round(Date.now() - performance.now());
    if (Math.abs(epochMs - this.epochMs) > TOLERATED_DRIFT_MS) this.epochMs = epochMs;
  }
}

/** Real time and real randomness. Work is not priced, since it takes the time that it takes. */
export class NodeHost extends EventEmitter<{ exit: [failed: boolean] }> implements Host {
  readonly clock = new RealClock();
  readonly meter = new Meter();
  readonly random = new Random(randomUUID());
  readonly limits = NODE_LIMITS;
  readonly disk = new NodeDisk();
  readonly cores = availableParallelism();
  readonly processId = process.pid;
  readonly network = new NodeNetwork();
  canListenOn: Host["canListenOn"];
  private output = console;
  private holds = 0;
  private wake: (() => void) | undefined;

  constructor(readonly configFile?: ConfigFile) {
    super();
  }

  cpuUsage(): NodeJS.CpuUsage {
    return process.cpuUsage();
  }

  secretHex(digits: number): string {
    return randomBytes(digits).toString("hex").slice(0, digits);
  }

  sleep(duration: Nanos): void {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, duration / MILLISECOND);
  }

  log(line: string): void {
    this.output.log(line);
  }

  /** For `logfile`. A console ignores a failed write, so a full disk cannot stop the server. */
  logToFile(path: string): void {
    const file = openSync(path, "a");
    // Written at once, since the process may exit with the next line.
    const write: Writable["_write"] = (chunk: Buffer, _encoding, done) => {
      writeSync(file, chunk);
      done();
    };
    this.output = new Console(new Writable({ write }));
  }

  exit(failed: boolean): void {
    this.emit("exit", failed);
  }

  /** Stops the event loop after its current step, so that no reply leaves before `work` is done. */
  holdUntil(work: Promise<void>): void {
    this.holds++;
    void work.then(() => {
      this.holds--;
      this.wake?.();
    });
  }

  /** Steps the server's event loop whenever a socket is ready or its timer is due. */
  drive(server: Server): void {
    let scheduled = false;
    const stepUntilIdle = (): void => {
      scheduled = true;
      const { iteration, steps } = server.loop;
      // A long script or an eviction always has work, so the loop would never let Node read a socket.
      const mustYield = (): boolean =>
        (server.scripts.suspended && server.running && server.loop.steps > steps) ||
        (server.memory.eviction.timerDueAt < Infinity && server.loop.iteration > iteration);
      while (this.holds === 0 && !mustYield() && server.loop.step());
      scheduled = false;
      if (mustYield()) this.wake?.();
    };
    // An immediate runs after Node has read every ready socket, so one iteration serves them all.
    server.sockets.onReady = this.wake = () => {
      if (!scheduled) setImmediate(stepUntilIdle);
      scheduled = true;
    };
    const tick = (): void => {
      if (!server.running) return;
      this.clock.followWallClock();
      if (!scheduled) stepUntilIdle();
      const untilCron = Math.max(0, server.cron.dueAt - this.clock.nanos());
      setTimeout(tick, Math.ceil(untilCron / MILLISECOND));
    };
    tick();
  }
}
