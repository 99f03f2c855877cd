import type { Random } from "../../src/common/random";
import type { Config } from "../../src/engine/config/settings";
import type { RedisProcess } from "../../src/sim/process";
import type { Group } from "../support/group";

export interface Victory {
  readonly epoch: number;
  readonly winner: string;
}

/** A kind of deployment, as a fault run sees it. */
export interface World {
  readonly group: Group;
  /** The nodes that hold data. */
  readonly stores: readonly RedisProcess[];
  /** Now and then between faults: what a person might do at the worst moment. */
  meddle?(random: Random): void;
  /** Once every fault has been healed: what a person would have to do. */
  tidyUp?(): void;
  /** The elections that the nodes remember having won. */
  victories?(): Victory[];
  /** What is still wrong, beyond replicas that differ from their masters. */
  disorder(): string | undefined;
}

export type WorldFactory = (seed: number, config: Partial<Config>) => World;

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[random.below(items.length)];
}

export function soleMaster(stores: readonly RedisProcess[]): string | undefined {
  const masters = stores.filter(({ server }) => !server.replication.master);
  return masters.length === 1 ? undefined : `there are ${masters.length} masters`;
}
