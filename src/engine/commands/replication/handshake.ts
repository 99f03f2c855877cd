// What a replica says to its master.
import { asCString, type Bytes, lowerCase } from "../../../common/bytes";
import { parseInt64 } from "../../../common/numbers";
import { splitArguments } from "../../../common/quoting";
import { twoByTwo } from "../../../common/resp/encode";
import { reply } from "../../../common/resp/reply";
import { printable } from "../../config/directives";
import { Introduction, Replica, type SyncRequest } from "../../replication/replica";
import type { Client } from "../../server/client";
import type { Server } from "../../server/server";
import { integer, integerBetween } from "../arguments";
import { type Argv, type CommandDefinition, NO_REPLY, type Outcome } from "../definition";
import { CommandError, syntaxError } from "../errors";

const MAX_ADDRESS_BYTES = 255;
const CAPABILITIES = ["eof", "psync2"];
const SYNC_FLAGS = ["no_async_loading", "admin", "no_multi", "noscript"] as const;

export const handshakeCommands: readonly CommandDefinition[] = [
  {
    name: "REPLCONF",
    summary: "Used by a replica, to describe itself to its master.",
    since: "3.0.0",
    syntax: "",
    arity: -1,
    flags: ["admin", "noscript", "loading", "stale", "allow_busy"],
    run: describeReplica,
  },
  {
    name: "SYNC",
    summary: "Used by a replica, to ask for a snapshot and every write after it.",
    since: "1.0.0",
    syntax: "",
    arity: 1,
    flags: SYNC_FLAGS,
    run: synchronise,
  },
  {
    name: "PSYNC",
    summary: "Used by a replica, to ask for the writes that it has missed.",
    since: "2.8.0",
    syntax: "replicationid offset",
    arity: -3,
    flags: SYNC_FLAGS,
    run: synchronise,
  },
];

/** Redis: replconfCommand, replication.c. */
function describeReplica(client: Client, argv: Argv): Outcome {
  if (argv.length % 2 === 0) throw syntaxError();
  const { master, replicas } = client.server.replication;
  const introduction = (client.introduction ??= new Introduction());
  for (const [option, value] of twoByTwo(argv.slice(1))) {
    switch (lowerCase(option)) {
      case "ack": {
        const [replica, offset] = [replicas.all.get(client), parseInt64(value)];
        if (replica && offset !== undefined) replicas.acknowledge(replica, Number(offset));
        return NO_REPLY;
      }
      case "getack":
        master?.acknowledge();
        return NO_REPLY;
      case "capa":
        if (CAPABILITIES.includes(lowerCase(value)))
          introduction.capabilities.add(lowerCase(value));
        break;
      case "listening-port":
        introduction.port = integer(value);
        break;
      case "ip-address":
        if (value.length <= MAX_ADDRESS_BYTES) {
          introduction.ip = printable(value);
          break;
        }
        throw new CommandError(
          `ERR REPLCONF ip-address provided by replica instance is too long: ${value.length} bytes`,
        );
      case "rdb-only":
        introduction.snapshotOnly = integerBetween(value, 0, 1) === 1;
        break;
      case "rdb-filter-only":
        introduction.onlyFunctions = wantsFunctions(value);
        break;
      default:
        throw new CommandError(`ERR Unrecognized REPLCONF option: ${asCString(option)}`);
    }
  }
  return reply.ok;
}

function wantsFunctions(filters: Bytes): boolean {
  const split = splitArguments(filters);
  if (!split.ok) throw new CommandError("ERR Missing rdb-filter-only values");
  const unknown = split.argv.find((filter) => lowerCase(filter) !== "functions");
  if (unknown === undefined) return split.argv.length > 0;
  throw new CommandError(`ERR Unsupported rdb-filter-only option: ${asCString(unknown)}`);
}

/** Redis: syncCommand. */
function synchronise(client: Client, argv: Argv): Outcome {
  const { server, connection, introduction = new Introduction() } = client;
  const { replication } = server;
  if (client.peer) return NO_REPLY;
  if (lowerCase(argv.at(3) ?? "") === "failover") takeOver(server, argv[1]);
  if (replication.failover.state !== "no-failover") {
    throw new CommandError("NOMASTERLINK Can't SYNC while failing over");
  }
  if (replication.master && !replication.master.client) {
    throw new CommandError("NOMASTERLINK Can't SYNC while not connected with my master");
  }
  if (!connection || !server.host.network) {
    throw new CommandError("ERR Redis Lab has no network here: this server cannot feed a replica");
  }
  if (connection.unsentBytes > 0) {
    throw new CommandError("ERR SYNC and PSYNC are invalid with pending output");
  }
  if (introduction.onlyFunctions !== undefined && !introduction.capabilities.has("eof")) {
    throw new CommandError("ERR Filtered replica requires EOF capability");
  }
  const request = argv.length > 1 ? parseRequest(server, argv) : undefined;
  replication.replicas.add(new Replica(connection, introduction, request));
  return NO_REPLY;
}

function parseRequest({ replication }: Server, argv: Argv): SyncRequest {
  const [id, next] = [printable(lowerCase(asCString(argv[1], 64))), integer(argv[2])];
  const { history } = replication;
  return { id, next, missedBytes: history.offset + 1 - next, gap: history.findGap(id, next) };
}

/** The last step of FAILOVER: the old master asks to follow this replica. */
function takeOver(server: Server, id: Bytes): void {
  const { replication } = server;
  if (!replication.master) throw new CommandError("ERR PSYNC FAILOVER can't be sent to a master.");
  if (lowerCase(id) !== replication.history.id) {
    throw new CommandError("ERR PSYNC FAILOVER replid must match my replid.");
  }
  replication.promote();
  server.log("notice", "MASTER MODE enabled (failover request)");
}
