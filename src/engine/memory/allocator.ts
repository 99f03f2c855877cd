import { type Nanos, SECOND } from "../../common/time";

/** The one whose size classes `allocated` follows. */
export const MODELLED_ALLOCATOR = "jemalloc-5.3.0";
const PAGE_BYTES = 4096;
/** jemalloc's `dirty_decay_ms`. */
const SPARE_PAGES_KEPT_FOR = 10 * SECOND;

/**
 * Why a process stays large after its keys are deleted: the allocator keeps freed pages for a while,
 * in case they are wanted again. Pages are modelled as fully packed, with no fragmentation inside.
 */
export class Allocator {
  /** In pages that hold something. */
  activeBytes = 0;
  /** With the freed pages that have not gone back to the kernel. */
  residentBytes = 0;
  private lastFullAt: Nanos = 0;

  update(usedBytes: number, now: Nanos): void {
    this.activeBytes = Math.ceil(usedBytes / PAGE_BYTES) * PAGE_BYTES;
    if (this.activeBytes < this.residentBytes && now < this.lastFullAt + SPARE_PAGES_KEPT_FOR)
      return;
    this.purge();
    this.lastFullAt = now;
  }

  purge(): void {
    this.residentBytes = this.activeBytes;
  }
}
