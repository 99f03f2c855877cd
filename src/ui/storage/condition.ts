import type { StorageStatus, StoreState } from "../../lab/sandbox/protocol";

export type Condition = StoreState | "snapshotted" | "unsnapshotted" | "off" | "scratch";

/** What a reload would keep. Trouble with the browser's storage comes before the server's settings. */
export function conditionOf({ store, persistence, unsaved, scratch }: StorageStatus): Condition {
  if (scratch && (store === "saved" || store === "saving")) return "scratch";
  if (store !== "saved" || persistence === "aof") return store;
  if (persistence === "off") return "off";
  return unsaved ? "unsnapshotted" : "snapshotted";
}
