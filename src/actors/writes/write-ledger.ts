import type { Bytes } from "../../common/bytes";
import { MILLISECOND, type Nanos } from "../../common/time";
import type { Server } from "../../engine/server/server";
import type { RedisProcess } from "../../sim/process";
import { Timer } from "../../sim/scheduler";
import type { Simulation } from "../../sim/simulation";
import { Succession } from "./succession";

export const LEDGER_BIN = 200 * MILLISECOND;
const AUDIT_PERIOD = 50 * MILLISECOND;
/** Older writes keep their latest verdict, and their keys are used again. */
const REMEMBERED_WRITES = 20_000;
const REMEMBERED_BINS = 1500;

/**
 * `stranded`: only a master that has been replaced has it, and will drop it on rejoining.
 * `unreachable`: its master is down, and has no successor yet.
 */
export type Verdict = "kept" | "unreachable" | "stranded" | "lost";
/** `failed` writes were refused or never answered, so nothing was promised. */
export type Tally = Record<Verdict | "failed", number>;

export interface Entry {
  readonly key: Bytes;
  readonly value: Bytes;
  readonly at: Nanos;
  readonly node: RedisProcess;
  /** Where that node's line of writes stood. */
  readonly line: { readonly server: Server; readonly id: Bytes; readonly offset: number };
  verdict: Verdict;
}

/** Every write that a client was told had succeeded, held against what the masters really have. */
export class WriteLedger {
  readonly total = emptyTally();
  /** By the time of the answer, in units of `LEDGER_BIN`. */
  readonly bins = new Map<number, Tally>();
  /** Those that are not simply kept, oldest first. */
  readonly troubled = new Set<Entry>();
  private readonly entries = new Map<Bytes, Entry>();
  private readonly succession: Succession;
  private fresh: Entry[] = [];
  private orders = 0;
  private readonly timer = new Timer(() => {
    this.audit();
    this.sim.scheduler.set(this.timer, this.sim.scheduler.now + AUDIT_PERIOD);
  });

  constructor(private readonly sim: Simulation) {
    this.succession = new Succession(sim.network);
    sim.scheduler.set(this.timer, sim.scheduler.now);
  }

  get lostWrites(): number {
    return this.total.lost;
  }

  get acknowledgedWrites(): number {
    const { kept, unreachable, stranded, lost } = this.total;
    return kept + unreachable + stranded + lost;
  }

  /** A SET whose effect no other write can be mistaken for. */
  nextWrite(): readonly [command: "SET", key: Bytes, value: Bytes] {
    const order = this.orders++;
    return ["SET", `order:${order % REMEMBERED_WRITES}`, `${order}`];
  }

  /** `node` has answered OK to a SET in database 0. */
  acknowledge(node: RedisProcess, key: Bytes, value: Bytes): void {
    const { server } = node;
    const { id, offset } = server.replication.history;
    const at = this.sim.scheduler.now;
    const entry: Entry = { key, value, at, node, line: { server, id, offset }, verdict: "kept" };
    this.forget(key);
    if (this.entries.size >= REMEMBERED_WRITES) this.forget(this.entries.keys().next().value ?? "");
    this.entries.set(key, entry);
    this.fresh.push(entry);
    this.count(at, "kept", 1);
  }

  /** A write was refused, or its answer never came. */
  fail(): void {
    this.count(this.sim.scheduler.now, "failed", 1);
  }

  /** Only a change among the nodes can change an old verdict. */
  audit(): void {
    const due = this.succession.look() ? this.entries.values() : this.fresh;
    this.fresh = [];
    const { masters } = this.succession;
    const heirs = new Map<RedisProcess, RedisProcess | undefined>();
    for (const entry of due) {
      if (this.entries.get(entry.key) !== entry) continue;
      if (!heirs.has(entry.node)) heirs.set(entry.node, this.succession.heirOf(entry.node));
      this.judge(entry, heirs.get(entry.node), masters);
    }
  }

  private judge(entry: Entry, heir: RedisProcess | undefined, masters: RedisProcess[]): void {
    let verdict: Verdict = "kept";
    if (!heir || !holds(heir, entry)) {
      // A migration may have taken it to another family.
      const holder = masters.find((master) => holds(master, entry));
      if (holder) verdict = this.succession.heirOf(holder) === holder ? "kept" : "stranded";
      else if (!heir) verdict = "unreachable";
      else if (hasSeen(heir.server, entry)) this.forget(entry.key);
      else verdict = "lost";
    }
    if (verdict === entry.verdict) return;
    this.count(entry.at, entry.verdict, -1);
    this.count(entry.at, verdict, 1);
    entry.verdict = verdict;
    if (verdict === "kept") this.troubled.delete(entry);
    else this.troubled.add(entry);
  }

  private forget(key: Bytes): void {
    const entry = this.entries.get(key);
    if (entry) this.troubled.delete(entry);
    this.entries.delete(key);
  }

  private count(at: Nanos, outcome: keyof Tally, change: number): void {
    const index = Math.floor(at / LEDGER_BIN);
    const current = Math.floor(this.sim.scheduler.now / LEDGER_BIN);
    if (index === current && !this.bins.has(index)) {
      this.bins.set(index, emptyTally());
      if (this.bins.size > REMEMBERED_BINS) this.bins.delete(this.bins.keys().next().value ?? 0);
    }
    const bin = this.bins.get(index);
    if (bin) bin[outcome] += change;
    this.total[outcome] += change;
  }
}

export function emptyTally(): Tally {
  return { kept: 0, unreachable: 0, stranded: 0, lost: 0, failed: 0 };
}

function holds({ server }: RedisProcess, { key, value }: Entry): boolean {
  const held = server.databases[0].values.peek(key)?.value;
  return held?.type === "string" && held.elements(0, held.length)[0].bytes === value;
}

/** If a server ran the write and lacks it now, someone deleted or replaced it, which is no loss. */
function hasSeen(server: Server, { line }: Entry): boolean {
  const { id, offset, previousId, forkedAt } = server.replication.history;
  if (id === line.id) return server === line.server || offset >= line.offset;
  // The first replica makes a master take a new id, with no previous one.
  if (server === line.server && line.offset === 0 && forkedAt < 0) return true;
  return previousId === line.id && forkedAt > line.offset;
}
