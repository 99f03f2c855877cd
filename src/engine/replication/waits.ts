import type { NO_REPLY } from "../commands/definition";
import { Value } from "../keyspace/value";
import type { Wait } from "../server/blocking";
import type { Client } from "../server/client";
import type { Server } from "../server/server";

/**
 * WAIT holds up one client until replicas have acknowledged its writes. It undoes nothing when they
 * do not, and the writes are visible to others all along. Redis: processClientsWaitingReplicas.
 */
export class Waits {
  /** How many replicas each client wants. */
  readonly wanted = new Map<Client, number>();
  private mustAsk = false;

  constructor(private readonly server: Server) {}

  /** The replicas that have acknowledged all that the client has written. */
  count({ replicationOffset }: Client): number {
    const online = this.server.replication.replicas.inState("online");
    return online.filter(({ ackedOffset }) => ackedOffset >= replicationOffset).length;
  }

  block(client: Client, replicas: number, deadline: number): typeof NO_REPLY {
    this.wanted.set(client, replicas);
    this.mustAsk = true;
    const wait: Wait = {
      keys: [],
      type: Value,
      deadline,
      forReplicas: true,
      serve: () => undefined,
    };
    return this.server.blocking.block(client, wait);
  }

  serve(): void {
    const { blocking } = this.server;
    for (const [client, wanted] of this.wanted) {
      const count = client.wait?.forReplicas && this.count(client);
      if (count !== undefined && count < wanted) continue;
      this.wanted.delete(client);
      if (count !== undefined) blocking.answer(client, count);
    }
  }

  /** A question would move the offset, which a pause is meant to hold still. */
  askIfNeeded(): void {
    const { pause, replication } = this.server;
    if (!this.mustAsk || pause.mode !== "off") return;
    this.mustAsk = false;
    replication.requestAcknowledgements();
  }
}
