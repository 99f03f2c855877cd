import type { Bytes } from "../../common/bytes";
import { encodeReply } from "../../common/resp/encode";
import { type Protocol, type Reply, reply } from "../../common/resp/reply";
import { ProtocolError, RequestParser } from "../../common/resp/request-parser";
import { LONGEST_REPLY } from "../../common/resp/size";
import { describeLimit } from "../limits";
import type { Client, ReplySink } from "../server/client";
import type { Server } from "../server/server";
import { Work } from "../work";
import type { Socket } from "./sockets";

const READ_BYTES = 16 * 1024;
/** One client's share of an iteration, so that a huge reply cannot starve the others. */
const WRITE_BYTES = 64 * 1024;
/** The client's record with its query and reply buffers, as CLIENT LIST reports an active one. */
const BASE_BYTES = 22_400;
/** With this share of the lab's reply limit unsent, a client's next command waits. Redis has no such rule. */
const BACKLOG_SHARE = 1 / 4;

/** A client's socket with its query and output buffers. Redis: networking.c. */
export class Connection implements ReplySink {
  readonly client: Client;
  readonly parser = new RequestParser();
  /** Parsed and not yet executed. */
  command: Bytes[] | undefined = undefined;
  /** Whether the connection is on the list of pending writes, or waits for its socket to drain. */
  awaitingWrite = false;
  /** Closing is put off until beforeSleep, when nothing else is using the client. */
  closing = false;
  /** `server.dirty` as the latest command began. */
  dirtyBefore = 0;
  /** What `used_memory` now counts for this client. */
  countedBytes = 0;
  // Two buffers, so that appending never copies a backlog that is being written in pieces.
  private sending: Bytes = "";
  private queued: Bytes = "";

  constructor(
    private readonly server: Server,
    readonly socket: Socket,
  ) {
    this.client = server.createClient(this);
    this.client.connection = this;
    server.memory.clients.recount(this);
  }

  get unsentBytes(): number {
    return this.sending.length + this.queued.length;
  }

  /** Nothing is waiting to be read, run, answered or written. */
  get idle(): boolean {
    const hasInput = this.socket.readable || this.parser.buffered > 0 || this.command !== undefined;
    return !hasInput && !this.client.wait && !this.closing && this.unsentBytes === 0;
  }

  get bytes(): number {
    return BASE_BYTES + this.parser.buffered + this.parser.partialBytes + this.unsentBytes;
  }

  private get backlogged(): boolean {
    return this.unsentBytes > this.server.limits.replyBytes * BACKLOG_SHARE;
  }

  peekUnsent(max: number): Bytes {
    return (this.sending || this.queued).slice(0, max);
  }

  /** One read system call, then the first command is parsed. Returns the bytes read. */
  read(): Bytes {
    const { server, parser } = this;
    const bytes = this.socket.read(Math.max(READ_BYTES, parser.awaitedBytes));
    server.environment.meter.charge(Work.Read);
    server.environment.meter.charge(Work.SocketByte, bytes.length);
    server.stats.reads++;
    server.stats.inputBytes += bytes.length;
    this.client.lastActiveMs = server.nowMs;
    if (this.client.peer === "master") server.replication.master?.received(bytes);
    parser.feed(bytes);
    server.memory.clients.recount(this);
    if (bytes === "") {
      server.log("verbose", "Client closed connection");
      this.closeSoon();
    } else if (
      parser.buffered > server.limits.replyBytes ||
      (parser.buffered > server.config["client-query-buffer-limit"] && !this.client.mustBeObeyed)
    ) {
      server.log(
        "warning",
        `Closing client that reached max query buffer length: id=${this.client.id}`,
      );
      this.closeSoon();
    } else {
      this.parse();
    }
    return bytes;
  }

  /** Makes `command` the next one in the query buffer, if the client may run one now. */
  parse(): Bytes[] | undefined {
    const { client, parser, server } = this;
    if (client.wait || client.closeAfterReply || client.closed || this.closing) return undefined;
    if (this.command || parser.buffered === 0 || this.backlogged) return this.command;
    const longest = client.peer === "master" ? Infinity : server.config["proto-max-bulk-len"];
    try {
      this.command = parser.next(longest, client.mustAuthenticate);
    } catch (thrown) {
      if (!(thrown instanceof ProtocolError)) throw thrown;
      this.refuse(`ERR Protocol error: ${thrown.message}`);
    }
    server.memory.clients.recount(this);
    if (this.command) {
      server.environment.meter.charge(Work.Argument, this.command.length);
      this.guardAgainstHttp(this.command[0]);
    } else if (parser.awaitedBytes + parser.buffered - 2 > server.limits.valueBytes) {
      this.refuse(describeLimit(server.limits, "valueBytes"));
    }
    return this.command;
  }

