import { defineCommands } from "../definition";
import { wholeHashCommands } from "./read-all";
import { fieldCommands } from "./read-fields";
import { writeCommands } from "./write";

export const hashCommands = defineCommands("hash", [
  ...writeCommands,
  ...fieldCommands,
  ...wholeHashCommands,
]);
