import { defineCommands } from "../definition";
import { handshakeCommands } from "./handshake";
import { roleCommands } from "./roles";
import { waitCommand } from "./wait";

export const replicationCommands = [
  ...defineCommands("server", [...roleCommands, ...handshakeCommands]),
  ...defineCommands("generic", [waitCommand]),
];