  /** Only buffers the reply. Writing waits for beforeSleep, where one call can carry many replies. */
  send(value: Reply, protocol: Protocol): void {
    if (!this.closing) this.sendBytes(this.encode(value, protocol));
  }

  sendBytes(encoded: Bytes): void {
    if (this.closing) return;
    const { limits, environment, connections } = this.server;
    environment.meter.charge(Work.ReplyElement);
    environment.meter.charge(Work.CopiedByte, encoded.length);
    // Commands wait for a backlog to drain, so only messages can pile up like this.
    if (this.backlogged && this.unsentBytes + encoded.length > limits.replyBytes) {
      this.server.log(
        "warning",
        `Closing client id=${this.client.id}: ${describeLimit(limits, "replyBytes")}`,
      );
      this.closeSoon();
      return;
    }
    this.queued += encoded;
    if (!this.awaitingWrite) connections.pendingWrites.push(this);
    this.awaitingWrite = true;
    this.server.memory.clients.recount(this);
    this.server.outputLimits.enforce(this);
  }

  /** One write system call. Returns the bytes written. */
  write(): Bytes {
    const { server, socket, backlogged } = this;
    if (this.sending === "") {
      this.sending = this.queued;
      this.queued = "";
    }
    const bytes = socket.full ? "" : this.sending.slice(0, WRITE_BYTES);
    this.sending = this.sending.slice(bytes.length);
    server.environment.meter.charge(Work.Write);
    server.environment.meter.charge(Work.SocketByte, bytes.length);
    server.stats.writes++;
    server.stats.outputBytes += bytes.length;
    if (this.client.type === "slave") server.stats.replicaOutputBytes += bytes.length;
    if (bytes !== "") {
      socket.write(bytes);
      this.client.lastActiveMs = server.nowMs;
    }
    server.memory.clients.recount(this);
    if (backlogged && !this.backlogged) this.resume();
    this.awaitingWrite = this.unsentBytes > 0;
    socket.watchWritable(this.awaitingWrite);
    this.closeIfAnswered();
    return bytes;
  }

  /** After a wait: the commands that were sent meanwhile run in beforeSleep. */
  resume(): void {
    this.server.connections.resumed.push(this);
  }

  closeIfAnswered(): void {
    if (this.client.closeAfterReply && this.unsentBytes === 0) this.closeSoon();
  }

  closeSoon(): void {
    if (!this.closing) this.server.connections.closing.push(this);
    this.closing = true;
    this.server.memory.clients.recount(this);
  }

  /** Called by `Client.close`. */
  release(): void {
    this.closing = true;
    this.server.memory.clients.recount(this);
    this.server.environment.meter.charge(Work.Close);
    this.server.connections.forget(this);
    this.socket.close();
  }

  private refuse(error: string): void {
    this.server.stats.countError(error);
    this.client.send(reply.error(error));
    this.client.closeAfterReply = true;
    this.closeIfAnswered();
  }

  /** A web page can post to a local port, and the lines of its body would run as inline commands. */
  private guardAgainstHttp(name: Bytes): void {
    if (name.length < 4 || name.length > 5 || !/^(post|host:)$/i.test(name)) return;
    this.server.log(
      "warning",
      "Closing a client that sent an HTTP request: a web page may be attacking this server",
    );
    this.command = undefined;
    this.closeSoon();
  }

  private encode(value: Reply, protocol: Protocol): Bytes {
    const { limits, dirty } = this.server;
    try {
      const encoded = encodeReply(value, protocol);
      if (encoded.length <= limits.replyBytes) return encoded;
      // After a write it is too late to refuse: the reply may be all that is left of what was popped.
      const fitsBuffer = this.queued.length + encoded.length <= LONGEST_REPLY;
      if (dirty > this.dirtyBefore && fitsBuffer) return encoded;
    } catch (thrown) {
      // The reply is longer than any string can be.
      if (!(thrown instanceof RangeError)) throw thrown;
    }
    return encodeReply(reply.error(describeLimit(limits, "replyBytes")), protocol);
  }
}
