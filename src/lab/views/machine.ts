import type { Curve } from "../../actors/latency-recorder";
import { Visitors } from "../../actors/machine/visitors";
import { MILLISECOND, type Nanos, SECOND } from "../../common/time";
import { footprintOf } from "../../sim/machine/footprint";
import { type Death, Machine, SWAP_IN } from "../../sim/machine/machine";
import {
  forkAllowance,
  type MachineSpec,
  RESERVED_FILES,
  ROOMY_MACHINE,
  SYSTEM_BYTES,
} from "../../sim/machine/spec";
import { FootprintHistory, type FootprintSample, SAMPLES_KEPT } from "../observers/footprint";
import { findExhibit, observerOf, type ViewSource } from "./source";

const COMPLAINT_LASTS = 200 * MILLISECOND;
const DEATH_LASTS = SECOND;
const LOG_PREFIX = /^.*?\d [#*] /;

/** What is most worth saying about the machine, worst first. */
export type Condition =
  | Death["cause"]
  | "down"
  | "forkRefused"
  | "clientsFull"
  | "forked"
  | "outgrown"
  | "swapping"
  | "caching"
  | "capped"
  | "saved"
  | "calm";

/** A line that an operator would find, and where. */
export interface Evidence {
  readonly source: "dmesg" | "log" | "client" | "info";
  readonly text: string;
}

export interface MachineView {
  readonly spec: MachineSpec;
  /** False for the roomy machine, which only watches. */
  readonly enforced: boolean;
  readonly condition: Condition;
  readonly system: number;
  /** Redis's own memory, `swapped` included. */
  readonly own: number;
  readonly swapped: number;
  readonly copied: number;
  readonly cache: number;
  readonly maxmemory: number;
  /** Undefined if there is no limit. */
  readonly forkAllowance: number | undefined;
  readonly lastFork: { readonly pause: Nanos; readonly copied: number } | undefined;
  readonly majorFaults: number;
  readonly faultTime: Nanos;
  readonly files: {
    readonly reserved: number;
    readonly clients: number;
    readonly maxclients: number;
    readonly refused: number;
  };
  readonly evidence: readonly Evidence[];
  readonly samples: readonly FootprintSample[];
  readonly span: readonly [Nanos, Nanos];
  readonly death: Nanos | undefined;
  readonly curve: Curve;
}

export function machineView(source: ViewSource): MachineView {
  const { server, now } = source;
  const machine = findExhibit(source, Machine);
  const { ram, swap, swappiness, overcommit, newKernel, openFiles } =
    machine?.spec ?? ROOMY_MACHINE;
  const spec = { ram, swap, swappiness, overcommit, newKernel, openFiles };
  const { own, copied } = footprintOf(server);
  const allowance = forkAllowance(spec, SYSTEM_BYTES + own);
  const { samples, gap } = observerOf(source, FootprintHistory);
  const width = gap * SAMPLES_KEPT;
  const end = Math.max(width, samples.at(-1)?.time ?? now);
  const condition = diagnose(source, machine);
  const { config, stats, persistence } = server;
  const lastFork = { pause: stats.latestFork, copied: persistence.snapshots.lastCopiedBytes };
  return {
    ...{ spec, condition, own, copied },
    enforced: machine !== undefined,
    system: SYSTEM_BYTES,
    swapped: machine?.swappedBytes ?? 0,
    cache: machine?.cacheBytes ?? 0,
    maxmemory: config.maxmemory,
    forkAllowance: allowance === Infinity ? undefined : allowance,
    lastFork: stats.forks > 0 ? lastFork : undefined,
    majorFaults: machine?.majorFaults ?? 0,
    faultTime: SWAP_IN,
    files: {
      reserved: RESERVED_FILES,
      clients: server.clients.size,
      maxclients: config.maxclients,
      refused: stats.rejectedConnections,
    },
    evidence: gatherEvidence(source, machine, condition),
    samples: withDowntime(samples, machine?.lastDeath),
    span: [end - width, end],
    death: machine?.lastDeath?.time,
    curve: machine ? source.curve : [],
  };
}

/** A dead process takes no steps, so nothing is sampled while it holds no memory. */
function withDowntime(
  samples: readonly FootprintSample[],
  death: Death | undefined,
): FootprintSample[] {
  const back = death ? samples.findIndex(({ time }) => time > death.time) : -1;
  if (back < 1) return [...samples];
  const down = [samples[back - 1], samples[back]].map(({ time }) => ({
    time,
    own: 0,
    copied: 0,
    swapped: 0,
  }));
  return [...samples.slice(0, back), ...down, ...samples.slice(back)];
}

function diagnose({ server, now }: ViewSource, machine: Machine | undefined): Condition {
  const { clients, config, persistence, running, stats } = server;
  const { own, copied } = footprintOf(server);
  const death = machine?.lastDeath;
  if (death && now - death.time < DEATH_LASTS) return death.cause;
  if (!running) return "down";
  if (machine?.refusedForks && persistence.snapshots.failed && !persistence.fork) {
    return "forkRefused";
  }
  if (clients.size >= config.maxclients) return "clientsFull";
  if (persistence.fork?.child.state === "running") return "forked";
  if (machine && SYSTEM_BYTES + own + copied > machine.spec.ram) return "outgrown";
  if (machine?.swappedBytes) return "swapping";
  if (machine?.cacheBytes) return "caching";
  if (stats.evictedKeys > 0 && config.maxmemory > 0) return "capped";
  return stats.forks > 0 && persistence.snapshots.lastSeconds >= 0 ? "saved" : "calm";
}

function gatherEvidence(
  source: ViewSource,
  machine: Machine | undefined,
  condition: Condition,
): Evidence[] {
  const { server, log, now } = source;
  const logged = (pattern: RegExp): Evidence[] =>
    log
      .filter((line) => pattern.test(line))
      .slice(-1)
      .map((line) => ({ source: "log", text: line.replace(LOG_PREFIX, "") }));
  const { complaint } = findExhibit(source, Visitors) ?? {};
  const isFresh = complaint !== undefined && now - complaint.time < COMPLAINT_LASTS;
  const told: Evidence[] =
    isFresh && complaint.error ? [{ source: "client", text: complaint.error }] : [];
  switch (condition) {
    case "oomKiller":
      return [{ source: "dmesg", text: machine?.lastDeath?.line ?? "" }];
    case "allocation":
      return logged(/Out Of Memory/);
    case "forkRefused":
      return [...logged(/ fork: /), ...told];
    case "clientsFull":
      return [...logged(/has been reduced/), ...told];
    case "forked":
    case "saved":
      return logged(/Background/);
    default: {
      const used = server.memory.usedBytes;
      const rss = footprintOf(server).own - (machine?.swappedBytes ?? 0);
      const ratio = (rss / used).toFixed(2);
      const text = `used_memory:${used}  used_memory_rss:${rss}  mem_fragmentation_ratio:${ratio}`;
      return server.running ? [{ source: "info", text }, ...told] : [];
    }
  }
}
