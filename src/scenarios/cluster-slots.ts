import { type Actor, spawn } from "../actors/actor";
import { sendCrowd } from "../actors/app/arrivals";
import { ClusterClient } from "../actors/cluster/cluster-client";
import { BIG_SHOP, Marketplace } from "../actors/cluster/marketplace";
import { Resharding } from "../actors/cluster/resharding";
import { WriteLedger } from "../actors/writes/write-ledger";
import type { Random } from "../common/random";
import { MILLISECOND, SECOND } from "../common/time";
import { commandsServed, servesKey } from "../engine/inspect/slots";
import { startCluster } from "../sim/network/cluster";
import { clusterMode } from "../sim/network/cluster-members";
import { RedisProcess } from "../sim/process";
import { dial, switches, toggle } from "./knobs";
import type { Scenario } from "./scenario";

/** A cluster serves two seconds after it starts. */
const OPENING = 2200 * MILLISECOND;
const MAP_FETCHED_AT = 9 * SECOND;
const MOST_MASTERS = 10;
const ORDERS_PER_SECOND = 40;
const SHOP_SHARE = 0.1;
const CONFIG = { save: [], "cluster-node-timeout": 5000 };

const options = { tags: { ...toggle("reshard", "hot-key"), live: false }, copies: toggle() };

const knobs = {
  masters: dial(3, [3, 4, 6, 9], { live: false }),
  traffic: dial(800, [100, 400, 800, 2000], { unit: "perSecond" }),
  hotShare: dial(50, [0, 10, 25, 50, 80], { unit: "percent", onlyIn: ["hot-key"] }),
  slotsMoved: dial(1024, [64, 256, 1024, 2048, 4096], { live: false }),
  moveRate: dial(1000, [100, 300, 1000, 10_000], { unit: "perSecond" }),
  batch: dial(10, [1, 10, 100]),
  users: dial(6000, [500, 2000, 6000, 20_000], { live: false }),
  shopItems: dial(3000, [0, 500, 3000, 10_000], { live: false }),
  ...options,
};

/** One application on a cluster: finding keys, moving them, and wanting one too much. */
export const scenario: Scenario<keyof typeof knobs> = {
  variants: ["routing", "reshard", "hot-key"],
  defaultVariant: "routing",
  knobs,
  readableKnobs: {},
  panels: ["slots", "topology", "keys", "log"],
  listings: { routing: ["showAccount"], reshard: ["moveSlot"], "hot-key": ["showHeadline"] },
  results: [
    ...["movedRedirects", "askRedirects", "crossSlotErrors"],
    ...["slotsMoved", "busiestShare", "lostWrites"],
  ],
  speed: SECOND,
  duration: ({ slotsMoved }) => 9 * SECOND + Math.ceil(Math.max(slotsMoved, 1000) / 120) * SECOND,

  start(stage) {
    const { sim, knobs, variant, recorder } = stage;
    const { scheduler, network } = sim;
    const seeds = startCluster(sim, { masters: knobs.masters, replicas: 0, config: CONFIG });
    const learns = variant === "routing" ? "slot" : "map";
    const client = new ClusterClient(sim, { seeds, place: network.place("app"), learns });
    const site = new Marketplace(client, {
      use: switches(options, stage),
      users: knobs.users,
      shopItems: knobs.shopItems,
      hotShare: () => (variant === "hot-key" ? knobs.hotShare / 100 : 0),
      shopShare: variant === "reshard" ? SHOP_SHARE : 0,
    });
    preload(seeds, site);

    function* browse(random: Random): Actor {
      const start = scheduler.now;
      if (yield* site.serve(random)) recorder.record(start, scheduler.now);
    }
    const ledger = new WriteLedger(sim);
    function* order(random: Random): Actor {
      const [command, name, value] = ledger.nextWrite();
      const key = random.fraction() < 2 * SHOP_SHARE ? `${BIG_SHOP}:${name}` : name;
      const node = yield* client.write([command, key, value]);
      if (node) ledger.acknowledge(node, key, value);
      else ledger.fail();
    }
    const send = (name: string, rate: () => number, act: (random: Random) => Actor): void =>
      sendCrowd(sim, { name, from: OPENING, rate, arrive: (random) => spawn(act(random)) });
    send("visitors", () => knobs.traffic, browse);
    send("buyers", () => ORDERS_PER_SECOND, order);

    const resharding = new Resharding(sim, knobs);
    function addMaster(): void {
      if (resharding.busy || network.nodes.length >= MOST_MASTERS) return;
      const name = String.fromCharCode(65 + network.nodes.length);
      const node = new RedisProcess(sim, { name, mode: clusterMode, config: CONFIG });
      spawn(resharding.add(node, knobs.slotsMoved));
    }
    if (variant === "reshard") scheduler.at(SECOND, addMaster);
    if (variant === "routing") scheduler.at(MAP_FETCHED_AT, () => spawn(client.refresh()));

    return {
      redis: seeds[0],
      exhibits: [client, resharding, ledger],
      cues: ["add", "refresh"],
      onCue: (cue) => (cue === "add" ? addMaster() : spawn(client.refresh())),
      metrics: () => ({
        movedRedirects: client.counts.MOVED,
        askRedirects: client.counts.ASK,
        crossSlotErrors: site.crossSlotErrors,
        failures: site.failures,
        slotsMoved: resharding.slotsMoved,
        keysMoved: resharding.keysMoved,
        busiestShare: busiestShare(network.nodes),
        lostWrites: ledger.lostWrites,
      }),
      moments: {
        "first-moved": () => client.counts.MOVED > 0,
        "cross-slot": () => site.crossSlotErrors > 0,
        "map-fetched": () => client.counts.refreshes > 0,
        "first-ask": () => client.counts.ASK > 0,
        resharded: () => resharding.phase === "done",
      },
    };
  },
};

function preload(masters: readonly RedisProcess[], { keys }: Marketplace): void {
  for (const master of masters) {
    const own = keys.filter((key) => servesKey(master.server, key));
    master.preload(own.length, (index) => own[index], "some value");
  }
}

/** Of all the commands that were served, the share of the node that served most. */
function busiestShare(nodes: readonly RedisProcess[]): number {
  const served = nodes.map(({ server }) => commandsServed(server));
  return Math.max(...served) / (served.reduce((sum, count) => sum + count) || 1);
}
