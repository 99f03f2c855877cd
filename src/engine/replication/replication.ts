import type { Bytes } from "../../common/bytes";
import { encodeCommand } from "../../common/resp/encode";
import { reply } from "../../common/resp/reply";
import type { Argv } from "../commands/definition";
import type { Client } from "../server/client";
import { POSTPONED } from "../server/pause";
import type { WriteSink } from "../server/propagation";
import type { Server } from "../server/server";
import { Work } from "../work";
import { Failover } from "./failover";
import { History } from "./history";
import { LocalExpiry } from "./local-expiry";
import { MasterLink } from "./master-link";
import { Replicas } from "./replicas";
import type { SavedPlace } from "./saved-place";
import { Shutdown } from "./shutdown";
import { Waits } from "./waits";

const ROLE_CHANGED = reply.error(
  "UNBLOCKED force unblock from blocking operation, instance state changed (master -> replica?)",
);

/**
 * A master answers its client first and sends the write on afterwards. That keeps it fast, and is why
 * a failover can lose acknowledged writes. A server may have a master, replicas, or both.
 * Redis: replication.c.
 */
export class Replication {
  readonly history: History;
  /** Undefined on a master. */
  master: MasterLink | undefined = undefined;
  /** On a replica: whether the id and the offset describe its data, so that PSYNC may offer them. */
  canResume = false;
  readonly replicas: Replicas;
  readonly waits: Waits;
  readonly failover: Failover;
  readonly shutdown: Shutdown;
  readonly localExpiry = new LocalExpiry();
  private seconds = 0;

  constructor(
    private readonly server: Server,
    id: Bytes,
  ) {
    this.history = new History(id, server.host.random.stream("replication ids"));
    this.replicas = new Replicas(server);
    this.waits = new Waits(server);
    this.failover = new Failover(server);
    this.shutdown = new Shutdown(server);
    const { replicaof } = server.config;
    if (replicaof.length > 0) this.master = new MasterLink(server, replicaof[0], +replicaof[1]);
  }

  get offset(): number {
    return this.history.offset;
  }

  /** What a replica has to show in an election. Redis: replicationGetSlaveOffset. */
  get processedOffset(): number {
    return this.master && this.canResume ? this.offset : 0;
  }

  get isReadOnly(): boolean {
    return this.master !== undefined && this.server.config["replica-read-only"];
  }

  /** The link is down, and the server would rather say nothing than something old. */
  get refusesStaleReads(): boolean {
    const { master } = this;
    return (
      master !== undefined && !master.client && !this.server.config["replica-serve-stale-data"]
    );
  }

  get needsReplicas(): boolean {
    const { config } = this.server;
    return config["min-replicas-to-write"] > 0 && config["min-replicas-max-lag"] > 0;
  }

  get lacksReplicas(): boolean {
    if (!this.needsReplicas || this.master) return false;
    return this.replicas.goodCount < this.server.config["min-replicas-to-write"];
  }

  /** Redis's timeouts go by whole seconds of the clock. */
  secondsSince(unixMs: number): number {
    return this.server.unixSeconds - Math.floor(unixMs / 1000);
  }

  /** The data stays until the new master has said that it will not do. Redis: replicationSetMaster. */
  follow(host: Bytes, port: number): void {
    const { server, master: old } = this;
    const link = new MasterLink(server, host, port);
    this.setMaster(link);
    link.downSinceMs = old?.client ? server.nowMs : (old?.downSinceMs ?? 0);
    old?.close();
    if (!old) this.canResume = true;
    for (const client of server.blocking.clients) {
      if (client.wait === POSTPONED) continue;
      server.blocking.answer(client, ROLE_CHANGED);
      client.closeAfterReply = true;
    }
    link.connect();
  }

  /** Redis: replicationUnsetMaster. */
  promote(): void {
    const { server, history, master, replicas } = this;
    if (!master) return;
    this.setMaster(undefined);
    master.close();
    history.fork();
    history.db = undefined;
    server.log(
      "warning",
      `Setting secondary replication ID to ${history.previousId}, valid up to offset: ${history.forkedAt}. New replication ID is ${history.id}`,
    );
    // They come straight back, and learn the new id.
    replicas.disconnectAll();
    replicas.noneSinceMs = server.nowMs;
  }

