import { defineCommands } from "../definition";
import { addCommand } from "./add";
import { claimCommands } from "./claim";
import { editCommands } from "./edit";
import { groupCommands } from "./groups";
import { infoCommands } from "./info";
import { pendingCommands } from "./pending";
import { rangeCommands } from "./ranges";
import { readCommands } from "./read";

export const streamCommands = defineCommands("stream", [
  addCommand,
  ...editCommands,
  ...rangeCommands,
  ...readCommands,
  ...groupCommands,
  ...pendingCommands,
  ...claimCommands,
  ...infoCommands,
]);
