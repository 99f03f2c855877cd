import { defineCommands } from "../definition";
import { counterCommands } from "./counters";
import { readCommands } from "./get";
import { lcsCommand } from "./lcs";
import { rangeCommands } from "./ranges";
import { writeCommands } from "./set";

export const stringCommands = defineCommands("string", [
  ...readCommands,
  ...writeCommands,
  ...counterCommands,
  ...rangeCommands,
  lcsCommand,
]);
