import type { GroupedDefinition } from "../definition";

export const listCommands: readonly GroupedDefinition[] = [];
