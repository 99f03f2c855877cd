import type { UndoPoint } from "./protocol";
import type { Snapshot } from "./store";

const SNAPSHOTS_KEPT = 5;
const BYTES_KEPT = 256 * 1024 * 1024;

/** A sandbox's undo points. The data of one that an earlier tab took is only in storage. */
export class UndoPoints {
  /** Newest first. It is replaced and never changed, since a save that waits may hold it. */
  snapshots: readonly Snapshot[] = [];

  list(canReadStorage: boolean): UndoPoint[] {
    return this.snapshots
      .filter(({ rdb }) => canReadStorage || rdb)
      .map(({ takenMs, reason, keys, libraries, bytes }) => ({
        takenMs,
        reason,
        keys,
        libraries,
        bytes,
      }));
  }

  at(takenMs: number): Snapshot | undefined {
    return this.snapshots.find((snapshot) => snapshot.takenMs === takenMs);
  }

  add(snapshot: Omit<Snapshot, "takenMs">, realMs: number): void {
    const takenMs = Math.max(Math.round(realMs), (this.snapshots.at(0)?.takenMs ?? 0) + 1);
    this.keepBestOf([{ takenMs, ...snapshot }], this.snapshots);
  }

  /** Of a point that is in two lists, the later has the say. */
  keepBestOf(...lists: (readonly Snapshot[])[]): void {
    this.snapshots = worthKeeping(lists.flat());
  }

  forget(takenMs: number): void {
    this.snapshots = this.snapshots.filter((snapshot) => snapshot.takenMs !== takenMs);
  }

  forgetStored(): void {
    this.snapshots = this.snapshots.filter(({ rdb }) => rdb);
  }
}

/**
 * The snapshots worth keeping, newest first. An empty one is kept only while it is the newest, and
 * takes no full one's place. The newest full one is kept whatever its size.
 */
function worthKeeping(snapshots: readonly Snapshot[]): Snapshot[] {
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
