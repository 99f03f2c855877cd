import type { Bytes } from "../../common/bytes";
import { isTagged, type Protocol, type Reply } from "../../common/resp/reply";
import { User } from "../acl/user";
import type { Argv, CommandFlag } from "../commands/definition";
import type { Config } from "../config/settings";
import type { Database } from "../keyspace/database";
import type { Connection } from "../loop/connection";
import type { Introduction } from "../replication/replica";
import { impliesFlag } from "../scripting/flags";
import type { Wait } from "./blocking";
import type { Command } from "./command-table";
import type { Server } from "./server";
import type { Tracker } from "./tracking";
import type { Transaction } from "./transaction";

/** Where a client's replies go: a connection's output buffer, or a caller in the same process. */
export interface ReplySink {
  send(value: Reply, protocol: Protocol): void;
}

interface Call {
  readonly command: Command;
  readonly argv: Argv;
}

/** One caller's session, and the context that every command runs in. */
export class Client {
  db: Database;
  protocol: Protocol = 2;
  name: Bytes = "";
  user: User;
  /** A client that connects while there is no password stays in when one is set. */
  authenticated: boolean;
  readonly createdMs: number;
  lastActiveMs: number;
  /** Absent for a client in the same process. */
  connection: Connection | undefined = undefined;

  /** The latest command, and its arguments while it runs. */
  command: Command | undefined = undefined;
  argv: Argv = [];
  /** Set by a command whose effect, not its text, must reach replicas and the AOF. */
  propagateAs: Argv | undefined = undefined;

  transaction: Transaction | undefined = undefined;
  /** False inside EXEC, where a blocking command answers at once. */
  mayBlock = true;
  wait: Wait | undefined = undefined;
  /** Channels, patterns and shard channels together. */
  subscriptions = 0;
  /** CLIENT REPLY. `skipNext` turns into `skipping` for the length of one command. */
  replyMode: "on" | "off" | "skipNext" | "skipping" = "on";
  /** Present while CLIENT TRACKING is on. */
  tracker: Tracker | undefined = undefined;
  noEvict = false;
  /** In a cluster: after ASKING, after READONLY, and the slot of the command in hand. */
  asking = false;
  readsReplica = false;
  slot: number | undefined = undefined;
  /** Another server: this one's master, or one of its replicas. */
  peer: "master" | "slave" | undefined = undefined;
  introduction: Introduction | undefined = undefined;
  /** Where the stream of writes stood after its latest command, which is what WAIT waits for. */
  replicationOffset = 0;
  /** Set by QUIT and the like: no more commands are read, and the client goes once it is answered. */
  closeAfterReply = false;
  closed = false;
  /** Inside EXEC, the messages that the client has sent to itself. */
  heldPushes: Reply[] | undefined = undefined;
  /** Messages about the running command that its own client gets after the reply. */
  private afterReply: Reply[] | undefined = undefined;

  constructor(
    readonly server: Server,
    readonly id: number,
    private readonly sink: ReplySink,
  ) {
    this.db = server.databases[0];
    this.createdMs = this.lastActiveMs = server.nowMs;
    this.user = server.acl.defaultUser;
    this.authenticated = server.acl.isOpen;
  }

  get type(): "normal" | "pubsub" | "slave" | "master" {
    if (this.peer) return this.peer;
    return this.subscriptions > 0 ? "pubsub" : "normal";
  }

  /** A master, or the client that replays a log. Their commands were checked when they first ran. */
  get mustBeObeyed(): boolean {
    return this.id < 0 || this.peer === "master";
  }

  get mustAuthenticate(): boolean {
    return !this.authenticated && !this.server.acl.isOpen;
  }

  isAllowedBy(setting: Config["enable-debug-command"]): boolean {
    return setting === "yes" || (setting === "local" && (this.connection?.socket.isLocal ?? true));
  }

  /** Whether the command, or for EXEC a queued one, has one of the flags. */
  wouldRun(command: Command, ...flags: CommandFlag[]): boolean {
    return this.toRun(command).some((next) => flags.some((flag) => this.hasFlag(next, flag)));
  }

  wouldOnlyRun(command: Command, flag: CommandFlag): boolean {
    return this.toRun(command).every((next) => this.hasFlag(next, flag));
  }

  /** A reply to either would be taken for a command. */
  becomePeer(peer: "master" | "slave"): void {
    this.peer = peer;
    this.replyMode = "off";
    if (peer === "slave") return;
    this.authenticated = true;
    this.user = new User("(superuser)", this.server.acl);
    for (const rule of ["on", "~*", "&*", "+@all"]) this.user.apply(rule);
  }

  /** Commands return their reply; this is for replies that come later, or unasked. */
  send(value: Reply): void {
    if (this.replyMode === "on" || isPushed(value)) this.push(value);
  }

  sendAfterReply(value: Reply): void {
    (this.afterReply ??= []).push(value);
  }

  /** A pub/sub message, which CLIENT REPLY does not silence. */
  push(value: Reply): void {
    if (this.heldPushes) this.heldPushes.push(value);
    else if (!this.closed) this.sink.send(value, this.protocol);
  }

  beginCommand(command: Command | undefined, argv: Argv): void {
    this.server.currentClient = this;
    this.command = command;
    this.argv = argv;
  }

  endCommand(): void {
    if (this.afterReply) {
      for (const value of this.afterReply) this.send(value);
      this.afterReply = undefined;
    }
    // CLIENT CACHING holds for one command, or for one whole transaction.
    if (this.tracker?.caching && !this.transaction && !this.command?.name.startsWith("client|")) {
      this.tracker.caching = false;
    }
    if (this.asking && !this.transaction) this.asking = this.command?.name === "asking";
    if (this.replyMode === "on") return;
    if (this.replyMode === "skipping") this.replyMode = "on";
    if (this.replyMode === "skipNext") this.replyMode = "skipping";
  }

  endTransaction(): void {
    this.transaction = undefined;
    this.server.watches.forget(this);
  }

  /** Leaves every mode that a client can be in, as RESET and closing do. */
  leaveAllModes(): void {
    const { server } = this;
    this.endTransaction();
    this.asking = this.readsReplica = false;
    server.blocking.cancel(this);
    server.pubsub.forget(this);
    server.monitors.remove(this);
    server.tracking.disable(this);
  }

  /** Closes the client, after its reply if its own command is the cause. */
  kill(): void {
    if (this === this.server.currentClient) this.closeAfterReply = true;
    else this.close();
  }

  /** Drops the client at once, unsent replies included. Redis: freeClient, networking.c. */
  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.leaveAllModes();
    this.server.clients.delete(this.id);
    this.connection?.release();
    if (this.peer) this.server.replication.peerClosed(this);
  }

  private toRun(command: Command): readonly Call[] {
    const { argv, transaction } = this;
    return command.name === "exec" ? (transaction?.queue ?? []) : [{ command, argv }];
  }

  private hasFlag({ command, argv }: Call, flag: CommandFlag): boolean {
    const declared = command.definition.scriptFlags?.(this.server, argv);
    return (declared && impliesFlag(declared, flag)) ?? command.flags.has(flag);
  }
}

/** SUBSCRIBE and its kin answer with pushes. */
function isPushed(value: Reply): boolean {
  return isTagged(value) && (value.kind === "push" || value.kind === "sequence");
}
