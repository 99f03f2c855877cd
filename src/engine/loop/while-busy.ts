import type { Server } from "../server/server";
import type { Connection } from "./connection";
import type { Steps } from "./steps";

/**
 * A turn of the loop between two slices of a busy script, so that SCRIPT KILL can get through. It has
 * no timers and no threads, and leaves the script's own client alone.
 * Redis: processEventsWhileBlocked, networking.c.
 */
export function* serveWhileBusy(server: Server, caller: Connection): Steps {
  const { connections, loop, persistence, sockets } = server;
  const isOther = (connection: Connection): boolean => connection !== caller;
  // These are still readable, so the poll finds them again.
  connections.pendingReads = [];
  const ready = sockets.poll().filter((socket) => socket !== caller.socket);
  if (ready.length > 0 || sockets.backlog.length > 0) {
    server.freezeTime();
    yield* loop.handle(ready, 0);
  }

  const flush = persistence.aof.log.flush();
  if (flush) yield server.trace && { name: "flushAof", ...flush };

  const writes = connections.takePending("pendingWrites");
  if (writes.includes(caller)) connections.pendingWrites.push(caller);
  for (const connection of writes.filter(isOther)) yield connections.write(connection);

  const closing = connections.closing.filter(isOther);
  connections.closing = connections.closing.filter((connection) => connection === caller);
  for (const { client } of closing) {
    client.close();
    yield server.trace && { name: "close", client: client.id };
  }
}
