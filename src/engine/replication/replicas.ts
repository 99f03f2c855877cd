import type { Bytes } from "../../common/bytes";
import type { Client } from "../server/client";
import type { Server } from "../server/server";
import { FullSyncs } from "./full-syncs";
import type { Gap } from "./history";
import type { Replica, SyncRequest } from "./replica";

/** The replicas that this server feeds. It never waits for them: they only say how far they are. */
export class Replicas {
  readonly all = new Map<Client, Replica>();
  readonly fullSyncs: FullSyncs;
  /** When the last one left. */
  noneSinceMs = 0;

  constructor(private readonly server: Server) {
    this.fullSyncs = new FullSyncs(server);
  }

  /** Those that `min-replicas-to-write` counts. */
  get goodCount(): number {
    const { config, replication } = this.server;
    const isRecent = ({ ackedAtMs }: Replica): boolean =>
      replication.secondsSince(ackedAtMs) <= config["min-replicas-max-lag"];
    return this.inState("online").filter(isRecent).length;
  }

  inState(state: Replica["state"]): Replica[] {
    return [...this.all.values()].filter((replica) => replica.state === state);
  }

  /** Redis: syncCommand. */
  add(replica: Replica): void {
    const { server } = this;
    const { replication, stats } = server;
    const { client, request, name } = replica;
    server.log("notice", `Replica ${name} asks for synchronization`);
    this.all.set(client, replica);
    client.becomePeer("slave");
    if (request) server.log("notice", this.explain(replica, request));
    if (request && !request.gap) {
      stats.partialSyncs++;
      replica.state = "online";
      replica.position = request.next - 1;
      const knowsIds = replica.introduction.capabilities.has("psync2");
      replica.send(knowsIds ? `+CONTINUE ${replication.history.id}\r\n` : "+CONTINUE\r\n");
      return;
    }
    stats.fullSyncs++;
    if (request && request.gap !== "first") stats.refusedPartialSyncs++;
    replication.startCounting();
    this.fullSyncs.begin(replica);
  }

  remove({ client, name }: Replica): void {
    this.all.delete(client);
    this.noneSinceMs = this.server.nowMs;
    if (this.server.running) this.server.log("warning", `Connection with replica ${name} lost.`);
  }

  disconnectAll(): void {
    for (const client of this.all.keys()) client.close();
  }

  acknowledge(replica: Replica, offset: number): void {
    replica.ackedOffset = Math.max(replica.ackedOffset, offset);
    replica.ackedAtMs = this.server.nowMs;
    if (replica.state === "awaiting-snapshot") this.fullSyncs.reapChild();
    replica.awaitsFirstAck = false;
  }

  putOnline(replica: Replica): void {
    replica.snapshot = undefined;
    if (replica.introduction.snapshotOnly) {
      replica.client.closeAfterReply = true;
      replica.client.connection?.closeIfAnswered();
      return;
    }
    replica.state = "online";
    replica.ackedAtMs = this.server.nowMs;
    this.server.log("notice", `Synchronization with replica ${replica.name} succeeded`);
  }

  /** From beforeSleep. The backlog outgrows its size while a connected replica still needs its start. */
  sendPending(): void {
    const { config, limits, replication } = this.server;
    const { backlog } = replication.history;
    if (!backlog) return;
    let needed = backlog.end - Math.min(config["repl-backlog-size"], limits.replyBytes);
    for (const replica of this.all.values()) {
      replica.pump(backlog);
      if (replica.state === "receiving" && replica.hasWholeSnapshot) {
        this.putOnline(replica);
        replica.pump(backlog);
      }
      needed = Math.min(needed, replica.position ?? needed);
    }
    backlog.trim(needed);
    this.fullSyncs.noteProgress();
  }

  /** Once a second. Redis: replicationCron. */
  tend(): void {
    const { server } = this;
    for (const replica of this.all.values()) {
      const { client, state, snapshot } = replica;
      const isOnline = state === "online";
      const silence = server.replication.secondsSince(
        isOnline ? replica.ackedAtMs : client.lastActiveMs,
      );
      if (state === "awaiting-fork" || (state === "awaiting-snapshot" && !snapshot?.endMark)) {
        // Keeps the replica from timing out, and is no part of the stream.
        replica.send("\n");
      } else if (silence > server.config["repl-timeout"] && (replica.request ?? !isOnline)) {
        const phase = isOnline ? "streaming sync" : "full sync";
        server.log("warning", `Disconnecting timedout replica (${phase}): ${replica.name}`);
        client.close();
      }
    }
    this.fullSyncs.forkIfDue();
  }

  private explain({ name }: Replica, { id, next, gap, missedBytes }: SyncRequest): Bytes {
    const { history } = this.server.replication;
    const refused = "Partial resynchronization not accepted:";
    const reasons: Record<Gap, string> = {
      first: `Full resync requested by replica ${name}`,
      "unknown-id": `${refused} Replication ID mismatch (Replica asked for '${id}', my replication IDs are '${history.id}' and '${history.previousId}')`,
      diverged: `${refused} Requested offset for second ID was ${next}, but I can reply up to ${history.forkedAt}`,
      overwritten: `Unable to partial resync with replica ${name} for lack of backlog (Replica request was: ${next}).`,
    };
    return gap
      ? reasons[gap]
      : `Partial resynchronization request from ${name} accepted. Sending ${missedBytes} bytes of backlog starting from offset ${next}.`;
  }
}
