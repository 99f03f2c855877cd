// A run of stream entries in one listpack. Each box below is one element of the listpack.
//
//   master entry   | live | deleted | field count | field ... | 0 |
//   same fields    | flags | ms delta | seq delta | value ... | elements |
//   other fields   | flags | ms delta | seq delta | field count | field | value ... | elements |
//
// Ids are stored as distances from the node's first, and field names once, so a typical entry costs
// little more than its values. The closing count of elements lets a reader walk backwards.
import { type Bytes, detach } from "../../common/bytes";
import type { Int64 } from "../../common/numbers";
import type { Meter } from "../work";
import { allocated } from "./allocation";
import { Listpack, NOWHERE, type Position } from "./listpack";
import { addUnsigned, difference, type StreamId } from "./stream-id";

export const DELETED = 1;
export const SAME_FIELDS = 2;
/** The flags and the two halves of the id. */
export const ENTRY_HEAD = 3;
/** The two counters and the field count. */
const MASTER_HEAD = 3;

export interface StreamEntry {
  readonly id: StreamId;
  /** Flat: field, value, field, value. */
  readonly fields: readonly Bytes[];
}

/** A position here is that of an entry's flags. Redis: streamAppendItem and streamIterator. */
export class StreamNode {
  live: number;
  deleted: number;
  private readonly masterFields: readonly Bytes[];
  /** From the field count to the first entry: the part of the master entry that never changes. */
  private readonly masterBytes: number;

  /** `pack` is trusted: see `isStreamNode`. `reserved` is room set aside for entries to come. */
  constructor(
    readonly masterId: StreamId,
    readonly pack: Listpack,
    private reserved = 0,
  ) {
    const countAt = this.skip(pack.first(), 2);
    const fieldCount = this.count(countAt);
    this.live = this.count(pack.first());
    this.deleted = this.count(pack.next(pack.first()));
    this.masterFields = pack.read(MASTER_HEAD, fieldCount).map(detach);
    const firstEntry = this.skip(countAt, fieldCount + 2);
    this.masterBytes = (firstEntry === NOWHERE ? pack.size - 1 : firstEntry) - countAt;
  }

  /** An empty node whose master entry is modelled on `entry`. */
  static startingWith({ id, fields }: StreamEntry, reserved: number, meter: Meter): StreamNode {
    const pack = new Listpack(meter);
    for (const count of [0, 0, fields.length / 2]) pack.append(count);
    for (let at = 0; at < fields.length; at += 2) pack.append(fields[at]);
    pack.append(0);
    return new StreamNode(id, pack, reserved);
  }

  get bytes(): number {
    return allocated(Math.max(this.pack.size, this.reserved));
  }

  shrinkToFit(): void {
    this.reserved = 0;
  }

  append({ id, fields }: StreamEntry): void {
    const { pack, masterId } = this;
    const same = this.hasMasterFields(fields);
    pack.replace(pack.first(), ++this.live);
    const lengthBefore = pack.length;
    pack.append(same ? SAME_FIELDS : 0);
    pack.append(difference(id.ms, masterId.ms));
    pack.append(difference(id.seq, masterId.seq));
    if (!same) pack.append(fields.length / 2);
    for (let at = same ? 1 : 0; at < fields.length; at += same ? 2 : 1) pack.append(fields[at]);
    pack.append(pack.length - lengthBefore);
  }

  /** Only sets flags: the bytes stay until the whole node goes. Earlier positions become invalid. */
  markDeleted(entries: readonly Position[]): void {
    const { pack } = this;
    for (const at of entries) pack.replace(at, this.count(at) | DELETED);
    const sizeBefore = pack.size;
    pack.replace(pack.first(), (this.live -= entries.length));
    if (pack.size < sizeBefore) this.shrinkToFit();
    pack.replace(pack.next(pack.first()), (this.deleted += entries.length));
  }

  first(): Position {
    return this.skip(this.pack.first(), 2) + this.masterBytes;
  }

  last(): Position {
    return this.entryClosedBy(this.pack.last());
  }

  next(at: Position): Position {
    const body = this.skip(at, ENTRY_HEAD);
    const same = this.count(at) & SAME_FIELDS;
    return this.skip(body, (same ? this.masterFields.length : 1 + 2 * this.count(body)) + 1);
  }

  previous(at: Position): Position {
    return this.entryClosedBy(this.pack.previous(at));
  }

  isDeleted(at: Position): boolean {
    return (this.count(at) & DELETED) !== 0;
  }

  idAt(at: Position): StreamId {
    const { pack, masterId } = this;
    const msAt = pack.next(at);
    return {
      ms: addUnsigned(masterId.ms, pack.content(msAt) as Int64),
      seq: addUnsigned(masterId.seq, pack.content(pack.next(msAt)) as Int64),
    };
  }

  fieldsAt(entry: Position): Bytes[] {
    const { pack } = this;
    const fields: Bytes[] = [];
    let at = this.skip(entry, ENTRY_HEAD - 1);
    if (this.count(entry) & SAME_FIELDS) {
      for (const field of this.masterFields) fields.push(field, pack.get((at = pack.next(at))));
    } else {
      at = pack.next(at);
      for (let left = 2 * this.count(at); left > 0; left--) {
        fields.push(pack.get((at = pack.next(at))));
      }
    }
    return fields;
  }

  copy(): StreamNode {
    return new StreamNode(this.masterId, this.pack.copy());
  }

  private hasMasterFields(fields: readonly Bytes[]): boolean {
    const { masterFields } = this;
    if (fields.length !== 2 * masterFields.length) return false;
    for (let i = 0; i < masterFields.length; i++) {
      if (masterFields[i] !== fields[2 * i]) return false;
    }
    return true;
  }

  /** The master entry closes with 0, which ends a backward walk. */
  private entryClosedBy(at: Position): Position {
    const elements = this.count(at);
    for (let left = elements; left > 0; left--) at = this.pack.previous(at);
    return elements === 0 ? NOWHERE : at;
  }

  private count(at: Position): number {
    return this.pack.content(at) as number;
  }

  private skip(at: Position, elements: number): Position {
    for (let left = elements; left > 0; left--) at = this.pack.next(at);
    return at;
  }
}
