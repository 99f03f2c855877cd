import type { GroupedDefinition } from "../definition";

export const genericCommands: readonly GroupedDefinition[] = [];
