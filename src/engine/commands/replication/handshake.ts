// What a replica says to its master. Refused PSYNC, a real one falls back on SYNC.
import { asCString, type Bytes, fromArray, lowerCase } from "../../../common/bytes";
import { splitArguments } from "../../../common/quoting";
import { twoByTwo } from "../../../common/resp/encode";
import { reply } from "../../../common/resp/reply";
import { encodeRdb } from "../../persistence/rdb/write";
import type { Client } from "../../server/client";
import { integer, integerBetween } from "../arguments";
import { type Argv, type CommandDefinition, NO_REPLY, type Outcome } from "../definition";
import { CommandError, enforceLimit, syntaxError } from "../errors";

const MAX_ADDRESS_BYTES = 255;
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
    run: sendSnapshot,
  },
  {
    name: "PSYNC",
    summary: "Used by a replica, to ask for the writes that it has missed.",
    since: "2.8.0",
    syntax: "replicationid offset",
    arity: -3,
    flags: SYNC_FLAGS,
    run(_client, argv) {
      if (lowerCase(argv.at(3) ?? "") !== "failover") {
        throw new CommandError("ERR Redis Lab keeps no backlog to resume from: use SYNC");
      }
      throw new CommandError("ERR PSYNC FAILOVER can't be sent to a master.");
    },
  },
];

/** Redis: replconfCommand, replication.c. */
function describeReplica(client: Client, argv: Argv): Outcome {
  if (argv.length % 2 === 0) throw syntaxError();
  for (const [option, value] of twoByTwo(argv.slice(1))) {
    switch (lowerCase(option)) {
      case "ack":
      case "getack":
        return NO_REPLY;
      case "capa":
        break;
      case "listening-port":
        client.listeningPort = integer(value);
        break;
      case "ip-address":
        if (value.length <= MAX_ADDRESS_BYTES) break;
        throw new CommandError(
          `ERR REPLCONF ip-address provided by replica instance is too long: ${value.length} bytes`,
        );
      case "rdb-only":
        client.wantsSnapshotOnly = integerBetween(value, 0, 1) === 1;
        break;
      case "rdb-filter-only":
        throw refuseFilter(value);
      default:
        throw new CommandError(`ERR Unrecognized REPLCONF option: ${asCString(option)}`);
    }
  }
  return reply.ok;
}

function refuseFilter(filters: Bytes): CommandError {
  const split = splitArguments(filters);
  if (!split.ok) return new CommandError("ERR Missing rdb-filter-only values");
  const unknown = split.argv.find((filter) => lowerCase(filter) !== "functions");
  return new CommandError(
    unknown === undefined
      ? "ERR Redis Lab sends only whole snapshots: FUNCTION DUMP gives the functions alone"
      : `ERR Unsupported rdb-filter-only option: ${asCString(unknown)}`,
  );
}

function sendSnapshot(client: Client): Outcome {
  const { server } = client;
  if (server.replicas.has(client)) return NO_REPLY;
  if (!client.wantsSnapshotOnly && !server.host.network) {
    throw new CommandError("ERR Redis Lab has no network here: this server cannot feed a replica");
  }
  const { chunks } = encodeRdb(server);
  const size = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
  enforceLimit(server.limits, "replyBytes", size);
  server.log("notice", `Sending a snapshot of ${size} bytes to client id=${client.id}`);
  server.stats.fullSyncs++;
  const snapshot = chunks.map((chunk) => fromArray(chunk)).join("");
  if (client.wantsSnapshotOnly) {
    client.closeAfterReply = true;
    return snapshot;
  }
  server.replicas.add(client, snapshot);
  return NO_REPLY;
}
