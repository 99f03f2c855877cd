import type { ConnectionState, PooledConnection } from "../../actors/app/pooled-connection";
import type { TrafficWindow } from "../../actors/app/traffic-log";
import { Fleet } from "../../actors/pool/fleet";
import { MILLISECOND, type Nanos, SECOND } from "../../common/time";
import { findExhibit, type ViewSource } from "./source";
import { type Crowd, crowdsOf } from "./traffic";

/** Figures are read over this many windows, so that they hold still for long enough. */
const WINDOWS_READ = 4;
const SLOW_STEP = MILLISECOND;
const LONGEST_COMMAND = 24;

export interface PoolPoint {
  readonly end: Nanos;
  /** These three are per second. */
  readonly arrived: number;
  readonly served: number;
  readonly failed: number;
  readonly waiting: number;
  readonly busy: number;
  readonly clients: number;
  readonly size: number;
}

export interface NodePicture {
  readonly maxTotal: number;
  readonly waiting: number;
  readonly states: readonly ConnectionState[];
  /** Where each connection's command is: 0 at the node, 1 at the server, and 2 back again. */
  readonly progress: readonly number[];
}

export interface PoolView {
  readonly window: Nanos;
  readonly points: readonly PoolPoint[];
  readonly nodes: readonly NodePicture[];
  /** On each node. */
  readonly threads: number;
  /** Of late. Counts are per second. */
  readonly recent: Readonly<Record<"served" | "failed" | "reopened", number>> & {
    /** The mean time until a request had a connection. */
    readonly wait: Nanos;
  };
  /** Little's law: connections in use = requests a second × the time for which each holds one. */
  readonly law: { readonly rate: number; readonly hold: Nanos; readonly needed: number };
  readonly server: {
    readonly running: boolean;
    readonly clients: number;
    readonly maxclients: number;
    readonly refused: number;
    readonly slowCommand?: string;
  };
  readonly crowds: readonly Crowd[];
}

export function poolView(source: ViewSource): PoolView | undefined {
  const fleet = findExhibit(source, Fleet);
  if (!fleet) return undefined;
  const { server, knobs } = source;
  const { log, nodes, plan } = fleet;
  const latest = log.windows.slice(-WINDOWS_READ);
  const total = (name: string): number =>
    latest.reduce((sum, { counts }) => sum + (counts[name] ?? 0), 0);
  const perSecond = (name: string): number =>
    (total(name) * SECOND) / (log.width * (latest.length || 1));
  const { held = 0, served = 1 } = latest.at(-1)?.counts ?? {};
  const hold = Math.max(2 * plan.route.delay, held / served, heldSoFar(fleet, source.now));
  return {
    window: log.width,
    points: log.windows.map((window) => pointOf(window, SECOND / log.width)),
    nodes: nodes.map(({ pool }) => ({
      maxTotal: pool.permits.size,
      waiting: pool.permits.waiting,
      states: pool.slots.map(stateOf),
      progress: pool.slots.map(({ client }) => client.progress),
    })),
    threads: knobs.threads,
    recent: {
      served: perSecond("served"),
      failed: perSecond("failed"),
      reopened: (reopenedIn(latest) * SECOND) / (log.width * (WINDOWS_READ - 1)),
      wait: total("waited") / (total("served") || 1),
    },
    law: { rate: knobs.rate, hold, needed: (knobs.rate * hold) / SECOND },
    server: {
      running: server.running,
      clients: fleet.clients,
      maxclients: server.config.maxclients,
      refused: server.stats.rejectedConnections,
      slowCommand: slowCommandOf(source),
    },
    crowds: crowdsOf(fleet.errands),
  };
}

function stateOf({ state, broken }: PooledConnection): ConnectionState {
  return broken ? "closed" : state;
}

function pointOf({ end, counts, levels }: TrafficWindow, perSecond: number): PoolPoint {
  const { arrived = 0, served = 0, failed = 0 } = counts;
  const { waiting = 0, busy = 0, clients = 0, size = 0 } = levels;
  return {
    ...{ arrived: arrived * perSecond, served: served * perSecond, failed: failed * perSecond },
    ...{ end, waiting, busy, clients, size },
  };
}

/** Connections opened beyond what the pools can hold at once have replaced closed ones. */
function reopenedIn(windows: readonly TrafficWindow[]): number {
  const { opened = 0, size = 0 } = windows.at(-1)?.levels ?? {};
  return Math.max(0, opened - Math.max(size, windows.at(0)?.levels.opened ?? 0));
}

/** While the server is stuck nothing comes back to be measured, so the loans under way speak. */
function heldSoFar({ errands }: Fleet, now: Nanos): Nanos {
  const ages = [...errands].flatMap(({ sentAt }) => (sentAt === undefined ? [] : now - sentAt));
  return ages.reduce((sum, age) => sum + age / ages.length, 0);
}

function slowCommandOf({ iterations, now }: ViewSource): string | undefined {
  for (const { step, start, end } of iterations.at(-1) ?? []) {
    if (step.name !== "execute" || end <= now || end - start < SLOW_STEP) continue;
    return step.argv.slice(0, 3).join(" ").slice(0, LONGEST_COMMAND);
  }
  return undefined;
}
