import type { GroupedDefinition } from "../definition";

export const stringCommands: readonly GroupedDefinition[] = [];
