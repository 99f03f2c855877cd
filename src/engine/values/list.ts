import { type Element, type Encoding, Value, type ValueType } from "../keyspace/value";
import type { Server } from "../server/server";
import { OBJECT_HEADER_BYTES } from "../structures/allocation";
import { Quicklist } from "../structures/quicklist";

/** In Redis 7.0 a list is always a quicklist. From 7.2 a short one is a bare listpack. */
export class ListValue extends Value {
  constructor(readonly items: Quicklist) {
    super();
  }

  get type(): ValueType {
    return "list";
  }

  get encoding(): Encoding {
    return "quicklist";
  }

  get length(): number {
    return this.items.length;
  }

  get bytes(): number {
    return OBJECT_HEADER_BYTES + this.items.bytes;
  }

  get freeEffort(): number {
    return this.items.nodeCount;
  }

  copy(): ListValue {
    return new ListValue(this.items.copy());
  }

  elements(start: number, count: number): Element[] {
    return this.items.observe(start, count).map((bytes) => ({ bytes }));
  }
}

/** A list keeps the node size and compression depth that were set when it was made. */
export function emptyQuicklist({ environment, config }: Server): Quicklist {
  return new Quicklist(
    environment,
    config["list-max-listpack-size"],
    config["list-compress-depth"],
  );
}
