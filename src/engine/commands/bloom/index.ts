import { defineCommands } from "../definition";
import { addCommands } from "./add";
import { chunkCommands } from "./chunks";
import { queryCommands } from "./query";

export const bloomCommands = defineCommands("module", [
  ...addCommands,
  ...queryCommands,
  ...chunkCommands,
]);
