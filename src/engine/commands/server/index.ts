import { defineCommands } from "../definition";
import { commandCommands } from "./command";
import { configCommands } from "./config";
import { databaseCommands } from "./databases";
import { debugCommand } from "./debug";
import { infoCommand } from "./info";
import { latencyCommands } from "./latency";
import { lolwutCommand } from "./lolwut";
import { memoryCommands } from "./memory";
import { moduleCommands } from "./module";
import { observationCommands } from "./observation";
import { processCommands } from "./process";
import { savingCommands } from "./saving";

export const serverCommands = defineCommands("server", [
  ...databaseCommands,
  ...configCommands,
  infoCommand,
  ...commandCommands,
  ...observationCommands,
  ...latencyCommands,
  ...memoryCommands,
  ...moduleCommands,
  ...processCommands,
  ...savingCommands,
  lolwutCommand,
  debugCommand,
]);
