import { defineCommands } from "../definition";
import { indexCommands } from "./by-index";
import { valueCommands } from "./by-value";
import { moveCommands } from "./move";
import { popCommands } from "./pop";
import { pushCommands } from "./push";

export const listCommands = defineCommands("list", [
  ...pushCommands,
  ...popCommands,
  ...moveCommands,
  ...indexCommands,
  ...valueCommands,
]);
