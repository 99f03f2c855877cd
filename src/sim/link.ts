import type { Bytes } from "../common/bytes";
import type { Nanos } from "../common/time";
import type { Socket, Transport } from "../engine/loop/sockets";
import type { Client } from "../engine/server/client";
import type { Server } from "../engine/server/server";
import { NETWORK_BYTE, NETWORK_DELAY, SEND_BUFFER_BYTES } from "./costs";
import type { RedisProcess } from "./process";
import type { Scheduler } from "./scheduler";

export interface LinkListener {
  received(bytes: Bytes): void;
  /** `refused` means that no server was listening. */
  closed(how: "closed" | "refused"): void;
}

/** What bytes leave through. Connections that share one wait for each other. */
export interface NetworkCard {
  readonly byteTime: Nanos;
  freeAt: Nanos;
}

/** The way from a client to its server. */
export interface Route {
  /** One way. */
  readonly delay: Nanos;
  /** The round trips before the first byte can be sent: one for TCP, and one or two more for TLS. */
  readonly handshakeTrips: number;
}

/** Within a rack the handshake is too short to matter. */
const SAME_RACK: Route = { delay: NETWORK_DELAY, handshakeTrips: 0 };

/** One direction of a connection: bytes leave one after another, and arrive in order. */
class Wire {
  bytesInFlight = 0;

  constructor(
    private readonly scheduler: Scheduler,
    private readonly delay: Nanos,
    private readonly card: NetworkCard = { byteTime: NETWORK_BYTE, freeAt: 0 },
  ) {}

  /** The share of the way that the latest bytes have come. */
  get progress(): number {
    return Math.min(1, Math.max(0, (this.scheduler.now - this.card.freeAt) / this.delay));
  }

  carry(sentAt: Nanos, bytes: number, arrive: () => void): void {
    const { card } = this;
    card.freeAt = Math.max(card.freeAt, sentAt) + bytes * card.byteTime;
    this.bytesInFlight += bytes;
    this.scheduler.at(card.freeAt + this.delay, () => {
      this.bytesInFlight -= bytes;
      arrive();
    });
  }
}

/** A client's end of a TCP connection to a simulated server. */
export class Link {
  open = true;
  private readonly outward: Wire;
  private readonly inward: Wire;
  private far: { readonly server: Server; readonly socket: Socket } | undefined;

  constructor(
    private readonly process: RedisProcess,
    private readonly listener: LinkListener,
    { delay, handshakeTrips }: Route = SAME_RACK,
  ) {
    const { scheduler } = process.sim;
    this.outward = new Wire(scheduler, delay);
    this.inward = new Wire(scheduler, delay, process.uplink);
    this.outward.carry(scheduler.now + 2 * delay * handshakeTrips, 0, () => this.reachServer());
  }

  /** The server's record of this connection, for observers. */
  get client(): Client | undefined {
    return this.far?.server.connections.on(this.far.socket)?.client;
  }

  /** Whether the server has dealt with all that was sent, and all its answers have arrived. */
  get quiet(): boolean {
    const inFlight = this.outward.bytesInFlight + this.inward.bytesInFlight;
    const { client } = this;
    return (
      inFlight === 0 &&
      client?.connection?.idle === true &&
      !client.server.scripts.isSuspendedFor(client)
    );
  }

  /** Where a lone command is, for observers: 0 at the client, 1 at the server, and 2 back again. */
  get progress(): number {
    return this.inward.bytesInFlight > 0 ? 1 + this.inward.progress : this.outward.progress;
  }

  private get hasRoom(): boolean {
    return this.inward.bytesInFlight < SEND_BUFFER_BYTES;
  }

  send(bytes: Bytes): void {
    const { now } = this.process.sim.scheduler;
    this.outward.carry(now, bytes.length, () => this.far?.socket.deliver(bytes));
  }

  close(): void {
    this.open = false;
    this.outward.carry(this.process.sim.scheduler.now, 0, () => this.far?.socket.hangUp());
  }

  private reachServer(): void {
    const { server, sim } = this.process;
    if (!server.running) {
      this.inward.carry(sim.scheduler.now, 0, () => this.end("refused"));
      return;
    }
    const transport: Transport = {
      peerAddress: `127.0.0.1:${sim.nextClientPort()}`,
      localAddress: `127.0.0.1:${server.config.port}`,
      send: (bytes) => this.sendInward(bytes),
      close: () => this.inward.carry(this.process.time, 0, () => this.end("closed")),
    };
    this.far = { server, socket: server.sockets.connect(transport) };
  }

  private sendInward(bytes: Bytes): boolean {
    const { replies, scheduler } = this.process.sim;
    const { life, time } = this.process;
    this.inward.carry(time, bytes.length, () => {
      if (this.far?.socket.full && this.hasRoom) this.far.socket.drained();
      if (!this.open || time > life.killedAt) return;
      replies.addInteger(scheduler.now).addBytes(bytes);
      this.listener.received(bytes);
    });
    return this.hasRoom;
  }

  private end(how: "closed" | "refused"): void {
    if (!this.open) return;
    this.open = false;
    this.listener.closed(how);
  }
}
