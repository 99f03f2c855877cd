import type { Bytes } from "../../common/bytes";
import { isErrorReply, type Reply, reply } from "../../common/resp/reply";
import type { Nanos } from "../../common/time";
import { NO_REPLY } from "../commands/definition";
import type { Database } from "../keyspace/database";
import type { Value, ValueClass } from "../keyspace/value";
import type { Client } from "./client";
import { replyToException } from "./dispatch";
import { KeyIndex } from "./key-index";
import type { Server } from "./server";

/** What a blocked client is waiting for. */
export interface Wait<Awaited extends Value = Value> {
  readonly keys: readonly Bytes[];
  readonly type: ValueClass<Awaited>;
  /** In Unix milliseconds; Infinity waits for ever. */
  readonly deadline: number;
  /** Ends the wait when a key is deleted or changes type. Without it the client waits on. */
  readonly whenKeyGoes?: Reply;
  /** WAIT, which has no keys. When its time is up it says how many replicas have answered. */
  readonly forReplicas?: true;
  /** How long the command ran before it blocked. The wait itself is never counted as its time. */
  spent?: Nanos;
  /**
   * Finishes the command with a key that now has data, and sets `client.propagateAs`. Undefined
   * when there is nothing in it for this client.
   */
  serve(key: Bytes, value: Awaited): Reply | undefined;
}

/** Undefined for a wait that has no end. */
export function remainingMs({ deadline }: Wait, wallMs: number): number | undefined {
  return deadline === Infinity ? undefined : Math.max(0, deadline - wallMs);
}

/**
 * Blocking parks a client, never the server. A write only marks a key as ready; its waiters are
 * served in order of arrival once the whole command or transaction is over. Redis: blocked.c.
 */
export class Blocking {
  readonly clients = new Set<Client>();
  private readonly waiters = new KeyIndex<Client>();
  private readonly readyKeys: { readonly db: Database; readonly key: Bytes }[] = [];
  private earliestDeadline = Infinity;

  constructor(private readonly server: Server) {}

  block<Awaited extends Value>(client: Client, wait: Wait<Awaited>): typeof NO_REPLY {
    client.wait = wait;
    this.clients.add(client);
    for (const key of wait.keys) this.waiters.add(client.db, key, client);
    this.earliestDeadline = Math.min(this.earliestDeadline, wait.deadline);
    return NO_REPLY;
  }

  /** In the order in which they will be served. */
  waitersOn(db: Database, key: Bytes): ReadonlySet<Client> | undefined {
    return this.waiters.members(db, key);
  }

  /** CLIENT UNBLOCK. The call counts as failed, even when its client is told of a timeout. */
  interrupt(client: Client, error: Reply | undefined): void {
    const { command, wait } = client;
    if (error) this.unblock(client, error);
    else this.expire(client);
    if (!command) return;
    if (!error) command.failedCalls++;
    this.server.latency.recordCall(command, wait?.spent ?? 0);
  }

  /** Ends a wait as a timeout does, which neither the slow log nor the histograms count. */
  expire(client: Client): void {
    const { waits } = this.server.replication;
    this.server.trace?.({
      kind: "client",
      event: "timedOut",
      client: client.id,
      name: client.name,
    });
    this.unblock(client, client.wait?.forReplicas ? waits.count(client) : reply.nullArray);
  }

  /** Ends a wait with a reply that took `making` to make. Redis: updateStatsOnUnblock. */
  answer(client: Client, answer: Reply, making: Nanos = 0): void {
    const { command, argv, server } = client;
    const duration = (client.wait?.spent ?? 0) + making;
    this.unblock(client, answer);
    if (!command) return;
    command.nanos += making;
    server.latency.record("command-unblocking", making);
    server.latency.recordCall(command, duration);
    server.slowlog.consider(client, command, argv, duration);
  }

  /** Lets the client go on with the commands that it has sent since it blocked. */
  private unblock(client: Client, answer: Reply): void {
    if (isErrorReply(answer)) {
      this.server.stats.countError(answer.text);
      if (client.command) client.command.failedCalls++;
    }
    this.cancel(client);
    client.send(answer);
    client.endCommand();
    client.connection?.resume();
  }

  cancel(client: Client): void {
    for (const key of client.wait?.keys ?? []) this.waiters.remove(client.db, key, client);
    this.clients.delete(client);
    client.wait = undefined;
  }

  signalReady(db: Database, key: Bytes): void {
    if (this.waiters.members(db, key)) this.readyKeys.push({ db, key });
  }

  signalAllReady(db: Database): void {
    for (const key of this.waiters.keys(db)) this.signalReady(db, key);
  }

  /** Serving BLMOVE can make another key ready, so the list may grow while it is walked. */
  serveReadyKeys(): void {
    if (this.readyKeys.length === 0) return;
    for (const { db, key } of this.readyKeys) {
      // The key may have expired during the long transaction that wrote it.
      this.server.refreshTime();
      for (const client of [...(this.waiters.members(db, key) ?? [])]) {
        const value = db.lookupWrite(key);
        const { wait } = client;
        if (wait && value instanceof wait.type) this.serve(client, wait, key, value);
        else if (wait?.whenKeyGoes) this.answer(client, wait.whenKeyGoes);
      }
    }
    this.readyKeys.length = 0;
    this.server.finishCommand();
  }

  /**
   * Ends the waits and pauses that are due, and gives the ids of the clients that timed out. It runs
   * once per loop iteration, so an idle server answers up to a cron tick late.
   */
  timeOut(): number[] {
    this.server.pause.endIfDue();
    if (this.earliestDeadline === Infinity) return [];
    const now = this.server.refreshTime();
    if (now <= this.earliestDeadline) return [];
    const late: { client: Client; deadline: number }[] = [];
    this.earliestDeadline = Infinity;
    for (const client of this.clients) {
      const deadline = client.wait?.deadline ?? Infinity;
      if (now > deadline) late.push({ client, deadline });
      else this.earliestDeadline = Math.min(this.earliestDeadline, deadline);
    }
    late.sort((a, b) => a.deadline - b.deadline);
    for (const { client } of late) this.expire(client);
    return late.map(({ client }) => client.id);
  }

  private serve(client: Client, wait: Wait, key: Bytes, value: Value): void {
    const { server } = this;
    const { command } = client;
    server.currentClient = client;
    const start = server.clock.nanos();
    let answer: Reply | undefined;
    try {
      answer = wait.serve(key, value);
    } catch (thrown) {
      answer = replyToException(server, command, thrown);
    }
    if (answer === undefined) return;
    server.trace?.({ kind: "client", event: "served", client: client.id, name: client.name, key });
    server.propagation.addCommand(client, undefined);
    this.answer(client, answer, server.clock.nanos() - start);
    server.finishCommand();
    client.replicationOffset = server.replication.offset;
  }
}
