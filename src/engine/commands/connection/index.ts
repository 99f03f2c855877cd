import type { GroupedDefinition } from "../definition";

export const connectionCommands: readonly GroupedDefinition[] = [];
