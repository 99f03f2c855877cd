import type { Bytes } from "../../common/bytes";
import type { PeerLink } from "./peer-link";

/** Standard streams, a pipe and epoll itself come first, as in a real Redis process. */
export const LISTENER_FD = 6;

/** The far end of a socket, as the host provides it. */
export interface Transport {
  readonly peerAddress: string;
  readonly localAddress: string;
  /** Takes all the bytes. False means that no more fit until the host calls `Socket.drained`. */
  send(bytes: Bytes): boolean;
  close(): void;
}

/** The kernel's side of one connection. The host delivers into it; the server reads and writes. */
export class Socket {
  /** Assigned on accept. */
  fd = -1;
  /** Has arrived and has not been read. */
  received: Bytes = "";
  hungUp = false;
  /** Why it was hung up, unless the far end closed it in good order. */
  error: string | undefined = undefined;
  /** An outbound socket has no room until it has connected. */
  full = false;
  /** Present if the socket leads to another server and is no client. */
  link: PeerLink | undefined = undefined;
  closed = false;
  /** Whether the socket is on the table's ready list. */
  listed = false;
  private wantsToWrite = false;
  private readonly transport: Transport;

  constructor(
    private readonly table: SocketTable,
    open: (socket: Socket) => Transport,
    /** The port that it came in by, or 0 for the clients' own. */
    readonly peerPort = 0,
  ) {
    this.transport = open(this);
  }

  get peerAddress(): string {
    return this.transport.peerAddress;
  }

  get localAddress(): string {
    return this.transport.localAddress;
  }

  get isLocal(): boolean {
    // A Unix socket's address is its path.
    return /^(127\.0\.0\.1:|\[::1\]:|\/)/.test(this.peerAddress);
  }

  get readable(): boolean {
    return !this.closed && (this.received !== "" || this.hungUp);
  }

  get writable(): boolean {
    return !this.closed && this.wantsToWrite && !this.full;
  }

  deliver(bytes: Bytes): void {
    if (this.closed) return;
    this.received += bytes;
    this.table.markReady(this);
  }

  hangUp(error?: string): void {
    if (!this.hungUp) this.error = error;
    this.hungUp = true;
    this.table.markReady(this);
  }

  drained(): void {
    this.full = false;
    this.table.markReady(this);
  }

  read(max: number): Bytes {
    const bytes = this.received.slice(0, max);
    this.received = this.received.slice(bytes.length);
    return bytes;
  }

  write(bytes: Bytes): void {
    this.full = !this.transport.send(bytes);
  }

  /** Asks the poll to report room for writing. It nearly always has some, so this is off by default. */
  watchWritable(on: boolean): void {
    this.wantsToWrite = on;
    if (on) this.table.markReady(this);
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.table.release(this);
    this.transport.close();
  }
}

/** The listening socket and a level-triggered epoll, shared by every host. */
export class SocketTable {
  /** Connected, and waiting to be accepted. */
  readonly backlog: Socket[] = [];
  /** The host's cue to step a sleeping event loop. */
  onReady: () => void = () => {};
  private readonly open: (Socket | undefined)[] = [];
  private lowestFree = LISTENER_FD + 1;
  private candidates: Socket[] = [];

  connect(transport: Transport, peerPort = 0): Socket {
    const socket = new Socket(this, () => transport, peerPort);
    this.backlog.push(socket);
    this.onReady();
    return socket;
  }

  accept(): Socket | undefined {
    const socket = this.backlog.shift();
    return socket && this.register(socket);
  }

  /** An outbound socket. As with a non-blocking connect, it turns writable once it has connected. */
  dial(open: (socket: Socket) => Transport): Socket {
    const socket = new Socket(this, open);
    socket.full = true;
    return this.register(socket);
  }

  /** Costs as much as the sockets that are ready, however many are idle: the point of epoll. */
  poll(): readonly Socket[] {
    const ready = this.candidates.filter(
      (socket) => (socket.listed = socket.readable || socket.writable),
    );
    this.candidates = ready.slice();
    return ready;
  }

  markReady(socket: Socket): void {
    if (socket.fd < 0 || !(socket.readable || socket.writable)) return;
    if (!socket.listed) this.candidates.push(socket);
    socket.listed = true;
    this.onReady();
  }

  release(socket: Socket): void {
    if (socket.fd < 0) return;
    this.open[socket.fd] = undefined;
    this.lowestFree = Math.min(this.lowestFree, socket.fd);
  }

  closeAll(): void {
    for (const socket of [...this.backlog.splice(0), ...this.open]) socket?.close();
  }

  private register(socket: Socket): Socket {
    while (this.open[this.lowestFree]) this.lowestFree++;
    socket.fd = this.lowestFree;
    this.open[socket.fd] = socket;
    this.markReady(socket);
    return socket;
  }
}
