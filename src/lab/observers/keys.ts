import type { Bytes } from "../../common/bytes";
import type { Nanos } from "../../common/time";
import {
  compareMembers,
  compareSequences,
  type Difference,
  snapshot,
} from "../../engine/inspect/value-difference";
import type { Element, Encoding, Value } from "../../engine/keyspace/value";
import type { KeyEvent, StepEvent, TraceEvent } from "../../engine/trace";
import type { Observed, Observer } from "./observer";

const CHANGES_KEPT = 256;
/** A typed script can write a million keys, and their copies would outweigh the data. */
const COPIES_KEPT = 2048;
export const WORDS_KEPT = 64;

interface Shape {
  readonly encoding: Encoding;
  readonly length: number;
  /** Only after a typed command, so that a scenario's traffic copies nothing. */
  readonly elements: readonly Element[] | undefined;
}

/** What one step did to one key. */
export interface KeyChange {
  readonly time: Nanos;
  readonly db: number;
  readonly key: Bytes;
  /** As keyspace notifications name them, in order. */
  readonly events: string[];
  /** Shared by all the changes of a step. */
  readonly cause: Cause;
  readonly before: Omit<Shape, "elements"> | undefined;
  difference: Difference;
}

export interface Cause {
  readonly typed: boolean;
  /** The start of the command, if the step ran one. */
  argv?: readonly Bytes[];
  /** What the expiry cycle looked at, if the step was one. */
  sampled?: number;
  keys: number;
}

/** A typed command that added or dropped keys wholesale, as FLUSHALL does, with no event for each. */
export interface BulkChange {
  readonly command: Bytes;
  readonly before: number;
  readonly after: number;
}

/** The latest changes to keys, each with its cause and with what it did to the value. */
export class KeyHistory implements Observer {
  /** Oldest first. */
  changes: KeyChange[] = [];
  /** How many events there have been. */
  count = 0;
  typed: KeyChange | undefined = undefined;
  /** Set until a key next changes. */
  bulk: BulkChange | undefined = undefined;
  private cause: Cause | undefined = undefined;
  private keysBeforeCommand = 0;
  private shapes = new WeakMap<Value, Shape>();
  private olderShapes = new WeakMap<Value, Shape>();
  private copies = 0;

  constructor(private readonly observed: Observed) {}

  changesTo(db: number, key: Bytes): KeyChange[] {
    return this.changes.filter((change) => change.db === db && change.key === key);
  }

  onProbe(event: TraceEvent): void {
    if (event.kind === "key") this.addEvent(event);
  }

  private addEvent({ db, key, event }: KeyEvent): void {
    const { server, sim } = this.observed.redis;
    const client = server.currentClient;
    const cause = (this.cause ??= {
      typed: !!client && this.observed.isConsole(client.id),
      keys: 0,
    });
    const value = server.databases[db].values.peek(key)?.value;
    const before = value && (this.shapes.get(value) ?? this.olderShapes.get(value));
    let change = this.changes.at(-1);
    if (change?.cause !== cause || change.key !== key || change.db !== db) {
      const was = before && { encoding: before.encoding, length: before.length };
      change = { time: sim.scheduler.now, db, key, events: [], cause, before: was, difference: {} };
      cause.keys++;
      if (this.changes.push(change) >= 2 * CHANGES_KEPT) this.changes.splice(0, CHANGES_KEPT);
    }
    if (!change.events.includes(event)) change.events.push(event);
    this.count++;
    this.bulk = undefined;
    if (cause.typed) this.typed = change;
    const onlyDeadline = event === "expire" || event === "persist";
    if (!value || onlyDeadline || (value.type === "string" && !cause.typed)) return;
    if (cause.typed && ++this.copies % COPIES_KEPT === 0) {
      [this.olderShapes, this.shapes] = [this.shapes, new WeakMap()];
    }
    const after = this.remember(value, cause.typed && cause.keys <= WORDS_KEPT);
    change.difference = differenceOf(value, event, before, after);
  }

  /** A step is reported after the events that it caused. */
  onStep({ step }: StepEvent): void {
    const { cause } = this;
    this.cause = undefined;
    if (cause && step.name === "execute") cause.argv = step.argv.slice(0, WORDS_KEPT);
    if (cause && "sampled" in step) cause.sampled = step.sampled;
    const { name } = step;
    if ((name !== "read" && name !== "execute") || !this.observed.isConsole(step.client)) return;
    if (step.name === "read") this.rememberNamed(step.client, step.argv);
    const before = this.keysBeforeCommand;
    const after = this.observed.redis.server.keyCount;
    this.keysBeforeCommand = after;
    if (step.name === "read" || cause || after === before) return;
    this.bulk = { command: step.argv[0], before, after };
    this.changes = [];
    this.typed = undefined;
  }

  /** A value that was loaded, or written by a scenario, has no copy yet to compare with. */
  private rememberNamed(clientId: number, argv: readonly Bytes[] = []): void {
    const db = this.observed.redis.server.clients.get(clientId)?.db;
    for (const word of argv.slice(1, 3)) {
      const value = db?.values.peek(word)?.value;
      if (value) this.remember(value, true);
    }
  }

  private remember(value: Value, copy: boolean): Shape {
    const { encoding, length } = value;
    const shape = { encoding, length, elements: copy ? snapshot(value) : undefined };
    this.shapes.set(value, shape);
    return shape;
  }
}

function differenceOf(
  { type }: Value,
  event: string,
  before: Shape | undefined,
  after: Shape,
): Difference {
  const ordered = type === "string" || type === "list";
  const old = before ? before.elements : [];
  if (old && after.elements) {
    if (!ordered) return compareMembers(old, after.elements);
    const { span, removed } = compareSequences(old, after.elements, event === "lpush");
    return type === "list" ? { span, removed } : { span };
  }
  if (!before) return ordered ? { span: [0, after.length] } : {};
  if (event === "lpush") return { span: [0, after.length - before.length] };
  return event === "rpush" || event === "append" ? { span: [before.length, after.length] } : {};
}
