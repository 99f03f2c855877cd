import type { GroupedDefinition } from "../definition";

export const sortedSetCommands: readonly GroupedDefinition[] = [];
