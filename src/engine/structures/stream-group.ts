import { type Bytes, detach } from "../../common/bytes";
import type { Int64 } from "../../common/numbers";
import { RadixTree } from "./radix-tree";
import { encodeId, type StreamId } from "./stream-id";

/** For `entriesRead`, when deletions or an arbitrary starting id hide the true count. */
export const UNKNOWN = -1;

const GROUP_STRUCT_BYTES = 40;
const CONSUMER_STRUCT_BYTES = 24;
const PENDING_STRUCT_BYTES = 24;

/** An entry that was delivered and is not yet acknowledged. Redis: streamNACK. */
export interface Pending {
  readonly id: StreamId;
  readonly consumer: Consumer;
  /** In Unix milliseconds. */
  deliveryTime: number;
  deliveryCount: Int64;
}

export interface Consumer {
  readonly name: Bytes;
  /** In Unix milliseconds. */
  seenTime: number;
  /** Its share of the group's list. Changed only through the group. */
  readonly pending: RadixTree<Pending>;
}

/** Bytes that all of a stream's groups take, kept current so that asking is free. */
export interface Tally {
  bytes: number;
}

/**
 * A cursor that several consumers share, so that each entry goes to one of them. What is pending is
 * indexed twice: by id for XACK, and by consumer for one that restarts. Redis: streamCG.
 */
export class ConsumerGroup {
  /** By `encodeId`. */
  readonly pending = new RadixTree<Pending>();
  readonly consumers = new Map<Bytes, Consumer>();
  bytes = 0;

  constructor(
    readonly name: Bytes,
    /** The last id delivered. */
    public lastId: StreamId,
    public entriesRead: Int64,
    private readonly tally: Tally,
  ) {
    this.grow(GROUP_STRUCT_BYTES + this.pending.bytes);
  }

  /** The name must be new. */
  addConsumer(name: Bytes, seenTime: number): Consumer {
    const consumer = { name: detach(name), seenTime, pending: new RadixTree<Pending>() };
    this.consumers.set(consumer.name, consumer);
    this.grow(consumerBytes(consumer));
    return consumer;
  }

  /** What it had pending is forgotten, not handed on. */
  removeConsumer(consumer: Consumer): void {
    for (const { id } of consumer.pending.items()) this.acknowledge(id);
    this.consumers.delete(consumer.name);
    this.grow(-consumerBytes(consumer));
  }

  findPending(id: StreamId): Pending | undefined {
    return this.pending.get(encodeId(id));
  }

  /** Records a delivery, and takes the entry from any consumer that had it. */
  assign(pending: Pending): void {
    const key = encodeId(pending.id);
    const own = pending.consumer.pending;
    const earlier = this.pending.get(key);
    if (earlier) this.release(key, earlier);
    const before = this.pending.bytes + own.bytes;
    this.pending.set(key, pending);
    own.set(key, pending);
    this.grow(this.pending.bytes + own.bytes - before + PENDING_STRUCT_BYTES);
  }

  /** Says whether the entry was pending. */
  acknowledge(id: StreamId): boolean {
    const key = encodeId(id);
    const pending = this.pending.get(key);
    if (pending) this.release(key, pending);
    return pending !== undefined;
  }

  /** Gives `target`, a new group, consumers and pending entries like these. */
  copyInto(target: ConsumerGroup): void {
    for (const { name, seenTime, pending } of this.consumers.values()) {
      const consumer = target.addConsumer(name, seenTime);
      for (const entry of pending.items()) target.assign({ ...entry, consumer });
    }
  }

  private release(key: Bytes, { consumer }: Pending): void {
    const before = this.pending.bytes + consumer.pending.bytes;
    this.pending.delete(key);
    consumer.pending.delete(key);
    this.grow(this.pending.bytes + consumer.pending.bytes - before - PENDING_STRUCT_BYTES);
  }

  private grow(bytes: number): void {
    this.bytes += bytes;
    this.tally.bytes += bytes;
  }
}

/** The order in which Redis lists and saves groups and consumers. */
export function inNameOrder<Named>(named: ReadonlyMap<Bytes, Named>): Named[] {
  return [...named].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, item]) => item);
}

function consumerBytes({ name, pending }: Consumer): number {
  return CONSUMER_STRUCT_BYTES + name.length + pending.bytes;
}
