import { Value } from "../../keyspace/value";
import { integer } from "../arguments";
import type { CommandDefinition } from "../definition";
import { timeoutInMilliseconds } from "../timeouts";

/** A replica that came by SYNC never acknowledges, so the count is always zero. Redis: waitCommand, replication.c. */
export const waitCommand: CommandDefinition = {
  name: "WAIT",
  summary: "Block until some replicas have this client's writes, and say how many do.",
  since: "3.0.0",
  syntax: "numreplicas timeout",
  arity: 3,
  flags: ["noscript"],
  acl: ["connection"],
  tips: ["request_policy:all_shards", "response_policy:agg_min"],
  run(client, argv) {
    const { blocking, nowMs } = client.server;
    const wanted = integer(argv[1]);
    const timeout = timeoutInMilliseconds(argv[2]);
    if (wanted <= 0 || !client.mayBlock) return 0;
    const deadline = timeout === 0 ? Infinity : nowMs + timeout;
    return blocking.block(client, {
      keys: [],
      type: Value,
      deadline,
      forReplicas: true,
      serve: () => undefined,
    });
  },
};
