import type { GroupedDefinition } from "../commands/definition";

/** What `loadmodule` would add to a server. The lab's modules are built in, and chosen at start. */
export interface Module {
  readonly name: string;
  /** 8.6.2 is 80602. */
  readonly version: number;
  readonly commands: readonly GroupedDefinition[];
}
