import type { GroupedDefinition } from "../commands/definition";
import { helpReply } from "../commands/help";
import type { Mode } from "../server/mode";
import type { Server } from "../server/server";
import { Cluster } from "./cluster";
import type { ClusterHandlers } from "./handlers";
import { NODE_COMMANDS } from "./node-commands";

const HANDLERS: ClusterHandlers = {
  ...NODE_COMMANDS,
  "CLUSTER HELP": (_, argv, client) => helpReply(client, argv),
};

/** Joins the cluster's parts to a server. */
export class ClusterMode implements Mode {
  readonly name = "cluster";
  readonly cluster: Cluster;

  constructor(server: Server) {
    server.config["cluster-enabled"] = true;
    this.cluster = new Cluster(server);
  }

  get busConnections(): number {
    return (this.cluster.state.nodes.size - 1) * 2;
  }

  commands(standalone: readonly GroupedDefinition[]): GroupedDefinition[] {
    return standalone.map((definition) => {
      if (!(definition.name in HANDLERS)) return definition;
      const handler = HANDLERS[definition.name];
      return { ...definition, run: (client, argv) => handler(this.cluster, argv, client) };
    });
  }

  start(): void {
    this.cluster.start();
  }

  cron(): void {
    this.cluster.cron();
  }

  beforeSleep(): void {
    this.cluster.beforeSleep();
  }
}

export function clusterMode(server: Server): Mode {
  return new ClusterMode(server);
}

/** Undefined unless the server is a cluster's node. */
export function clusterOf(server: Server): Cluster | undefined {
  return server.mode instanceof ClusterMode ? server.mode.cluster : undefined;
}
