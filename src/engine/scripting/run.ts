import type { Bytes } from "../../common/bytes";
import { MILLISECOND, type Nanos } from "../../common/time";
import { CommandError } from "../commands/errors";
import type { Client } from "../server/client";
import { Target } from "../server/propagation";
import { MASTER_DOWN, NO_REPLICAS } from "../server/refusals";
import { Work } from "../work";
import { needsMemory, type ScriptFlags } from "./flags";

export type ScriptKind = "eval" | "function";

export interface RunOptions {
  readonly kind: ScriptKind;
  /** The SHA-1 of a script, or the name of a function. */
  readonly name: Bytes;
  /** Undefined for a script with no `#!` line, which is checked command by command instead. */
  readonly flags: ScriptFlags | undefined;
  /** Called by one of the _RO commands. */
  readonly readOnly: boolean;
}

/** Where the clock stands still, a script's age is told from its work. */
const NANOS_PER_INSTRUCTION = 3;

/** One run of a script or function. Making it throws if it may not start. Redis: scriptRunCtx, script.c. */
export class ScriptRun {
  readonly kind: ScriptKind;
  readonly name: Bytes;
  readonly flags: ScriptFlags | undefined;
  readonly readOnly: boolean;
  /** Memory was short when the script began. It is not looked at again, lest the script stop halfway. */
  readonly lacksMemory: boolean;
  /** The keyspace's clock, which stands still for the whole script. */
  readonly nowMs: number;
  /** KEYS, which is what CLIENT TRACKING goes by. */
  keys: readonly Bytes[] = [];
  /** After its first write a script cannot be killed: Redis has no rollback. */
  wrote = false;
  /** Past `busy-reply-threshold`, so other clients are answered with -BUSY. */
  busy = false;
  killed = false;
  /** Where its writes go. redis.set_repl can narrow it. */
  targets: number = Target.All;
  /** Of the writes that wait to be propagated. */
  heldBytes = 0;
  private instructions = 0;
  private readonly startedAt: Nanos;

  constructor(
    readonly caller: Client,
    { kind, name, flags, readOnly }: RunOptions,
  ) {
    const { memory, nowMs, config } = caller.server;
    this.kind = kind;
    this.name = name;
    this.flags = flags;
    this.readOnly = readOnly || flags?.has("no-writes") === true;
    this.lacksMemory = config.maxmemory > 0 && memory.outOfMemory && !flags?.has("allow-oom");
    this.nowMs = nowMs;
    this.startedAt = this.readClock();
    const refusal = this.findRefusal(flags, readOnly);
    if (refusal) throw new CommandError(refusal);
  }

  get elapsed(): Nanos {
    return this.readClock() - this.startedAt || this.instructions * NANOS_PER_INSTRUCTION;
  }

  get elapsedMs(): number {
    return Math.floor(this.elapsed / MILLISECOND);
  }

  charge(instructions: number): void {
    this.instructions += instructions;
    this.caller.server.environment.meter.charge(Work.LuaInstruction, instructions);
  }

  private readClock(): Nanos {
    const { host } = this.caller.server;
    return (host.stopwatch ?? host.clock).nanos();
  }

  /** Redis: scriptPrepareForRun. */
  private findRefusal(flags: ScriptFlags | undefined, readOnly: boolean): string | undefined {
    const { config, persistence, replication } = this.caller.server;
    if (!flags) return replication.refusesStaleReads ? MASTER_DOWN : undefined;
    if (flags.has("no-cluster") && config["cluster-enabled"]) {
      return "ERR Can not run script on cluster, 'no-cluster' flag is set.";
    }
    if (replication.refusesStaleReads && !flags.has("allow-stale")) {
      return "MASTERDOWN Link with MASTER is down, replica-serve-stale-data is set to 'no' and 'allow-stale' flag is not set on the script.";
    }
    if (flags.has("no-writes")) return undefined;
    if (replication.isReadOnly && !this.caller.mustBeObeyed) {
      return "READONLY Can not run script with write flag on readonly replica";
    }
    const { writeRefusal } = persistence;
    if (writeRefusal) return writeRefusal;
    if (readOnly) return "ERR Can not execute a script with write flag using *_ro command.";
    if (replication.lacksReplicas) return NO_REPLICAS;
    return this.lacksMemory && needsMemory(flags)
      ? "OOM allow-oom flag is not set on the script, can not run it when used memory > 'maxmemory'"
      : undefined;
  }
}
