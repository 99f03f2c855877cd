import { type Meter, Work } from "../work";
import { Listpack } from "./listpack";

const NODE_HEADER_BYTES = 40;
/** The size of a node under a fill of -1. Each step down to -5 doubles it. */
const SMALLEST_NODE_BYTES = 4096;
const LOWEST_FILL = -5;
/** A fill that counts entries still stops at this size. */
const SAFE_NODE_BYTES = 8192;
/** Redis's guesses at what an entry adds to its content, and at what a merge saves. */
const ENTRY_OVERHEAD = 8;
const MERGE_SAVING = 11;

export type End = "head" | "tail";

export class QuicklistNode {
  previous: QuicklistNode | undefined = undefined;
  next: QuicklistNode | undefined = undefined;
  /** What the chain's totals now count for this node. */
  countedEntries = 0;
  countedBytes = 0;

  constructor(readonly pack: Listpack) {}

  toward(end: End): QuicklistNode | undefined {
    return end === "head" ? this.previous : this.next;
  }
}

/** The doubly linked nodes of a quicklist, and the rules for how full they may get. */
export class NodeChain {
  head: QuicklistNode | undefined = undefined;
  tail: QuicklistNode | undefined = undefined;
  nodeCount = 0;
  /** Entries in all nodes. */
  length = 0;
  /** The memory of all nodes. */
  nodeBytes = 0;
  readonly maxNodeBytes: number;
  readonly maxNodeEntries: number;

  /** `fill` is `list-max-listpack-size` when the list was made: entries, or if negative a size. */
  constructor(
    protected readonly meter: Meter,
    readonly fill: number,
  ) {
    const bySize = fill < 0;
    const doublings = -Math.max(fill, LOWEST_FILL) - 1;
    this.maxNodeBytes = bySize ? SMALLEST_NODE_BYTES << doublings : SAFE_NODE_BYTES;
    this.maxNodeEntries = bySize ? Infinity : fill;
  }

  /** Redis: _quicklistNodeAllowInsert. */
  protected hasRoom({ pack }: QuicklistNode, valueLength: number): boolean {
    return this.fits(pack.size + valueLength + ENTRY_OVERHEAD, pack.length + 1);
  }

  /** Links a node on one side of `beside`, which is absent only in an empty chain. */
  protected addNode(
    beside: QuicklistNode | undefined,
    side: End,
    pack = new Listpack(this.meter),
  ): QuicklistNode {
    const node = new QuicklistNode(pack);
    const previous = side === "tail" ? beside : beside?.previous;
    const next = side === "head" ? beside : beside?.next;
    this.join(previous, node);
    this.join(node, next);
    this.nodeCount++;
    this.meter.charge(Work.Allocation, 2);
    return node;
  }

  protected dropNode(node: QuicklistNode): void {
    this.join(node.previous, node.next);
    this.nodeCount--;
    this.length -= node.countedEntries;
    this.nodeBytes -= node.countedBytes;
    this.meter.charge(Work.Free, 2);
  }

  /** Follows every change to a node's listpack: updates the totals, and drops it if it is empty. */
  protected recount(node: QuicklistNode): void {
    const { length, bytes } = node.pack;
    this.length += length - node.countedEntries;
    this.nodeBytes += NODE_HEADER_BYTES + bytes - node.countedBytes;
    node.countedEntries = length;
    node.countedBytes = NODE_HEADER_BYTES + bytes;
    if (length === 0) this.dropNode(node);
  }

  /**
   * Splits would leave ever smaller nodes, so each is followed by merges within two nodes of it.
   * Removals never merge. Redis: _quicklistMergeNodes.
   */
  protected mergeAround(center: QuicklistNode): void {
    this.mergeWithNext(center.previous?.previous);
    this.mergeWithNext(center.next);
    const { previous } = center;
    this.mergeWithNext(this.mergeWithNext(previous) ? previous : center);
  }

  private mergeWithNext(node: QuicklistNode | undefined): boolean {
    if (!node?.next) return false;
    const { pack, next } = node;
    const size = pack.size + next.pack.size - MERGE_SAVING;
    if (!this.fits(size, pack.length + next.pack.length)) return false;
    pack.appendAll(next.pack);
    this.dropNode(next);
    this.recount(node);
    return true;
  }

  private fits(size: number, entries: number): boolean {
    return size <= this.maxNodeBytes && entries <= this.maxNodeEntries;
  }

  private join(left: QuicklistNode | undefined, right: QuicklistNode | undefined): void {
    if (left) left.next = right;
    else this.head = right;
    if (right) right.previous = left;
    else this.tail = left;
  }
}
