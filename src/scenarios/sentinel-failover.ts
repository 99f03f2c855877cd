import { type Actor, sleep, spawn } from "../actors/actor";
import { RoleLog } from "../actors/sentinel/role-log";
import { SentinelClient } from "../actors/sentinel/sentinel-client";
import { keepWriting } from "../actors/writes/keep-writing";
import { WriteLedger } from "../actors/writes/write-ledger";
import { MILLISECOND, SECOND } from "../common/time";
import { sentinelOf } from "../engine/inspect/modes";
import { SAME_RACK } from "../sim/link";
import { applyFault, type Fault, recover } from "../sim/network/faults";
import { startSentinelGroup } from "../sim/network/sentinel";
import { dial } from "./knobs";
import type { MomentTest, Scenario } from "./scenario";

/** The Sentinels have met by then. */
const FAULT_AT = 3500 * MILLISECOND;
/** The replicas are in step by then, as `min-replicas-to-write` needs. */
const OPEN_AT = 1200 * MILLISECOND;
/** A Sentinel takes two rounds of INFO to make a returning master a replica. */
const AFTERMATH = 14 * SECOND;
const APPS = ["app1", "app2"];
const CONNECTIONS = { maxTotal: 1, redisTimeout: 200 };

const knobs = {
  downAfter: dial(2000, [500, 1000, 2000, 5000], { unit: "milliseconds", live: false }),
  quorum: dial(2, [1, 2, 3, 4, 5], { live: false }),
  sentinels: dial(3, [1, 2, 3, 4, 5], { live: false }),
  outage: dial(8, [1, 2, 4, 8, 15], { unit: "seconds", live: false }),
  stall: dial(500, [0, 200, 500, 1000], { unit: "milliseconds", live: false }),
  priority: dial(100, [0, 10, 100, 200], { live: false }),
  maxLag: dial(1, [1, 2, 5, 10], { unit: "seconds", live: false }),
  writes: dial(40, [10, 20, 40, 100], { unit: "perSecond" }),
};

function someSentinelSays(type: string, role = "master"): MomentTest {
  return (_, { server }) =>
    sentinelOf(server)?.events.some(
      (event) => event.type === type && (event.subject?.role ?? role) === role,
    ) === true;
}

/** The master fails under writes, and later comes back. The Sentinels and the clients do all the rest. */
export const scenario: Scenario<keyof typeof knobs> = {
  variants: ["master-crash", "split-brain", "min-replicas", "no-quorum"],
  defaultVariant: "master-crash",
  knobs,
  readableKnobs: {},
  panels: ["sentinel", "topology", "views", "log"],
  listings: { default: ["findMaster"] },
  results: ["failovers", "failoverMs", "twoMastersMs", "failedWrites", "lostWrites"],
  speed: SECOND,
  duration: ({ outage }) => FAULT_AT + outage * SECOND + AFTERMATH,

  start({ sim, knobs, variant, recorder }) {
    const { scheduler, network } = sim;
    const { master, replicas, sentinels } = startSentinelGroup(sim, {
      sentinels: knobs.sentinels,
      quorum: knobs.quorum,
      downAfterMs: knobs.downAfter,
      config: {
        save: [],
        appendonly: true,
        appendfsync: "always",
        "min-replicas-to-write": Number(variant === "min-replicas"),
        "min-replicas-max-lag": knobs.maxLag,
      },
    });
    replicas[0].server.config["replica-priority"] = knobs.priority;

    const names = sentinels.map(({ name }) => name);
    const minority = names.slice(0, Math.floor((names.length - 1) / 2));
    const killed = variant === "no-quorum" ? names.slice(minority.length) : [];
    const faults: Fault[] = ["split-brain", "min-replicas"].includes(variant)
      ? [{ kind: "partition", a: [master.name, ...minority, APPS[0]] }]
      : [master.name, ...killed].map((node) => ({ kind: "power", node }));

    /** One replica misses the master's last writes, so that there is something to choose by. */
    function* strike(): Actor {
      yield sleep(scheduler, FAULT_AT - knobs.stall * MILLISECOND);
      applyFault(sim, { kind: "partition", a: [master.name], b: [replicas[0].name] });
      const id = network.standing.at(-1)?.id;
      yield sleep(scheduler, knobs.stall * MILLISECOND);
      for (const fault of faults) applyFault(sim, fault);
      applyFault(sim, { kind: "heal", id });
      yield sleep(scheduler, knobs.outage * SECOND);
      recover(sim);
    }

    const ledger = new WriteLedger(sim);
    const clients = APPS.map((app) => {
      const route = { ...SAME_RACK, from: network.place(app) };
      return new SentinelClient(app, sentinels, { ...CONNECTIONS, route });
    });
    const log = new RoleLog(sim, clients);

    function* work(client: SentinelClient): Actor {
      const random = sim.random.stream(client.name);
      yield sleep(scheduler, OPEN_AT);
      yield* keepWriting(scheduler, recorder, ledger, {
        pause: () => ((0.5 + random.fraction()) * APPS.length * SECOND) / knobs.writes,
        send: (argv) => client.write(argv),
      });
    }

    spawn(strike());
    for (const client of clients) spawn(work(client));

    return {
      redis: sentinels[0],
      exhibits: [ledger, log],
      metrics: () => ({
        failovers: log.promotions.size,
        failoverMs: Math.max(0, ([...log.promotions.values()].at(0) ?? 0) - FAULT_AT) / MILLISECOND,
        twoMastersMs: log.rivalTime / MILLISECOND,
        failedWrites: ledger.total.failed,
        lostWrites: ledger.lostWrites,
      }),
      moments: {
        sdown: someSentinelSays("+sdown"),
        odown: someSentinelSays("+odown"),
        elected: someSentinelSays("+elected-leader"),
        promoted: someSentinelSays("+promoted-slave", "slave"),
        notified: () => clients.some(({ heard }) => heard.notice),
        demoted: () => master.server.replication.master !== undefined,
      },
    };
  },
};
