import type { Bytes } from "../../common/bytes";
import { Work } from "../work";
import { type Listpack, NOWHERE, type Position } from "./listpack";
import { toContent } from "./listpack-entry";
import { type End, NodeChain, type QuicklistNode } from "./quicklist-nodes";

const QUICKLIST_HEADER_BYTES = 40;

/** Where an index falls, and how many nodes were passed to get there. */
interface Place {
  readonly node: QuicklistNode;
  readonly offset: number;
  readonly hops: number;
}

interface Match {
  readonly node: QuicklistNode;
  readonly at: Position;
  /** Entries between the match and the end where the search began. */
  readonly distance: number;
}

/**
 * A linked list of listpacks. A node for each element would spend more on pointers than on data, and
 * one big listpack would be shifted whole by each push; blocks of a few kilobytes avoid both. Indexes
 * count from 0 at the head and must be in range. Nodes are never compressed. Redis: quicklist.c.
 */
export class Quicklist extends NodeChain {
  get bytes(): number {
    return QUICKLIST_HEADER_BYTES + this.nodeBytes;
  }

  push(end: End, value: Bytes): void {
    const edge = this.nodeAt(end);
    const node = edge && this.hasRoom(edge, value.length) ? edge : this.addNode(edge, end);
    this.pushInto(node, end, value);
  }

  pop(end: End): Bytes {
    const node = this.nodeAt(end);
    if (!node) throw new RangeError("The list is empty");
    const at = entryAt(node.pack, end);
    const value = node.pack.get(at);
    node.pack.remove(at);
    this.recount(node);
    return value;
  }

  get(index: number): Bytes {
    const { node, offset } = this.seek(index);
    return node.pack.get(node.pack.seek(offset));
  }

  /** Never splits, so a long value can take its node past the fill. */
  set(index: number, value: Bytes): void {
    const { node, offset } = this.seek(index);
    node.pack.replace(node.pack.seek(offset), value);
    this.recount(node);
  }

  range(start: number, count: number): Bytes[] {
    if (count === 0) return [];
    const place = this.seek(start);
    this.meter.charge(Work.CompactEntry, count);
    return readFrom(place, count);
  }

  /** `range` for observers: free of cost, and cut short at the tail. */
  observe(start: number, count: number): Bytes[] {
    return start < this.length ? readFrom(this.locate(start), count) : [];
  }

  /** Adds up `weigh` of each value's length in a range, reading no string and at no cost. */
  measure(start: number, count: number, weigh: (length: number) => number): number {
    let total = 0;
    let left = count;
    const place = this.locate(start);
    for (let node: QuicklistNode | undefined = place.node; node && left > 0; node = node.next) {
      const { pack } = node;
      let at = pack.locate(node === place.node ? place.offset : 0);
      for (; at !== NOWHERE && left > 0; at = pack.next(at), left--) {
        total += weigh(pack.lengthAt(at));
      }
    }
    return total;
  }

  /** A node that lies wholly in the range is dropped without being read. Redis: quicklistDelRange. */
  removeRange(start: number, count: number): void {
    if (count === 0) return;
    const place = this.seek(start);
    let node: QuicklistNode | undefined = place.node;
    for (let left = count, offset = place.offset; node && left > 0; node = node.next, offset = 0) {
      const { pack } = node;
      const taken = Math.min(left, pack.length - offset);
      left -= taken;
      if (taken === pack.length) {
        this.dropNode(node);
      } else {
        pack.remove(pack.seek(offset), taken);
        this.recount(node);
      }
    }
  }

  /** Inserts on one side of the first `pivot`, and says whether there was one. */
  insertBeside(pivot: Bytes, side: End, value: Bytes): boolean {
    for (const match of this.matches(pivot, "head")) {
      this.insertAt(match, side, value);
      return true;
    }
    return false;
  }

  /** Removes the first `limit` entries equal to `value`, and says how many there were. */
  removeEqual(value: Bytes, from: End, limit: number): number {
    let removed = 0;
    for (const { node, at } of this.matches(value, from)) {
      node.pack.remove(at);
      this.recount(node);
      if (++removed === limit) break;
    }
    return removed;
  }

