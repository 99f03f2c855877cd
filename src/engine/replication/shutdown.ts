import { reply } from "../../common/resp/reply";
import { Value } from "../keyspace/value";
import type { ShutdownOptions } from "../persistence/persistence";
import type { Wait } from "../server/blocking";
import type { Server } from "../server/server";
import type { Replica } from "./replica";

export const SHUTDOWN_FAILED = "ERR Errors trying to SHUTDOWN. Check logs.";

/** The client that sent SHUTDOWN is answered only if the server stays up. */
export const AWAITING_SHUTDOWN: Wait = {
  keys: [],
  type: Value,
  deadline: Infinity,
  serve: () => null,
};

/** A master that is told to stop first lets its replicas catch up. Redis: prepareForShutdown, server.c. */
export class Shutdown {
  pending: { readonly options: ShutdownOptions; readonly deadline: number } | undefined = undefined;

  constructor(private readonly server: Server) {}

  /** Says whether the shutdown has been put off. */
  waitsForReplicas(options: ShutdownOptions): boolean {
    const { server } = this;
    const seconds = server.config["shutdown-timeout"];
    if (this.pending) return true;
    if (seconds === 0 || this.findLagging().length === 0) return false;
    this.pending = { options, deadline: server.nowMs + 1000 * seconds };
    if (server.pause.mode === "off") server.replication.requestAcknowledgements();
    server.pause.begin("write", Infinity, "shutdown");
    server.log("notice", "Waiting for replicas before shutting down.");
    return true;
  }

  /** From cron. */
  finishIfDue(): void {
    const { server, pending } = this;
    if (!pending) return;
    const lagging = this.findLagging();
    if (lagging.length > 0 && server.nowMs < pending.deadline) return;
    const { replicas, offset } = server.replication;
    for (const { name, ackedOffset } of lagging) {
      const gap = `offset ${ackedOffset}, ${offset - ackedOffset} behind master`;
      server.log("warning", `Lagging replica ${name} reported ${gap}.`);
    }
    const { size } = replicas.all;
    server.log(
      "notice",
      `${size - lagging.length} of ${size} replicas are in sync when shutting down.`,
    );
    if (!server.shutDown(pending.options)) this.abort();
  }

  abort(): void {
    const { blocking, pause } = this.server;
    this.pending = undefined;
    pause.end("shutdown");
    for (const client of blocking.clients) {
      if (client.wait === AWAITING_SHUTDOWN) blocking.answer(client, reply.error(SHUTDOWN_FAILED));
    }
  }

  private findLagging(): Replica[] {
    const { replicas, offset } = this.server.replication;
    return [...replicas.all.values()].filter(({ ackedOffset }) => ackedOffset !== offset);
  }
}
