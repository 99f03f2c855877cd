import { defineCommands } from "../definition";
import { container, helpSubcommand } from "../help";
import { handshakeCommands } from "./handshake";
import { otherClientCommands } from "./other-clients";
import { ownClientCommands } from "./own-client";
import { sessionCommands } from "./session";
import { trackingCommands } from "./tracking";

export const connectionCommands = defineCommands("connection", [
  ...sessionCommands,
  ...handshakeCommands,
  container("CLIENT", "2.4.0", "Look at and manage connections."),
  ...ownClientCommands,
  ...otherClientCommands,
  ...trackingCommands,
  helpSubcommand("CLIENT", "5.0.0"),
]);
