import { type Actor, sleep, spawn } from "../actors/actor";
import type { Phase } from "../actors/replication/family";
import { LagLog } from "../actors/replication/lag-log";
import { promote, tell } from "../actors/replication/operator";
import { openOrderDesk } from "../actors/replication/order-desk";
import { WriteLedger } from "../actors/writes/write-ledger";
import { MILLISECOND, type Nanos, SECOND } from "../common/time";
import { applyFault } from "../sim/network/faults";
import { startNodes } from "../sim/network/group";
import { dial, switches, toggle } from "./knobs";
import type { Scenario } from "./scenario";

const KB = 1024;
const DURATION = 20 * SECOND;
const OUTAGE_AT = 6 * SECOND;
const ITEM_BYTES = 100;

const options = { wait: toggle(), viaDisk: { ...toggle(), live: false } };

const knobs = {
  backlog: dial(128 * KB, [16 * KB, 64 * KB, 128 * KB, 256 * KB, KB * KB], {
    unit: "bytes",
    live: false,
  }),
  writes: dial(20, [5, 10, 20, 50, 100], { unit: "perSecond" }),
  replicas: dial(1, [1, 2, 3], { live: false }),
  shortOutage: dial(2, [1, 2, 3, 4], {
    unit: "seconds",
    live: false,
    onlyIn: ["short-outage", "new-id"],
  }),
  longOutage: dial(6, [5, 6, 8, 10], { unit: "seconds", live: false, onlyIn: ["long-outage"] }),
  valueSize: dial(1500, [100, 500, 1500, 3000], { unit: "bytes" }),
  keys: dial(3000, [0, 1000, 3000, 10_000], { live: false }),
  delay: dial(50, [1, 10, 50, 200], { unit: "milliseconds", live: false }),
  bandwidth: dial(200 * KB, [50 * KB, 200 * KB, KB * KB], { unit: "bytes", live: false }),
  ...options,
};

/** A replica joins a busy master, loses it for a while, and comes back. */
export const scenario: Scenario<keyof typeof knobs> = {
  variants: ["short-outage", "long-outage", "new-id"],
  defaultVariant: "short-outage",
  knobs,
  readableKnobs: {},
  panels: ["replication", "topology", "log", "keys"],
  listings: { default: ["placeOrder"] },
  results: ["partialSyncs", "fullSyncs", "snapshotBytes", "staleMs", "meanLatencyMs", "lostWrites"],
  speed: SECOND,
  duration: () => DURATION,

  start(stage) {
    const { sim, knobs, variant, recorder } = stage;
    const { scheduler, network } = sim;
    const use = switches(options, stage);
    const names = ["m1", "r1", "r2", "r3"].slice(0, 1 + knobs.replicas);
    const restarts = variant === "new-id";
    const nodes = startNodes(sim, names, (_, index) => ({
      config: {
        save: [],
        replicaof: index === 0 ? [] : [network.node(names[0]).ip, "6379"],
        appendonly: restarts && index === 0,
        "enable-debug-command": "yes",
        "repl-backlog-size": knobs.backlog,
        "repl-diskless-sync": !use.viaDisk,
        "repl-diskless-sync-delay": 0,
      },
    }));
    const [master] = nodes;
    master.preload(knobs.keys, (n) => `item:${n}`, sim.random.stream("item").hex(ITEM_BYTES));
    if (restarts) spawn(tell(master, "BGREWRITEAOF"));
    for (const [at, name] of names.slice(0, -1).entries()) {
      const between = { a: [name], b: names.slice(at + 1), terrain: true };
      applyFault(sim, { kind: "delay", ...between, delay: knobs.delay * MILLISECOND });
      applyFault(sim, { kind: "bandwidth", ...between, bytesPerSecond: knobs.bandwidth });
    }

    const log = new LagLog(master, DURATION);
    const ledger = new WriteLedger(sim);
    const onAnswer = (sentAt: Nanos): void => recorder.record(sentAt, scheduler.now);
    openOrderDesk({ nodes, ledger, use, knobs, onAnswer });
    spawn(log.watch());

    /** The reset tells both ends at once. Without it they would wait out `repl-timeout`. */
    function* cutOffReplica(seconds: number): Actor {
      const name = log.family.members.at(0)?.node.name ?? names[1];
      const sides = { a: [name], b: names.filter((other) => other !== name) };
      applyFault(sim, { kind: "reset", ...sides });
      applyFault(sim, { kind: "partition", ...sides });
      const id = network.standing.at(-1)?.id;
      yield sleep(scheduler, seconds * SECOND);
      applyFault(sim, { kind: "heal", id });
    }

    function* restartMaster(): Actor {
      applyFault(sim, { kind: "kill", node: master.name });
      yield sleep(scheduler, knobs.shortOutage * SECOND);
      applyFault(sim, { kind: "restart", node: master.name });
    }

    const outage = variant === "long-outage" ? knobs.longOutage : knobs.shortOutage;
    scheduler.at(OUTAGE_AT, () => spawn(restarts ? restartMaster() : cutOffReplica(outage)));

    const isIn = (phase: Phase): boolean => log.samples.at(-1)?.phase === phase;
    return {
      redis: master,
      exhibits: [log, ledger],
      cues: ["cut", "promote", "failover"],
      onCue(cue): void {
        const { master: current, members } = log.family;
        const heir = members.at(0)?.node;
        if (!heir) return;
        if (cue === "cut") spawn(cutOffReplica(outage));
        else if (cue === "promote") spawn(promote(heir));
        else spawn(tell(current, "FAILOVER"));
      },
      metrics: () => ({
        partialSyncs: log.count("partialSyncs"),
        fullSyncs: log.count("fullSyncs"),
        snapshotBytes: log.snapshotBytes,
        staleMs: log.staleTime / MILLISECOND,
        maxLagBytes: log.mostBehind,
        lostWrites: ledger.lostWrites,
      }),
      moments: {
        snapshot: () => isIn("snapshot"),
        "in-step": () => isIn("streaming"),
        "link-lost": () => log.staleTime > 0,
        "no-way-back": () => log.staleTime > 0 && isIn("stranded"),
        "partial-sync": () => log.count("partialSyncs") > 0,
        "full-sync-again": () => log.count("fullSyncs") > knobs.replicas,
      },
    };
  },
};
