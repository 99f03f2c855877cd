import { defineCommands } from "../definition";
import { addCommands } from "./add";
import { algebraCommands } from "./algebra";
import { memberCommands } from "./members";
import { popCommands } from "./pops";
import { rangeCommands } from "./ranges";
import { spanCommands } from "./spans";

export const sortedSetCommands = defineCommands("sorted-set", [
  ...addCommands,
  ...memberCommands,
  ...rangeCommands,
  ...spanCommands,
  ...algebraCommands,
  ...popCommands,
]);
