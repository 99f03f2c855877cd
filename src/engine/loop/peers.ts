import type { Bytes } from "../../common/bytes";
import type { Server } from "../server/server";
import type { PeerProtocol } from "../trace";
import { Work } from "../work";
import { type PeerHandler, PeerLink } from "./peer-link";
import type { Socket, Transport } from "./sockets";

export interface PeerListener {
  readonly protocol: PeerProtocol;
  accept(link: PeerLink): PeerHandler;
}

/** How a server reaches other servers, and is reached by them on a port of their own. */
export class Peers {
  /** By port. A host opens those that are here once the server has been constructed. */
  readonly listeners = new Map<number, PeerListener>();

  constructor(private readonly server: Server) {}

  /** Returns at once. The handler hears later whether it worked. Redis: connConnect. */
  connect(host: Bytes, port: number, protocol: PeerProtocol, handler: PeerHandler): PeerLink {
    const { server } = this;
    const socket = server.sockets.dial(
      (opening) =>
        server.host.network?.dial(host, port, opening, protocol) ??
        deadEnd(opening, "Network is unreachable"),
    );
    server.environment.meter.charge(Work.Accept);
    const link = new PeerLink(server, socket, protocol, "connecting");
    link.handler = handler;
    return link;
  }

  /** Undefined if the socket came in by the clients' port. */
  accept(socket: Socket): PeerLink | undefined {
    const listener = this.listeners.get(socket.peerPort);
    if (!listener) return undefined;
    this.server.environment.meter.charge(Work.Accept);
    const link = new PeerLink(this.server, socket, listener.protocol, "open");
    link.handler = listener.accept(link);
    return link;
  }
}

/** For a connection that cannot even be tried. */
export function deadEnd(socket: Socket, error: string): Transport {
  socket.hangUp(error);
  return { peerAddress: "?:0", localAddress: "?:0", send: () => false, close: () => undefined };
}
