import { type Bytes, detach } from "../../common/bytes";
import type { Int64 } from "../../common/numbers";
import { type Element, type Encoding, Value, type ValueType } from "../keyspace/value";
import { OBJECT_HEADER_BYTES } from "../structures/allocation";
import { ConsumerGroup, type Tally, UNKNOWN } from "../structures/stream-group";
import {
  compareIds,
  difference,
  formatId,
  increment,
  MIN_ID,
  type StreamId,
} from "../structures/stream-id";
import type { NodeLimits, StreamLog, Trim } from "../structures/stream-log";
import type { StreamEntry } from "../structures/stream-node";

const STREAM_STRUCT_BYTES = 80;

/**
 * A log of entries and the groups that read it. Unlike other collections it outlives its last
 * entry, because its ids must never be used again.
 *
 * To rebuild one from a file: `log.restoreNode` for each node, then the four fields below, then
 * `addGroup`, and each group's `addConsumer` and `assign`.
 */
export class StreamValue extends Value {
  /** The greatest id given out, whether or not its entry is still there. */
  lastId = MIN_ID;
  /** Of the first live entry; 0-0 when there is none. */
  firstId = MIN_ID;
  /** The greatest id that XDEL has removed. Trimming leaves no gap, so it does not count. */
  maxDeletedId = MIN_ID;
  entriesAdded: Int64 = 0;
  readonly groups = new Map<Bytes, ConsumerGroup>();
  private readonly groupTally: Tally = { bytes: 0 };

  constructor(readonly log: StreamLog) {
    super();
  }

  get type(): ValueType {
    return "stream";
  }

  get encoding(): Encoding {
    return "stream";
  }

  get length(): number {
    return this.log.length;
  }

  get bytes(): number {
    return OBJECT_HEADER_BYTES + STREAM_STRUCT_BYTES + this.log.bytes + this.groupTally.bytes;
  }

  get freeEffort(): number {
    let effort = this.log.nodes.nodeCount;
    for (const group of this.groups.values()) effort += 1 + group.pending.size;
    return effort;
  }

  /** The entry's id must be greater than `lastId`. */
  append(entry: StreamEntry, limits: NodeLimits): void {
    this.log.append(entry, limits);
    this.lastId = entry.id;
    this.entriesAdded = increment(this.entriesAdded);
    if (this.length === 1) this.firstId = entry.id;
  }

  delete(id: StreamId): boolean {
    if (!this.log.delete(id)) return false;
    if (compareIds(id, this.maxDeletedId) > 0) this.maxDeletedId = id;
    if (compareIds(id, this.firstId) === 0) this.findFirstId();
    return true;
  }

  trim(trim: Trim): number {
    const dropped = this.log.trim(trim);
    if (dropped > 0) this.findFirstId();
    return dropped;
  }

  /** The name must be new. */
  addGroup(name: Bytes, lastId: StreamId, entriesRead: Int64): ConsumerGroup {
    const group = new ConsumerGroup(detach(name), lastId, entriesRead, this.groupTally);
    this.groups.set(group.name, group);
    return group;
  }

  removeGroup(group: ConsumerGroup): void {
    this.groups.delete(group.name);
    this.groupTally.bytes -= group.bytes;
  }

  /** Moves a group's cursor on to the next live entry, which has this id. */
  advance(group: ConsumerGroup, id: StreamId): void {
    if (this.canCountFrom(group, id)) group.entriesRead = increment(group.entriesRead);
    else if (this.entriesAdded !== 0) group.entriesRead = this.entriesUpTo(id);
    group.lastId = id;
  }

  /** How many entries a group has yet to read, if counters alone can tell. */
  lag(group: ConsumerGroup): Int64 | undefined {
    if (this.entriesAdded === 0) return 0;
    const { lastId, entriesRead } = group;
    const read = this.canCountFrom(group, lastId) ? entriesRead : this.entriesUpTo(lastId);
    return read === UNKNOWN ? undefined : difference(this.entriesAdded, read);
  }

  /**
   * How many entries were ever added up to an id. Without a walk that is known only at the ends,
   * and UNKNOWN between them. Redis: streamEstimateDistanceFromFirstEverEntry.
   */
  entriesUpTo(id: StreamId): Int64 {
    const { entriesAdded, length } = this;
    if (entriesAdded === 0) return 0;
    const toLast = compareIds(id, this.lastId);
    if (toLast > 0) return UNKNOWN;
    if (toLast === 0 || length === 0) return entriesAdded;
    const toFirst = compareIds(id, this.firstId);
    if (toFirst > 0 || this.hasGapFrom(MIN_ID)) return UNKNOWN;
    return difference(entriesAdded, toFirst === 0 ? length - 1 : length);
  }

  copy(): StreamValue {
    const copy = new StreamValue(this.log.copy());
    copy.lastId = this.lastId;
    copy.firstId = this.firstId;
    copy.maxDeletedId = this.maxDeletedId;
    copy.entriesAdded = this.entriesAdded;
    for (const group of this.groups.values()) {
      group.copyInto(copy.addGroup(group.name, group.lastId, group.entriesRead));
    }
    return copy;
  }

  /** Each entry's id, with its fields and values as the detail. */
  elements(start: number, count: number): Element[] {
    return this.log
      .observe(start, count)
      .map(({ id, fields }) => ({ bytes: formatId(id), detail: fields.join(" ") }));
  }

  private canCountFrom(group: ConsumerGroup, id: StreamId): boolean {
    return group.entriesRead !== UNKNOWN && !this.hasGapFrom(id);
  }

  /** Whether XDEL may have left a hole at or after an id. Redis: streamRangeHasTombstones. */
  private hasGapFrom(id: StreamId): boolean {
    const gap = this.maxDeletedId;
    if (this.length === 0 || compareIds(gap, MIN_ID) === 0) return false;
    return compareIds(this.firstId, gap) <= 0 && compareIds(id, gap) <= 0;
  }

  private findFirstId(): void {
    this.firstId = this.log.edgeId(false) ?? MIN_ID;
  }
}
