// Looking at a dict without changing it, and at no cost in virtual time.
import { POINTER_BYTES } from "./allocation";
import type { Dict, Entry } from "./dict";

const DICT_STRUCT_BYTES = 56;
export const ENTRY_STRUCT_BYTES = 24;

/** What MEMORY USAGE counts: the structs' own sizes, not the allocator's. Redis: objectComputeSize. */
export function reportedBytes<Value>({ buckets, size }: Dict<Value>): number {
  return DICT_STRUCT_BYTES + buckets * POINTER_BYTES + size * ENTRY_STRUCT_BYTES;
}

/** Up to `count` entries in iteration order, after the first `start`. */
export function entriesBetween<Value>(
  { table, target = [] }: Dict<Value>,
  start: number,
  count: number,
): Entry<Value>[] {
  const entries: Entry<Value>[] = [];
  let passed = 0;
  for (const buckets of [table, target]) {
    for (const head of buckets) {
      for (let entry = head; entry; entry = entry.next) {
        if (entries.length === count) return entries;
        if (passed++ >= start) entries.push(entry);
      }
    }
  }
  return entries;
}
