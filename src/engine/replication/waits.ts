import { NO_REPLY } from "../commands/definition";
import { Value } from "../keyspace/value";
import type { Client } from "../server/client";
import type { Server } from "../server/server";

export interface Quorum {
  readonly offset: number;
  readonly replicas: number;
}

/**
 * WAIT holds up one client until replicas have acknowledged its writes. It undoes nothing when they
 * do not, and the writes are visible to others all along. Redis: processClientsWaitingReplicas.
 */
export class Waits {
  readonly clients = new Set<Client>();
  private mustAsk = false;

  constructor(private readonly server: Server) {}

  block(client: Client, quorum: Quorum, deadline: number): typeof NO_REPLY {
    this.clients.add(client);
    this.mustAsk = true;
    const wait = { keys: [], type: Value, deadline, quorum, serve: () => undefined };
    return this.server.blocking.block(client, wait);
  }

  /** From beforeSleep, so that one question to the replicas serves every WAIT of this turn. */
  serve(): void {
    const { blocking, pause, replication } = this.server;
    for (const client of this.clients) {
      const quorum = client.wait?.quorum;
      const count = quorum ? replication.replicas.countAcknowledging(quorum.offset) : 0;
      if (quorum && count < quorum.replicas) continue;
      this.clients.delete(client);
      if (quorum) blocking.answer(client, count);
    }
    if (!this.mustAsk || pause.mode !== "off") return;
    this.mustAsk = false;
    replication.requestAcknowledgements();
  }
}
