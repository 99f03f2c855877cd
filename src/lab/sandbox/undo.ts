import type { Snapshot } from "./store";

const SNAPSHOTS_KEPT = 5;
const BYTES_KEPT = 256 * 1024 * 1024;

/**
 * The snapshots worth keeping, newest first. An empty one is kept only while it is the newest, and
 * takes no full one's place. The newest full one is kept whatever its size.
 */
export function worthKeeping(snapshots: readonly Snapshot[]): Snapshot[] {
  const unique = new Map(snapshots.map((snapshot) => [snapshot.takenMs, snapshot]));
  const sorted = [...unique.values()].sort((a, b) => b.takenMs - a.takenMs);
  let count = 0;
  let bytes = 0;
  return sorted.filter((snapshot, index) => {
    if (snapshot.keys === 0 && !snapshot.libraries) return index === 0;
    bytes += snapshot.bytes;
    return ++count === 1 || (count <= SNAPSHOTS_KEPT && bytes <= BYTES_KEPT);
  });
}
