import { Socket } from "node:net";
import { type Bytes, toText } from "../common/bytes";
import { deadEnd } from "../engine/loop/peers";
import type { Socket as EngineSocket, Transport } from "../engine/loop/sockets";
import type { Exchange, Network, Peer } from "../engine/network";
import { blockingCall } from "./blocking-thread";
import { feed, transportOf } from "./streams";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

interface Call {
  readonly host: string;
  readonly port: number;
  readonly timeoutMs: number;
  readonly openSockets: Int32Array;
  /** Without it, the call only makes sure of a connection. */
  readonly send?: { readonly request: Bytes; readonly lineCount: number };
}

export class NodeNetwork implements Network {
  private readonly openSockets = new Int32Array(new SharedArrayBuffer(4));
  private call: ((call: Call) => Exchange | undefined) | undefined;

  get keptConnections(): number {
    return Atomics.load(this.openSockets, 0);
  }

  dial(host: Bytes, port: number, socket: EngineSocket): Transport {
    // Node would take an empty host to mean this machine, and would throw at a bad port.
    if (host === "" || !(port > 0 && port <= 65_535)) return deadEnd(socket, "Invalid argument");
    const stream = new Socket().setNoDelay();
    feed(socket, stream);
    stream.connect({ host: toText(host), port }, () => socket.drained());
    // Nothing that is still unsent matters to a link that has been given up.
    return Object.assign(transportOf(stream), { close: () => stream.destroy() });
  }

  connect(host: Bytes, port: number, timeoutMs: number): Peer | undefined {
    // Node would take an empty host to mean this machine.
    if (host === "") return undefined;
    const call = (this.call ??= blockingCall(callServer));
    const target = {
      host: toText(host),
      port,
      timeoutMs: Math.min(timeoutMs, LONGEST_TIMER_MS),
      openSockets: this.openSockets,
    };
    if (!call(target)) return undefined;
    return {
      exchange: (request, lineCount) =>
        call({ ...target, send: { request, lineCount } }) ?? { lines: [], failedWhile: "writing" },
    };
  }
}

/** Runs on the other thread, under the rules of `blockingCall`. Redis: migrateGetSocket, cluster.c. */
async function callServer(call: Call, sockets: Map<string, Socket>): Promise<Exchange | undefined> {
  const IDLE_MS = 10_000;
  const LONGEST_LINE = 64 * 1024;
  const { connect } = process.getBuiltinModule("node:net");
  const events = process.getBuiltinModule("node:events");
  const { host, port, timeoutMs, openSockets, send } = call;
  const address = `${host}:${port}`;
  const kept = sockets.get(address);
  if (!send && !kept?.writable) {
    const opened = connect({ host, port, noDelay: true, timeout: timeoutMs });
    Atomics.add(openSockets, 0, 1);
    opened.setEncoding("latin1").on("error", () => opened.destroy());
    opened.on("timeout", () => opened.destroy(new DOMException("", "TimeoutError")));
    // Bytes that nobody waits for would be taken for the next reply.
    opened.on("data", () => opened.listenerCount("data") === 1 && opened.destroy());
    opened.on("close", () => {
      Atomics.sub(openSockets, 0, 1);
      if (sockets.get(address) === opened) sockets.delete(address);
    });
    await events.once(opened, "connect").then(
      () => sockets.set(address, opened.setTimeout(IDLE_MS)),
      (thrown: unknown) => {
        // Redis learns of a refusal only when it writes.
        if ((thrown as NodeJS.ErrnoException).code !== "ECONNREFUSED") throw thrown;
      },
    );
  }
  if (!send) return { lines: [] };
  if (!kept?.writable) return undefined;

  let failedWhile: Exchange["failedWhile"] = "writing";
  kept.setTimeout(timeoutMs).write(send.request, "latin1", (error) => {
    if (!error && !kept.destroyed) failedWhile = "reading";
  });
  const lines: Bytes[] = [];
  let partial = "";
  try {
    for await (const [chunk] of events.on(kept, "data", { close: ["close"] })) {
      const pieces = `${partial}${chunk}`.split("\r\n");
      partial = pieces.pop() ?? "";
      for (const line of pieces) lines.push(line);
      if (lines.length >= send.lineCount || partial.length > LONGEST_LINE) break;
    }
  } catch {
    // The lines that came before the failure still count.
  }
  if (lines.length === send.lineCount && partial === "") kept.setTimeout(IDLE_MS);
  else kept.destroy();
  if (lines.length >= send.lineCount) return { lines: lines.slice(0, send.lineCount) };
  const timedOut = kept.errored?.name === "TimeoutError";
  return { lines, failedWhile, timedOut };
}
