import type { GroupedDefinition } from "../definition";

export const transactionCommands: readonly GroupedDefinition[] = [];
