import type { GroupedDefinition } from "../definition";

export const serverCommands: readonly GroupedDefinition[] = [];
