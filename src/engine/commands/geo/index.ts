import { defineCommands } from "../definition";
import { memberCommands } from "./members";
import { searchCommands } from "./search";

export const geoCommands = defineCommands("geo", [...memberCommands, ...searchCommands]);
