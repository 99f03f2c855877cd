import { type Actor, sleep, spawn } from "../actors/actor";
import { ClusterClient } from "../actors/cluster/cluster-client";
import { keepWriting } from "../actors/writes/keep-writing";
import { WriteLedger } from "../actors/writes/write-ledger";
import { MILLISECOND, SECOND } from "../common/time";
import { type DeedKind, FailoverWatch, latestDeed } from "../sim/failover-watch";
import { startCluster } from "../sim/network/cluster";
import { applyFault, type Fault, recover } from "../sim/network/faults";
import { choice, dial } from "./knobs";
import type { MomentTest, Scenario } from "./scenario";

/** A master that has just started refuses commands for two seconds. */
const OPEN_AT = 2200 * MILLISECOND;
const FAULT_AT = 4 * SECOND;
const AFTERMATH = 6 * SECOND;
const APPS = ["app1", "app2"];
const THREADS_PER_APP = 10;

const knobs = {
  nodeTimeout: dial(2000, [1000, 2000, 3000, 5000], { unit: "milliseconds", live: false }),
  outage: dial(8, [1, 2, 4, 8, 15], { unit: "seconds", live: false }),
  masters: dial(3, [3, 4, 5, 7, 10], { live: false }),
  replicas: dial(1, [0, 1, 2], { live: false }),
  coverage: choice(["full", "partial"], { live: false }),
  persistence: choice(["aof", "none"], { live: false }),
  writes: dial(60, [10, 30, 60, 120], { unit: "perSecond" }),
};

function someNodeHas(kind: DeedKind): MomentTest {
  return (_, node) => latestDeed(node) === kind;
}

/** Masters die or are cut off under writes, and later come back. The nodes do all the rest. */
export const scenario: Scenario<keyof typeof knobs> = {
  variants: ["master-crash", "partition", "majority-lost"],
  defaultVariant: "master-crash",
  knobs,
  readableKnobs: {},
  panels: ["views", "topology", "log"],
  results: ["failovers", "failoverMs", "clusterDownMs", "failedWrites", "lostWrites"],
  speed: SECOND,
  duration: ({ outage }) => FAULT_AT + outage * SECOND + AFTERMATH,

  start({ sim, knobs, variant, recorder }) {
    const { scheduler, network } = sim;
    const nodes = startCluster(sim, {
      masters: knobs.masters,
      replicas: knobs.replicas,
      config: {
        save: [],
        appendonly: knobs.persistence === 0,
        "cluster-node-timeout": knobs.nodeTimeout,
        "cluster-require-full-coverage": knobs.coverage === 0,
      },
    });
    const bystander = nodes[knobs.masters - 1];
    const victims = nodes.slice(0, variant === "majority-lost" ? Math.ceil(knobs.masters / 2) : 1);
    const faults = victims.map(({ name }): Fault =>
      variant === "partition"
        ? { kind: "partition", a: [name, APPS[0]] }
        : { kind: "kill", node: name },
    );
    for (const fault of faults) scheduler.at(FAULT_AT, () => applyFault(sim, fault));
    scheduler.at(FAULT_AT + knobs.outage * SECOND, () => recover(sim));

    const ledger = new WriteLedger(sim);
    const watch = new FailoverWatch(bystander, OPEN_AT);
    const clients = APPS.map((name) => {
      const habits = { patience: 200 * MILLISECOND, attempts: 2, retryPause: 50 * MILLISECOND };
      return new ClusterClient(sim, { seeds: nodes, place: network.place(name), ...habits });
    });

    function* work(client: ClusterClient, thread: string): Actor {
      const random = sim.random.stream(thread);
      const meanPause = (): number => (APPS.length * THREADS_PER_APP * SECOND) / knobs.writes;
      yield sleep(scheduler, OPEN_AT);
      yield* keepWriting(scheduler, recorder, ledger, {
        pause: () => random.below(2 * meanPause()),
        send: (argv) => client.write(argv),
      });
    }

    for (const [app, client] of clients.entries()) {
      for (let n = 0; n < THREADS_PER_APP; n++) spawn(work(client, `${APPS[app]} ${n}`));
    }

    return {
      redis: bystander,
      exhibits: [ledger, ...clients],
      metrics: () => ({
        failovers: watch.wins.size,
        failoverMs: Math.max(0, ([...watch.wins.values()].at(0) ?? 0) - FAULT_AT) / MILLISECOND,
        clusterDownMs: watch.downTime / MILLISECOND,
        failedWrites: ledger.total.failed,
        lostWrites: ledger.lostWrites,
      }),
      moments: {
        suspected: someNodeHas("suspected"),
        failed: someNodeHas("failed"),
        "cluster-down": () => watch.downTime > 0,
        election: someNodeHas("stood"),
        promoted: someNodeHas("won"),
        demoted: (event, node) => victims.includes(node) && someNodeHas("followed")(event, node),
      },
    };
  },
};
