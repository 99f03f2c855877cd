import type { GroupedDefinition } from "../definition";

export const pubsubCommands: readonly GroupedDefinition[] = [];
