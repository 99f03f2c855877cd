import { type Bytes, detach } from "../../common/bytes";
import { type Reply, reply } from "../../common/resp/reply";
import type { Argv } from "../commands/definition";
import { Notify } from "../keyspace/notifications";
import { Work } from "../work";
import type { Client } from "./client";
import type { Command } from "./command-table";
import type { Server } from "./server";

const REDIRECT_CHANNEL = "__redis__:invalidate";
const TRIM_EFFORT = 100;

export interface TrackingOptions {
  /** Which reads count: all, only those after CLIENT CACHING, or all but those. `bcast` ignores reads. */
  readonly mode: "default" | "optin" | "optout" | "bcast";
  readonly noLoop: boolean;
  /** The id of the client that gets the messages, or 0. */
  readonly redirect: number;
  readonly prefixes: readonly Bytes[];
}

/** One client's tracking. */
export interface Tracker extends TrackingOptions {
  /** CLIENT CACHING was given, and holds for the next command. */
  caching: boolean;
  redirectBroken: boolean;
}

interface Broadcast {
  readonly prefix: Bytes;
  readonly clients: Set<Client>;
  /** The keys that changed in this iteration of the event loop, each with its last writer. */
  readonly changes: Map<Bytes, Client | undefined>;
}

/**
 * Tells clients when a key that they may have cached changes. By default the server remembers who read
 * what, which costs memory; BCAST remembers nothing and sends more. Redis: tracking.c.
 */
export class Tracking {
  readonly clients = new Set<Client>();
  /** Ids, so that a client that leaves needs no clean-up. All databases share the table. */
  readonly readers = new Map<Bytes, Set<number>>();
  readonly broadcasts = new Map<Bytes, Broadcast>();
  /** The ids in all of `readers`. */
  items = 0;
  /** For the client whose command is running. Null stands for every key. */
  private readonly pending: { readonly client: Client; readonly keys: Bytes[] | null }[] = [];
  /** The broadcasts that have changes. */
  private readonly due: Broadcast[] = [];
  /** Kept between trims, since a new one would walk past every entry deleted so far. */
  private oldest: Iterator<Bytes, undefined> | undefined = undefined;
  private failedTrims = 0;

  constructor(private readonly server: Server) {}

  /** Prefixes add to those that the client has; the other options replace. */
  enable(client: Client, options: TrackingOptions): void {
    const added =
      options.mode === "bcast" && options.prefixes.length === 0 ? [""] : options.prefixes;
    const { prefixes = [], caching = false } = client.tracker ?? {};
    const all = [...new Set([...prefixes, ...added])].sort();
    client.tracker = { ...options, prefixes: all, caching, redirectBroken: false };
    this.clients.add(client);
    for (const prefix of added) {
      const broadcast = this.broadcasts.get(prefix) ?? {
        prefix,
        clients: new Set(),
        changes: new Map(),
      };
      broadcast.clients.add(client);
      this.broadcasts.set(prefix, broadcast);
    }
  }

  disable(client: Client): void {
    for (const prefix of client.tracker?.prefixes ?? []) {
      const clients = this.broadcasts.get(prefix)?.clients;
      clients?.delete(client);
      if (clients?.size === 0) this.broadcasts.delete(prefix);
    }
    this.clients.delete(client);
    client.tracker = undefined;
  }

  /** After each command. In Redis 7.0 a read inside a script stands for all the script's KEYS. */
  noteReads(command: Command, argv: Argv): void {
    const { currentClient: client, scripts, environment } = this.server;
    if (!client?.tracker || !command.flags.has("readonly")) return;
    const { mode, caching } = client.tracker;
    const wanted = mode === "default" || mode === (caching ? "optin" : "optout");
    if (!wanted || command.definition.group === "scripting") return;
    for (const key of scripts.running?.keys ??
      command.keysIn(argv).map(({ index }) => argv[index])) {
      environment.meter.charge(Work.DictLookup);
      let ids = this.readers.get(key);
      if (!ids) this.readers.set(detach(key), (ids = new Set()));
      if (!ids.has(client.id)) this.items++;
      ids.add(client.id);
    }
  }

