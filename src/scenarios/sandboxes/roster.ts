import type { Role } from "../../engine/server/server";
import type { RedisProcess } from "../../sim/process";

export type NodeRole = Role;

/** Why a node cannot be removed: it is the last that holds data, or it serves slots. */
export type Objection = "last" | "slots";

/** The nodes of a world in which the learner adds and removes them. */
export interface Roster {
  /** What can be added now. */
  readonly vacancies: readonly NodeRole[];
  add(role: NodeRole): void;
  objection(node: RedisProcess): Objection | undefined;
  remove(node: RedisProcess): void;
}