  /** For a first replica. Writes so far went uncounted, so the old id must mean nothing to anyone. */
  startCounting(): void {
    const { history } = this;
    if (history.backlog) return;
    history.begin();
    history.keepBacklog();
    this.updateSink();
    this.server.log(
      "notice",
      `Replication backlog created, my new replication ID is ${history.id}`,
    );
  }

  /** After +CONTINUE, which names the master's id. It is another one if there has been a failover. */
  continueHistory(id: Bytes | undefined): void {
    const { server, history } = this;
    server.log("notice", "Successful partial resynchronization with master.");
    history.keepBacklog();
    if (id === undefined || id === history.id) return;
    server.log("warning", `Master replication ID changed to ${id}`);
    history.fork(id);
    this.replicas.disconnectAll();
  }

  /** After loading the master's snapshot, when nothing of this server's own past holds any more. */
  adoptHistory(id: Bytes | undefined, offset: number | undefined, db: number): void {
    const { history } = this;
    this.replicas.disconnectAll();
    this.localExpiry.keys.clear();
    this.canResume = offset !== undefined;
    history.begin(id);
    Object.assign(history, { offset: offset ?? 0, db, backlog: undefined });
    history.keepBacklog();
  }

  /** After starting from an RDB. A master may have written more before it stopped, so it forks. */
  restore({ id, offset, db }: SavedPlace): void {
    const { history, master } = this;
    Object.assign(history, { id, offset, db: master && db });
    this.canResume = true;
    if (master) return;
    history.fork();
    history.keepBacklog();
    this.replicas.noneSinceMs = this.server.nowMs;
    this.updateSink();
  }

  /** Only the top of a chain adds to the stream. Redis: replicationFeedSlaves. */
  readonly feed: WriteSink = (db, argv) => {
    const { history } = this;
    if (db !== history.db) this.broadcast(["SELECT", `${db}`]);
    history.db = db;
    this.broadcast(argv);
  };

  requestAcknowledgements(): void {
    this.broadcast(["REPLCONF", "GETACK", "*"]);
  }

  peerClosed(client: Client): void {
    const replica = this.replicas.all.get(client);
    if (replica) this.replicas.remove(replica);
    else if (client === this.master?.client) this.master.lost();
  }

  beforeSleep(): void {
    const { pause } = this.server;
    if (this.waits.wanted.size > 0) this.waits.serve();
    this.failover.advance();
    if (this.master?.client?.wait === POSTPONED && pause.mode === "off") pause.release();
  }

  /** Last in beforeSleep, so that the writes and the WAITs of the whole turn go out together. */
  sendPending(): void {
    if (!this.history.backlog) return;
    this.waits.askIfNeeded();
    this.replicas.sendPending();
  }

  /** On every tick of cron, though most of it is done once a second. */
  tend(): void {
    const { server, history, replicas } = this;
    const { config, cron } = server;
    if (this.master && server.expiry.enabled) this.localExpiry.sweep();
    this.shutdown.finishIfDue();
    if (cron.ticks % cron.hz !== 0 || !server.running) return;
    const pingIsDue = this.seconds++ % config["repl-ping-replica-period"] === 0;
    this.master?.tend();
    if (!history.backlog) return;
    // It is how a replica tells an idle master from a dead one, but it would move the offset.
    if (pingIsDue && replicas.all.size > 0 && !server.pause.isFor("failover"))
      this.broadcast(["ping"]);
    replicas.tend();
    const ttl = config["repl-backlog-ttl"] || Infinity;
    if (this.master || replicas.all.size > 0 || this.secondsSince(replicas.noneSinceMs) <= ttl)
      return;
    history.begin();
    history.backlog = undefined;
    this.updateSink();
    server.log(
      "notice",
      `Replication backlog freed after ${ttl} seconds without connected replicas.`,
    );
  }

  broadcast(argv: Argv): void {
    if (this.master || !this.history.backlog) return;
    const bytes = encodeCommand(argv);
    this.server.environment.meter.charge(Work.CopiedByte, bytes.length);
    this.history.append(bytes);
  }

  private setMaster(link: MasterLink | undefined): void {
    const { server } = this;
    this.master = link;
    this.updateSink();
    // A cluster's node keeps its master in nodes.conf.
    if (server.mode?.name === "cluster") return;
    server.config.replicaof = link ? [link.host, `${link.port}`] : [];
    server.host.settingsChanged?.();
  }

  private updateSink(): void {
    const feeds = !this.master && this.history.backlog !== undefined;
    this.server.propagation.setReplicaSink(feeds ? this.feed : undefined);
  }
}
