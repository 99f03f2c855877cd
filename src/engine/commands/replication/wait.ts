import { integer } from "../arguments";
import type { CommandDefinition } from "../definition";
import { CommandError } from "../errors";
import { timeoutInMilliseconds } from "../timeouts";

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
    const { replication, nowMs } = client.server;
    if (replication.master) {
      throw new CommandError(
        "ERR WAIT cannot be used with replica instances. Please also note that since Redis 4.0 if a " +
          "replica is configured to be writable (which is not the default) writes to replicas are " +
          "just local and are not propagated.",
      );
    }
    const wanted = integer(argv[1]);
    const timeout = timeoutInMilliseconds(argv[2]);
    const count = replication.waits.count(client);
    if (count >= wanted || !client.mayBlock) return count;
    return replication.waits.block(client, wanted, timeout === 0 ? Infinity : nowMs + timeout);
  },
};
