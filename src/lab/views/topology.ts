import {
  emptyTally,
  LEDGER_BIN,
  type Tally,
  type Verdict,
  WriteLedger,
} from "../../actors/writes/write-ledger";
import { displayBytes } from "../../common/display";
import { type Nanos, SECOND } from "../../common/time";
import { type Fault, type PathFault, remedies } from "../../sim/network/faults";
import type { SimulatedNetwork } from "../../sim/network/network";
import type { Purpose } from "../../sim/network/path";
import { findExhibit, type ViewSource } from "./source";
import { describeMachines, type Machine } from "./topology-machines";
import {
  type Dot,
  type Envelope,
  findDots,
  findTalks,
  type Letter,
  openLetter,
} from "./topology-messages";
import { gatherNews, type News } from "./topology-news";

const BARS = 100;
/** What the ledger shows of a run that has no end. */
const ENDLESS_WINDOW = 60 * SECOND;
/** Among more nodes than this, a line for each pair would only grey the picture. */
const LARGEST_MESH = 10;

export interface TopologyParams {
  /** The virtual time that a dot takes to cross a link, at the least. */
  readonly travel: Nanos;
  /** What the learner has opened, and on which side. */
  readonly side?: number;
  readonly machine?: string;
  readonly message?: number;
}

/** The open connections of one protocol between two machines. */
export interface Tie {
  readonly from: string;
  readonly to: string;
  readonly purpose: Purpose;
}

/** Writes in a row that one node acknowledged, and that have met the same fate. */
export interface Casualties {
  readonly verdict: Verdict;
  readonly node: string;
  readonly firstKey: string;
  readonly from: Nanos;
  lastKey: string;
  until: Nanos;
  count: number;
}

export interface LedgerView {
  readonly total: Tally;
  readonly start: Nanos;
  readonly barTime: Nanos;
  readonly bars: readonly Tally[];
  /** The most writes in one bar. */
  readonly tallest: number;
  readonly casualties: readonly Casualties[];
}

export interface TopologyView extends Pick<SimulatedNetwork, "standing" | "history"> {
  readonly now: Nanos;
  readonly clustered: boolean;
  readonly machines: readonly Machine[];
  readonly ties: readonly Tie[];
  readonly dots: readonly Dot[];
  /** Sent, and waiting for a way through. */
  readonly stalledBytes: number;
  readonly terrain: readonly PathFault[];
  readonly remedies: readonly Fault[];
  readonly news: readonly News[];
  readonly ledger?: LedgerView;
  readonly talks?: readonly Envelope[];
  readonly letter?: Letter;
}

export function topologyView(source: ViewSource, params: TopologyParams): TopologyView {
  const { network, now } = source;
  const { machine, message } = params.side === source.side ? params : ({} as TopologyParams);
  const ledger = findExhibit(source, WriteLedger);
  return {
    now,
    clustered: network.nodes.some(({ server }) => server.mode?.name === "cluster"),
    machines: describeMachines(network),
    ...findTies(network),
    dots: findDots(network, now, params.travel),
    standing: network.standing.filter(({ fault }) => !fault.terrain),
    terrain: network.standing.flatMap(({ fault }) => (fault.terrain ? fault : [])),
    history: network.history,
    remedies: remedies(network.sim),
    news: gatherNews(network),
    ledger: ledger && viewLedger(ledger, source),
    talks: machine === undefined ? undefined : findTalks(network, machine),
    letter: message === undefined ? undefined : openLetter(network, message),
  };
}

function findTies({ circuits, nodes }: SimulatedNetwork): { ties: Tie[]; stalledBytes: number } {
  const ties = new Map<string, Tie>();
  let stalledBytes = 0;
  for (const { caller, callee, purpose, established, wires } of circuits) {
    for (const wire of wires) if (wire.stalledAt !== undefined) stalledBytes += wire.bytesInFlight;
    const drawn =
      purpose === "client" || (purpose !== "replication" && nodes.length <= LARGEST_MESH);
    if (!drawn || !established || caller === callee) continue;
    const [from, to] = [caller.name, callee.name].sort();
    ties.set(`${from} ${to} ${purpose}`, { from, to, purpose });
  }
  return { ties: [...ties.values()], stalledBytes };
}

function viewLedger(ledger: WriteLedger, { now, duration }: ViewSource): LedgerView {
  const span = duration < Infinity ? duration : ENDLESS_WINDOW;
  const binsPerBar = Math.ceil(span / LEDGER_BIN / BARS);
  const barTime = binsPerBar * LEDGER_BIN;
  const count = Math.ceil(span / barTime);
  const first = Math.max(0, Math.ceil(now / barTime) - count);
  const bars = Array.from({ length: count }, emptyTally);
  for (const [index, bin] of ledger.bins) {
    const at = Math.floor(index / binsPerBar) - first;
    if (at < 0 || at >= count) continue;
    for (const outcome of Object.keys(bin) as (keyof Tally)[]) bars[at][outcome] += bin[outcome];
  }
  const casualties = new Map<string, Casualties>();
  for (const { verdict, node, key, at } of ledger.troubled) {
    if (verdict === "unreachable") continue;
    const known = casualties.get(verdict + node.name);
    if (known) [known.lastKey, known.until, known.count] = [key, at, known.count + 1];
    else {
      const span = { firstKey: key, lastKey: key, from: at, until: at };
      casualties.set(verdict + node.name, { verdict, node: node.name, count: 1, ...span });
    }
  }
  return {
    total: { ...ledger.total },
    start: first * barTime,
    barTime,
    bars,
    tallest: Math.max(...bars.map((bar) => Object.values(bar).reduce((sum, each) => sum + each))),
    casualties: Array.from(casualties.values(), (each) => ({
      ...each,
      firstKey: displayBytes(each.firstKey, false),
      lastKey: displayBytes(each.lastKey, false),
    })),
  };
}
