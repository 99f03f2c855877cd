import { ItemHashes } from "../../common/bloom/hashes";
import type { Sizing } from "../../common/bloom/sizing";
import type { Bytes } from "../../common/bytes";
import { FilterLog } from "./filter-log";

/** A filter of the application's own. Redis holds only a string of bits, and cannot tell it is full. */
export class BitmapFilter {
  readonly log = new FilterLog();
  items = 0;
  private readonly hashes = new ItemHashes();

  constructor(
    readonly key: Bytes,
    readonly sizing: Sizing,
  ) {}

  bitsOf(item: Bytes): number[] {
    const { hashes, bits } = this.sizing;
    this.hashes.of(item);
    return Array.from({ length: hashes }, (_, i) => this.hashes.position(i, bits));
  }

  noteAdded(item: Bytes): void {
    const raised = this.bitsOf(item).filter((bit) => !this.log.setterOf(0, bit));
    this.log.added({ item, ordinal: ++this.items, part: 0 }, raised);
  }
}
