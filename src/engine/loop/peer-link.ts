import type { Bytes } from "../../common/bytes";
import type { Server } from "../server/server";
import type { PeerEvent, PeerProtocol } from "../trace";
import { Work } from "../work";
import type { Connection } from "./connection";
import type { Socket } from "./sockets";
import type { Steps } from "./steps";

/** What one system call moves, so that a large transfer cannot starve the clients. */
const CHUNK_BYTES = 64 * 1024;

/** Called by the event loop alone: never from inside `connect`, `send` or `close`. */
export interface PeerHandler {
  /** Only for a link that this server opened. */
  connected?(link: PeerLink): void;
  /** Any piece of the stream: half a message, or several. */
  received(bytes: Bytes, link: PeerLink): void;
  /** The link has ended, and not by its own `close`. `reason` is worded as by strerror. */
  closed(reason: string, link: PeerLink): void;
}

/** A socket to another server, with a handler of its own in place of a client. Redis: connection.c. */
export class PeerLink {
  handler: PeerHandler | undefined = undefined;
  private unsent: Bytes = "";

  constructor(
    private readonly server: Server,
    readonly socket: Socket,
    readonly protocol: PeerProtocol,
    /** A failed attempt stays "connecting" until its handler has been told. */
    public state: "connecting" | "open" | "closed",
  ) {
    socket.link = this;
    socket.watchWritable(state === "connecting");
  }

  /** What the kernel has had no room for. */
  get unsentBytes(): number {
    return this.unsent.length;
  }

  /** Never blocks: the bytes wait while the link is connecting or its socket is full. */
  send(bytes: Bytes): void {
    if (this.state === "closed") return;
    this.unsent += bytes;
    if (this.state === "open") this.write();
  }

  close(): void {
    if (this.state === "closed") return;
    this.state = "closed";
    this.server.environment.meter.charge(Work.Close);
    this.socket.close();
  }

  /** From now on what arrives, after `unread`, is run as commands. Redis: replicationCreateMasterClient. */
  intoConnection(unread: Bytes = ""): Connection {
    const { socket } = this;
    this.state = "closed";
    socket.link = undefined;
    socket.watchWritable(false);
    const connection = this.server.connections.attach(socket);
    if (this.unsent !== "") connection.sendBytes(this.unsent);
    socket.deliver(unread + socket.read(Infinity));
    return connection;
  }

  /** The poll has returned this socket. */
  *serve(): Steps {
    const { server, socket } = this;
    if (this.state === "connecting" && socket.writable) {
      this.state = "open";
      this.write();
      this.handler?.connected?.(this);
      yield server.trace && this.step("connected");
    }
    if (this.state !== "closed" && socket.readable) yield this.read();
    if (this.state === "open" && socket.writable) {
      const bytes = this.write();
      yield server.trace && this.step("write", bytes);
    }
  }

  step(event: PeerEvent["event"], bytes = 0): { readonly name: "peer" } & PeerEvent {
    return { name: "peer", protocol: this.protocol, event, peer: this.socket.peerAddress, bytes };
  }

  private read(): ReturnType<PeerLink["step"]> | undefined {
    const { server, socket } = this;
    const bytes = socket.read(CHUNK_BYTES);
    server.environment.meter.charge(Work.Read);
    server.environment.meter.charge(Work.SocketByte, bytes.length);
    if (bytes === "") {
      this.close();
      this.handler?.closed(socket.error ?? "Connection closed by peer", this);
    } else {
      this.handler?.received(bytes, this);
    }
    return server.trace && this.step(bytes === "" ? "closed" : "read", bytes.length);
  }

  private write(): number {
    const { server, socket } = this;
    const bytes = socket.full ? "" : this.unsent.slice(0, CHUNK_BYTES);
    if (bytes !== "") {
      this.unsent = this.unsent.slice(bytes.length);
      server.environment.meter.charge(Work.Write);
      server.environment.meter.charge(Work.SocketByte, bytes.length);
      socket.write(bytes);
    }
    socket.watchWritable(this.unsent !== "");
    return bytes.length;
  }
}
