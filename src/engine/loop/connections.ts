import { NO_REPLY } from "../commands/definition";
import { admit } from "../server/admission";
import { processCommand } from "../server/dispatch";
import type { Server } from "../server/server";
import type { Step } from "../trace";
import { Work } from "../work";
import { Connection } from "./connection";
import type { Socket } from "./sockets";
import type { Steps } from "./steps";
import { serveWhileBusy } from "./while-busy";

const MAX_ACCEPTS_PER_EVENT = 1000;

/** The handlers that the event loop dispatches to, and the lists that they leave for beforeSleep. */
export class Connections {
  /** Readable, and put off for the I/O threads. */
  pendingReads: Connection[] = [];
  pendingWrites: Connection[] = [];
  resumed: Connection[] = [];
  closing: Connection[] = [];
  private readonly byFd: (Connection | undefined)[] = [];

  constructor(private readonly server: Server) {}

  on(socket: Socket): Connection | undefined {
    return socket.closed ? undefined : this.byFd[socket.fd];
  }

  attach(socket: Socket): Connection {
    return (this.byFd[socket.fd] = new Connection(this.server, socket));
  }

  forget(connection: Connection): void {
    this.byFd[connection.socket.fd] = undefined;
  }

  /** Redis: acceptTcpHandler, networking.c. */
  *acceptAll(): Steps {
    const { server } = this;
    for (let accepted = 0; accepted < MAX_ACCEPTS_PER_EVENT; accepted++) {
      const socket = server.sockets.accept();
      if (!socket) return;
      const link = socket.peerPort === 0 ? undefined : server.peers.accept(socket);
      if (link) yield server.trace && link.step("accepted");
      if (link || !admit(server, socket)) continue;
      const connection = this.attach(socket);
      server.stats.connections++;
      server.log("verbose", `Accepted ${socket.peerAddress}`);
      server.environment.meter.charge(Work.Accept);
      yield server.trace && { name: "accept", client: connection.client.id, fd: socket.fd };
    }
  }

  /** Redis: readQueryFromClient. */
  read(connection: Connection): Step | undefined {
    const bytes = connection.read();
    const { client, command } = connection;
    return this.server.trace && { name: "read", client: client.id, bytes, argv: command };
  }

  /** Pipelining is no more than this loop: whatever has arrived runs. Redis: processInputBuffer. */
  *executeBuffered(connection: Connection): Steps {
    const { client } = connection;
    for (let argv = connection.parse(); argv; argv = connection.parse()) {
      this.server.memory.clients.enforceLimit();
      if (connection.closing) return;
      connection.command = undefined;
      connection.dirtyBefore = this.server.dirty;
      let outcome = processCommand(client, argv);
      while (this.server.scripts.isSuspendedFor(client)) {
        yield this.server.trace && { name: "execute", client: client.id, argv, unfinished: true };
        if (this.server.scripts.running?.busy) yield* serveWhileBusy(this.server, connection);
        outcome = this.server.scripts.resume();
      }
      connection.closeIfAnswered();
      yield (
        this.server.trace && {
          name: "execute",
          client: client.id,
          argv,
          reply: outcome === NO_REPLY ? undefined : outcome,
        }
      );
    }
  }

  /** Redis: writeToClient. */
  write(connection: Connection): Step | undefined {
    const bytes = connection.write();
    const { client, unsentBytes: unsent } = connection;
    return this.server.trace && { name: "write", client: client.id, bytes, unsent };
  }

  /** Newest first, because Redis pushes clients on the head of these lists. */
  takePending(list: "pendingReads" | "pendingWrites"): Connection[] {
    const pending = this[list].filter((connection) => !connection.closing).reverse();
    this[list] = [];
    return pending;
  }
}
