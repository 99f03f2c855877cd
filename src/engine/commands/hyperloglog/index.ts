import { defineCommands } from "../definition";
import { countingCommands } from "./counting";
import { debugCommands } from "./debug";

export const hyperLogLogCommands = defineCommands("hyperloglog", [
  ...countingCommands,
  ...debugCommands,
]);
