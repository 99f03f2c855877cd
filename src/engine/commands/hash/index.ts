import type { GroupedDefinition } from "../definition";

export const hashCommands: readonly GroupedDefinition[] = [];
