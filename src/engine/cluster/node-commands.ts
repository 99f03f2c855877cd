import type { ClusterHandlers } from "./handlers";

export const NODE_COMMANDS: ClusterHandlers = {
  "CLUSTER MYID": ({ myself }) => myself.id,
};
