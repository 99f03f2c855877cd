import type { GroupedDefinition } from "../definition";

export const setCommands: readonly GroupedDefinition[] = [];
