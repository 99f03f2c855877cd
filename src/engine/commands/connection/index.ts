import { defineCommands } from "../definition";
import { sessionCommands } from "./session";

export const connectionCommands = defineCommands("connection", [...sessionCommands]);
