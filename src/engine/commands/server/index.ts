import { defineCommands } from "../definition";
import { databaseCommands } from "./databases";

export const serverCommands = defineCommands("server", [...databaseCommands]);
