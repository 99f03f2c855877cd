import { type CommandDefinition, defineCommands } from "../definition";
import { restoreCommand } from "../generic/dump";
import { handshakeCommands } from "./handshake";
import { roleCommands } from "./roles";
import { waitCommand } from "./wait";

const restoreAsking: CommandDefinition = {
  ...restoreCommand,
  name: "RESTORE-ASKING",
  summary: "RESTORE into a slot that is being imported, as MIGRATE does in a cluster.",
  since: "3.0.0",
  flags: [...restoreCommand.flags, "asking"],
  acl: ["keyspace", "dangerous"],
};

export const replicationCommands = [
  ...defineCommands("server", [...roleCommands, ...handshakeCommands, restoreAsking]),
  ...defineCommands("generic", [waitCommand]),
];
