import type { Bytes } from "../../common/bytes";
import { isArrayReply, isErrorReply, type Reply } from "../../common/resp/reply";
import { printable } from "../config/directives";
import type { Client } from "../server/client";

const LOGGED_BYTES = 4096;

/** Nobody reads an error to a master or a replica, yet it means that they may differ. Redis: afterErrorReply. */
export function reportPeerErrors(client: Client, outcome: Reply): void {
  if (isErrorReply(outcome)) report(client, outcome.text);
  else if (isArrayReply(outcome)) for (const item of outcome) reportPeerErrors(client, item);
}

function report(client: Client, error: Bytes): void {
  const { server, peer, command } = client;
  const { config, replication, stats } = server;
  const [from, to] = peer === "master" ? ["replica", "master"] : ["master", "replica"];
  const quoted = printable(error.slice(0, LOGGED_BYTES));
  stats.unexpectedErrors++;
  server.log(
    "warning",
    `== CRITICAL == This ${from} is sending an error to its ${to}: '${quoted}' after processing the command '${command?.name ?? "<unknown>"}'`,
  );
  if (peer !== "master") return;
  if (config["replica-read-only"] && config["propagation-error-behavior"] !== "ignore") {
    server.abort("This replica panicked sending an error to its master");
  } else if (error.includes("Redis Lab limit")) {
    // The master has made this write. Going on without it would acknowledge data that is not here.
    replication.canResume = false;
    client.connection?.closeSoon();
  }
}
