import type { Curve } from "../actors/latency-recorder";
import type { Nanos } from "../common/time";
import type { RedisProcess } from "../sim/process";
import type { NodeInfo, WorldFrame } from "./protocol";
import type { Watch } from "./views/registry";
import type { World } from "./world";

interface Shot {
  readonly now: Nanos;
  readonly pace: number;
  /** The name of the node in focus. */
  readonly node: string | undefined;
  readonly views: Watch;
  readonly ghost: Curve | undefined;
}

/** What the page is shown of one world. */
export function pictureOf(world: World, { now, pace, node, views, ghost }: Shot): WorldFrame {
  const { production, side } = world;
  const history = world.historyOf(node);
  const { redis, iterations, typedIteration, viewCache } = history;
  const { server, log } = redis;
  const source = {
    ...{ server, side, now, pace, iterations, typedIteration, log, viewCache, ghost },
    consoleOfClient: world.consolesOn(redis),
    network: production.sim.network,
    knobs: production.knobs,
    duration: production.duration,
    exhibits: production.cast.exhibits ?? [],
    observers: history.observers,
    wallMs: production.sim.wallMs,
    curve: production.recorder.curve(now),
  };
  return {
    variant: world.journal.setup.variants[side],
    node: redis.name,
    home: world.home.name,
    nodes: source.network.nodes.map((each) => describeNode(each, world)),
    vacancies: production.cast.roster?.vacancies,
    iteration: server.loop.iteration,
    running: server.running,
    log: server.running ? [] : log,
    views: views.build(source),
  };
}

function describeNode(node: RedisProcess, { production }: World): NodeInfo {
  const { name, address, paused, server } = node;
  const { mode, role, running } = server;
  return {
    name,
    address,
    role,
    clustered: mode?.name === "cluster",
    state: paused ? "paused" : running ? "up" : "down",
    keys: server.keyCount,
    mustStay: production.cast.roster?.objection(node),
  };
}
