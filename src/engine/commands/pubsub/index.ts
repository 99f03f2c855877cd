import { defineCommands } from "../definition";
import { introspectionCommands } from "./introspection";
import { messagingCommands } from "./messaging";

export const pubsubCommands = defineCommands("pubsub", [
  ...messagingCommands,
  ...introspectionCommands,
]);
