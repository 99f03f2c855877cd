import type { Client } from "../server/client";
import type { Argv, Outcome } from "../commands/definition";
import type { Cluster } from "./cluster";

/** By the command's name, as in "CLUSTER MEET". Everything else about it is in `commands/cluster`. */
export type ClusterHandlers = Readonly<
  Record<string, (cluster: Cluster, argv: Argv, client: Client) => Outcome>
>;
