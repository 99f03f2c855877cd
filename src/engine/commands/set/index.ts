import { defineCommands } from "../definition";
import { algebraCommands } from "./algebra";
import { memberCommands } from "./members";
import { randomCommands } from "./random";

export const setCommands = defineCommands("set", [
  ...memberCommands,
  ...randomCommands,
  ...algebraCommands,
]);
