import { type Actor, sleep, spawn } from "../../src/actors/actor";
import { RedisClient } from "../../src/actors/redis-client";
import { Random } from "../../src/common/random";
import { MILLISECOND, SECOND } from "../../src/common/time";
import type { Config } from "../../src/engine/config/settings";
import { recover } from "../../src/sim/network/faults";
import { randomFault } from "../support/random-fault";
import type { RedisProcess } from "../../src/sim/process";
import { clusterWorld } from "./cluster-world";
import { replicationWorld } from "./replication-world";
import { sentinelWorld } from "./sentinel-world";
import { pick, type World, type WorldFactory } from "./world";

export const WORLDS: Readonly<Record<string, WorldFactory>> = {
  replication: replicationWorld,
  sentinel: sentinelWorld,
  cluster: clusterWorld,
};

const FAULTS = 12;
const LONGEST_GAP_MS = 4000;
const PATIENCE_SECONDS = 180;
/** Order that lasts for less may be a moment's luck. */
const CALM_SECONDS = 5;
const KEYS = 30;

export interface Outcome {
  readonly elections: number;
  readonly keys: number;
}

/** Injects random faults under writes, heals, and throws unless the nodes then agree. */
export function faultRun(kind: string, seed: number): Outcome {
  const random = new Random(`${kind} ${seed}`);
  const world = WORLDS[kind](seed, randomSettings(random));
  const { group, stores } = world;
  const fail = (reason: string): never => {
    const faults = group.sim.network.history.map(
      ({ at, fault }) => `  ${(at / SECOND).toFixed(3)} s ${JSON.stringify(fault)}`,
    );
    const again = `npm run test:faults -- ${kind} ${seed}`;
    throw new Error(
      [`${kind}, seed ${seed}: ${reason}. To repeat: ${again}`, ...faults].join("\n"),
    );
  };
  const winners = new Map<number, string>();
  const run = (ms: number): void => {
    group.run(ms * MILLISECOND);
    for (const { epoch, winner } of world.victories?.() ?? []) {
      const first = winners.get(epoch) ?? winner;
      if (first !== winner) fail(`${first} and ${winner} both won epoch ${epoch}`);
      winners.set(epoch, winner);
    }
    for (const { name, log } of group.sim.network.nodes) {
      const line = log.find((each) => each.includes("Internal error"));
      if (line) fail(`${name} logged ${line}`);
    }
  };

  const load = { goesOn: true };
  for (const node of stores) spawn(write(node, random.stream(node.name), load));
  for (let count = 0; count < FAULTS; count++) {
    run(random.below(LONGEST_GAP_MS));
    if (random.below(5) === 0) world.meddle?.(random);
    run(random.below(20));
    group.fault(randomFault(random, group.sim));
  }
  run(LONGEST_GAP_MS);
  recover(group.sim);
  run(1000);
  world.tidyUp?.();
  run(1000);
  load.goesOn = false;

  for (let [waited, calm] = [0, 0]; calm < CALM_SECONDS; waited++) {
    run(1000);
    const complaint = complaintAbout(world);
    calm = complaint ? 0 : calm + 1;
    if (complaint && waited >= PATIENCE_SECONDS) fail(complaint);
  }
  const keys = stores.reduce((sum, { server }) => sum + server.databases[0].values.size, 0);
  return { elections: winners.size, keys };
}

function randomSettings(random: Random): Partial<Config> {
  return {
    "enable-debug-command": "yes",
    appendonly: random.below(2) === 0,
    save: pick(random, [[], [2, 1]]),
    "repl-diskless-sync": random.below(2) === 0,
    "repl-diskless-sync-delay": random.below(2),
    "repl-diskless-load": pick(random, ["disabled", "swapdb"] as const),
    "repl-backlog-size": pick(random, [16 * 1024, 1024 * 1024]),
    "repl-timeout": pick(random, [5, 60]),
    "repl-ping-replica-period": 2,
  };
}

/** Every node is asked to write, so whichever takes itself for a master does. */
function* write(node: RedisProcess, random: Random, load: { goesOn: boolean }): Actor {
  const client = new RedisClient(node);
  while (load.goesOn) {
    const key = `key:${random.below(KEYS)}`;
    const command = pick(random, [
      ["INCR", `count:${key}`],
      ["SET", key, random.hex(random.below(400))],
      ["SET", key, "brief", "PX", `${1 + random.below(3000)}`],
      ["DEL", key],
      ["RPUSH", `list:${key}`, random.hex(4)],
      ["SADD", `set:${key}`, random.hex(1), random.hex(1)],
      ["SPOP", `set:${key}`],
    ]);
    yield* client.call(command, SECOND);
    yield sleep(node.sim.scheduler, random.below(200) * MILLISECOND);
  }
  client.close();
}

function complaintAbout(world: World): string | undefined {
  const { group, stores } = world;
  const { network } = group.sim;
  const stopped = network.nodes.find(({ server }) => !server.running);
  if (stopped) return `${stopped.name} has stopped: ${stopped.log.at(-1)}`;
  const disorder = world.disorder();
  if (disorder) return disorder;
  const digest = ({ name }: RedisProcess): string =>
    JSON.stringify(group.call(name, "DEBUG", "DIGEST"));
  for (const replica of stores) {
    const link = replica.server.replication.master;
    if (!link) continue;
    const master = network.nodeAt(link.host);
    if (!master || link.state !== "connected") return `${replica.name} has no link to its master`;
    const own = digest(replica);
    if (!/[\da-f]{40}/.test(own)) return `${replica.name} gave ${own} for a digest`;
    if (own !== digest(master)) return `${replica.name} differs from ${master.name}`;
  }
  return undefined;
}
