import { quote } from "../../common/quoting";
import { reply } from "../../common/resp/reply";
import type { Argv } from "../commands/definition";
import { Work } from "../work";
import type { Client } from "./client";
import type { Command } from "./command-table";

/** The clients in MONITOR mode. Redis: replicationFeedMonitors, replication.c. */
export class Monitors {
  private readonly clients = new Set<Client>();

  has(client: Client): boolean {
    return this.clients.size > 0 && this.clients.has(client);
  }

  add(client: Client): void {
    this.clients.add(client);
  }

  remove(client: Client): void {
    this.clients.delete(client);
  }

  feed(source: Client, command: Command, argv: Argv): void {
    if (this.clients.size === 0) return;
    if (command.flags.has("admin") || command.flags.has("skip_monitor")) return;
    this.show(source, command.redact(argv));
  }

  /** A command that runs a script shows itself first, so that it comes before the script's commands. */
  show(source: Client, argv: Argv): void {
    if (this.clients.size === 0) return;
    const { server, db, connection } = source;
    const micros = server.unixMicros();
    const time = `${Math.floor(micros / 1e6)}.${String(micros % 1e6).padStart(6, "0")}`;
    const address = server.scripts.isOwnClient(source)
      ? "lua"
      : (connection?.socket.peerAddress ?? "in-process");
    const words = argv.map(quote);
    const line = reply.status(`${time} [${db.id} ${address}] ${words.join(" ")}`);
    server.environment.meter.charge(Work.Allocation, 2 * argv.length);
    for (const client of this.clients) {
      if (client === source) client.sendAfterReply(line);
      else client.send(line);
    }
  }
}