  /** Expiry, eviction and scripts are nobody's own write, so NOLOOP leaves them in a broadcast. */
  keyChanged(key: Bytes, category?: Notify): void {
    if (this.readers.size > 0) this.invalidate(key);
    if (this.broadcasts.size === 0) return;
    const { currentClient, scripts, environment } = this.server;
    const byServer = category === Notify.Expired || category === Notify.Evicted;
    const writer = byServer || scripts.running ? undefined : currentClient;
    environment.meter.charge(Work.Node, this.broadcasts.size);
    for (const broadcast of this.broadcasts.values()) {
      if (!key.startsWith(broadcast.prefix)) continue;
      if (broadcast.changes.size === 0) this.due.push(broadcast);
      broadcast.changes.set(key, writer);
    }
  }

  /** One message stands for all keys, whichever database was emptied. */
  flushed(): void {
    for (const client of this.clients) this.sendAfterCommand(client, null);
    this.readers.clear();
    this.items = 0;
  }

  /** A message must not land in the middle of the reply to EXEC or a script. */
  sendPending(): void {
    if (this.pending.length === 0) return;
    for (const { client, keys } of this.pending.splice(0)) this.send(client, keys);
  }

  /** From beforeSleep: one message for each prefix, however many writes there were. */
  broadcast(): void {
    if (this.due.length === 0) return;
    const due = this.due.splice(0).sort((a, b) => (a.prefix < b.prefix ? -1 : 1));
    for (const { clients, changes } of due) {
      const all = [...changes.keys()].sort();
      for (const client of clients) {
        const keys = client.tracker?.noLoop
          ? all.filter((key) => changes.get(key) !== client)
          : all;
        if (keys.length > 0) this.send(client, keys);
      }
      changes.clear();
    }
  }

  /** What was evicted to make room is announced ahead of the command's reply. */
  beforeCommand(): void {
    this.trim();
    this.sendPending();
  }

  /** From cron. An iterator that stands still keeps every outgrown copy of its table alive. */
  tend(): void {
    if (this.clients.size > 0) this.trim();
    this.oldest = undefined;
  }

  /**
   * Over `tracking-table-max-keys`, keys are announced as changed so that they can be forgotten. Each
   * call that falls short makes the next try harder. Redis: trackingLimitUsedSlots.
   */
  private trim(): void {
    const limit = this.server.config["tracking-table-max-keys"] || Infinity;
    let effort = TRIM_EFFORT * (this.failedTrims + 1);
    while (this.readers.size > limit && effort-- > 0) {
      this.invalidate((this.oldest ??= this.readers.keys()).next().value ?? "");
    }
    this.failedTrims = this.readers.size > limit ? this.failedTrims + 1 : 0;
  }

  /** A reader is told once, and must read the key again to hear of it again. */
  private invalidate(key: Bytes): void {
    const { clients, currentClient, environment } = this.server;
    environment.meter.charge(Work.DictLookup);
    const ids = this.readers.get(key);
    if (!ids) return;
    this.readers.delete(key);
    this.items -= ids.size;
    for (const id of ids) {
      const client = clients.get(id);
      if (!client?.tracker || client.tracker.mode === "bcast") continue;
      if (!client.tracker.noLoop || client !== currentClient) this.sendAfterCommand(client, [key]);
    }
  }

  private sendAfterCommand(client: Client, keys: Bytes[] | null): void {
    if (client === this.server.currentClient) this.pending.push({ client, keys });
    else this.send(client, keys);
  }

  /** RESP2 has no pushes, so there a second connection must listen as a subscriber. */
  private send(client: Client, keys: Reply): void {
    const { tracker } = client;
    const redirect = tracker?.redirect ?? 0;
    const target = redirect ? this.server.clients.get(redirect) : client;
    if (!target) {
      if (tracker) tracker.redirectBroken = true;
      if (client.protocol === 3) client.push(reply.push(["tracking-redir-broken", redirect]));
    } else if (target.protocol === 3) {
      target.push(reply.push(["invalidate", keys]));
    } else if (redirect && target.subscriptions > 0) {
      target.push(reply.push(["message", REDIRECT_CHANNEL, keys]));
    }
  }
}
