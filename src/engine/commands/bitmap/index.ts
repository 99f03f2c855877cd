import { defineCommands } from "../definition";
import { bitopCommand } from "./bitop";
import { fieldCommands } from "./fields";
import { rangeCommands } from "./ranges";
import { singleBitCommands } from "./single-bits";

export const bitmapCommands = defineCommands("bitmap", [
  ...singleBitCommands,
  ...rangeCommands,
  bitopCommand,
  ...fieldCommands,
]);
