import { defineCommands, type GroupedDefinition } from "../definition";
import { wholeHashCommands } from "./read-all";
import { fieldCommands } from "./read-fields";
import { writeCommands } from "./write";

export const hashCommands: readonly GroupedDefinition[] = defineCommands("hash", [
  ...writeCommands,
  ...fieldCommands,
  ...wholeHashCommands,
]);
