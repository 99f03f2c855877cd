import type { Bytes } from "../../common/bytes";
import { type Nanos, SECOND } from "../../common/time";
import type { Socket } from "../../engine/loop/sockets";
import type { Exchange } from "../../engine/network";
import { NETWORK_DELAY } from "../costs";
import type { RedisProcess } from "../process";
import { Timer } from "../scheduler";
import { headOf, type Path, type Place } from "./path";

const IDLE_TIME = 10 * SECOND;

/**
 * MIGRATE's connection. The caller waits inside one step, where the scheduler cannot run, so the
 * target takes its steps at once and the caller is charged for them and for both trips.
 */
export class BlockingCall {
  private socket: Socket | undefined;
  private answer: Bytes = "";
  private answeredLines = 0;
  private readonly there: Path;
  private readonly back: Path;
  private readonly idle = new Timer(() => this.close());

  constructor(
    private readonly caller: RedisProcess,
    from: Place,
    to: Place,
  ) {
    this.there = caller.sim.network.path(from, to);
    this.back = caller.sim.network.path(to, from);
  }

  get open(): boolean {
    return this.socket?.closed === false;
  }

  /** False if nothing answers. A refusal shows only at the first write, as it does in Redis. */
  connect(port: number, patience: Nanos): boolean {
    const { caller, there, back } = this;
    const reachable = there.open && back.open;
    if (!this.wait(reachable ? trip(there, 0) + trip(back, 0) : Infinity, patience)) return false;
    const server = there.to.process?.server;
    if (!server?.running || server.config.port !== port) return true;
    this.socket = server.sockets.connect({
      peerAddress: `${caller.ip}:${caller.sim.nextClientPort()}`,
      localAddress: `${there.to.ip}:${port}`,
      send: (bytes) => {
        this.answer += bytes;
        this.answeredLines += bytes.split("\n").length - 1;
        return true;
      },
      close: () => undefined,
    });
    return true;
  }

  exchange(patience: Nanos, request: Bytes, lineCount: number): Exchange {
    const { caller, there, back, socket } = this;
    const target = there.to.process;
    if (!socket || socket.closed || !target) return { lines: [], failedWhile: "writing" };
    [this.answer, this.answeredLines] = ["", 0];
    this.send(there, request);
    if (there.open) socket.deliver(request);
    const done = (): boolean => socket.closed || this.answeredLines >= lineCount;
    const work = there.open ? target.runAhead(done, patience) : Infinity;
    const silence = back.open ? work + there.addedDelay + back.addedDelay : Infinity;
    if (!this.wait(silence, patience)) {
      this.close();
      return { lines: [], failedWhile: "reading", timedOut: true };
    }
    this.send(back, this.answer);
    caller.sim.scheduler.set(this.idle, caller.time + IDLE_TIME);
    const lines = this.answer.split("\r\n", Math.min(lineCount, this.answeredLines));
    return lines.length < lineCount ? { lines, failedWhile: "reading" } : { lines };
  }

  /** Bytes that keep moving are no silence, so only a path's added delay counts towards a timeout. */
  private send(path: Path, bytes: Bytes): void {
    const { sim, time } = this.caller;
    path.record(
      {
        id: sim.network.messages++,
        purpose: "client",
        answer: path === this.back,
        head: headOf(bytes),
        size: bytes.length,
        sentAt: time,
        arrivesAt: time + trip(path, bytes.length),
        fate: path.open ? "delivered" : "lost",
      },
      sim.network.messagesPerPath,
    );
    this.wait(trip(path, bytes.length) - path.addedDelay, Infinity);
  }

  private wait(duration: Nanos, patience: Nanos): boolean {
    this.caller.server.environment.meter.time += Math.min(duration, patience);
    return duration <= patience;
  }

  private close(): void {
    this.socket?.hangUp();
    this.socket = undefined;
  }
}

function trip(path: Path, bytes: number): Nanos {
  return NETWORK_DELAY + path.addedDelay + bytes * path.byteTime;
}
