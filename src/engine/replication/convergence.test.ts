import { expect, test } from "vitest";
import { ReplicaSet } from "../../../test/support/replica-set";
import { RedisClient } from "../../actors/redis-client";
import { MILLISECOND } from "../../common/time";
import { recover } from "../../sim/network/faults";
import { randomFault } from "../../../test/support/random-fault";

const NAMES = ["a", "b", "c", "d"];
const SEEDS = Number(process.env.SEEDS ?? 6);

test.each(Array.from({ length: SEEDS }, (_, seed) => seed + 1))(
  "replicas converge after random writes, faults and changes of master (seed %i)",
  (seed) => {
    const set = new ReplicaSet(seed);
    const random = set.sim.random.stream("test");
    const pick = <Item>(items: Item[]) => items[random.below(items.length)];
    for (const name of NAMES) {
      const config = {
        "repl-backlog-size": 16384,
        "repl-timeout": 3,
        "repl-ping-replica-period": 1,
        "repl-diskless-sync": random.below(2) === 0,
        appendonly: random.below(3) === 0,
      };
      set.start(name, config, name === "a" ? undefined : "a");
    }
    const clients = NAMES.map((name) => new RedisClient(set.node(name)));
    for (let turn = 0; turn < 150; turn++) {
      const key = `k${random.below(8)}`;
      const commands = pick([
        [["INCR", key]],
        [["SET", key, `${turn}`, "PX", `${1 + random.below(500)}`]],
        [["APPEND", "text", "x".repeat(random.below(8000))]],
        [["SELECT", `${random.below(3)}`]],
        [["MULTI"], ["RPUSH", "list", key], ["SELECT", "1"], ["INCR", "n"], ["EXEC"]],
      ]);
      for (const client of clients) client.send(...commands);
      const upset = pick([
        ["REPLICAOF", set.node(pick(NAMES)).ip, "6379"],
        ["REPLICAOF", "NO", "ONE"],
        ["CLIENT", "KILL", "TYPE", "replica"],
        ["FAILOVER", "TIMEOUT", "500"],
        ["BGSAVE"],
      ]);
      if (random.below(6) === 0) pick(clients).send(upset);
      if (random.below(15) === 0) set.fault(randomFault(random, set.sim));
      set.run(random.below(200) * MILLISECOND);
    }

    recover(set.sim);
    set.run(3000 * MILLISECOND);
    for (const name of NAMES) set.call(name, "FAILOVER", "ABORT");
    set.call("a", "REPLICAOF", "NO", "ONE");
    for (const [at, name] of NAMES.slice(1).entries())
      set.follow(name, NAMES[random.below(at + 1)]);
    set.run(3000 * MILLISECOND);
    const [digest, ...others] = set.settle("a", "b", "c", "d");
    expect(others).toEqual([digest, digest, digest]);
    for (const name of NAMES) expect(set.log(name)).not.toContain("Internal error");
  },
);