  /** Entries equal to `value` among the `reach` nearest an end. The caller may remove each. */
  *matches(value: Bytes, from: End, reach = Infinity): Generator<Match, void> {
    const content = toContent(value);
    const onward = opposite(from);
    const forwards = from === "head";
    let distance = 0;
    try {
      for (let node = this.nodeAt(from); node; node = node.toward(onward)) {
        const { pack } = node;
        this.meter.charge(Work.Node);
        for (let at = entryAt(pack, from); at !== NOWHERE; distance++) {
          if (distance === reach) return;
          let following = forwards ? pack.next(at) : pack.previous(at);
          if (pack.holds(at, content)) {
            const { length } = pack;
            yield { node, at, distance };
            if (forwards && pack.length < length && following !== NOWHERE) following = at;
          }
          at = following;
        }
      }
    } finally {
      this.meter.charge(Work.CompactEntry, distance);
    }
  }

  copy(): Quicklist {
    const copy = new Quicklist(this.meter, this.fill);
    for (let node = this.head; node; node = node.next) copy.appendNode(node.pack.copy());
    return copy;
  }

  /** Takes over a whole listpack as the last node, whatever its size. */
  appendNode(pack: Listpack): void {
    this.recount(this.addNode(this.tail, "tail", pack));
  }

  private nodeAt(end: End): QuicklistNode | undefined {
    return end === "head" ? this.head : this.tail;
  }

  private pushInto(node: QuicklistNode, end: End, value: Bytes): void {
    node.pack.insert(end === "head" ? node.pack.first() : NOWHERE, value);
    this.recount(node);
  }

  /** A full node passes the value to a neighbour, or else is split. Redis: _quicklistInsert. */
  private insertAt({ node, at }: Match, side: End, value: Bytes): void {
    const { pack } = node;
    const gap = side === "head" ? at : pack.next(at);
    if (this.hasRoom(node, value.length)) {
      pack.insert(gap, value);
      this.recount(node);
    } else if (at === entryAt(pack, side)) {
      const neighbour = node.toward(side);
      const roomy = neighbour && this.hasRoom(neighbour, value.length);
      this.pushInto(roomy ? neighbour : this.addNode(node, side), opposite(side), value);
    } else {
      this.pushInto(this.split(node, gap, side), opposite(side), value);
      this.mergeAround(node);
    }
  }

  /** Moves the entries on one side of `gap` to a new node on that side. */
  private split(node: QuicklistNode, gap: Position, side: End): QuicklistNode {
    const added = this.addNode(node, side, node.pack.copy());
    const [left, right] = side === "head" ? [added.pack, node.pack] : [node.pack, added.pack];
    left.remove(gap, Infinity);
    right.remove(right.first(), left.length);
    this.recount(node);
    return added;
  }

  private seek(index: number): Place {
    const place = this.locate(index);
    this.meter.charge(Work.Node, place.hops);
    return place;
  }

  /** Each node knows its length, so the walk from the nearer end passes whole nodes at a time. */
  private locate(index: number): Place {
    const forwards = index <= this.length >> 1;
    let distance = forwards ? index : this.length - 1 - index;
    let node = forwards ? this.head : this.tail;
    for (let hops = 0; node; hops++, node = forwards ? node.next : node.previous) {
      const length = node.countedEntries;
      if (distance < length) {
        return { node, offset: forwards ? distance : length - 1 - distance, hops };
      }
      distance -= length;
    }
    throw new RangeError(`The list has no index ${index}`);
  }
}

function opposite(end: End): End {
  return end === "head" ? "tail" : "head";
}

function entryAt(pack: Listpack, end: End): Position {
  return end === "head" ? pack.first() : pack.last();
}

function readFrom({ node, offset }: Place, count: number): Bytes[] {
  const values = node.pack.read(offset, count);
  for (let { next } = node; next && values.length < count; next = next.next) {
    next.pack.read(0, count - values.length, values);
  }
  return values;
}
