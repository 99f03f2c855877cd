// A Sentinel learns of replicas from INFO, and keeps pressing its own picture on those that differ.
import type { Bytes } from "../../common/bytes";
import { type Address, sameAddress } from "./address";
import { type DataNode, Master, Replica } from "./instances";
import { readReport } from "./report";
import type { Sentinel } from "./sentinel";

/** Redis: sentinelRefreshInstanceInfo. */
export function digestInfo(sentinel: Sentinel, node: DataNode, text: Bytes): void {
  const { nowMs } = sentinel;
  const { report: before, reportedRole: roleBefore } = node;
  const report = (node.report = readReport(text, before));
  node.reportedMs = nowMs;
  if (before.runId && before.runId !== report.runId) {
    sentinel.emit("notice", "+reboot", node);
    if (node instanceof Master && node.settings["master-reboot-down-after-period"] > 0) {
      node.rebootedMs = nowMs;
    }
  }
  if (report.follows && !(before.follows && sameAddress(before.follows, report.follows))) {
    node.masterChangedMs = nowMs;
  }
  if (node.reportedRole !== roleBefore) {
    node.roleChangedMs = node.masterChangedMs = nowMs;
    const event = node.reportedRole === node.role ? "+role-change" : "-role-change";
    sentinel.emit("verbose", event, node, "new reported role is", node.reportedRole);
  }
  if (node instanceof Master) discoverReplicas(sentinel, node);
  if (node instanceof Replica && !sentinel.tilted) {
    node.master.failover?.noteReport(node);
    correctStray(sentinel, node);
  }
}

/**
 * With no master to follow, this promotes the replica. Its clients are thrown out either way, so
 * that they ask a Sentinel again. Redis: sentinelSendSlaveOf.
 */
export function orderToFollow(sentinel: Sentinel, replica: Replica, master?: Address): void {
  replica.send([
    ["MULTI"],
    ["SLAVEOF", ...(master ? [sentinel.hostOf(master), String(master.port)] : ["NO", "ONE"])],
    ["CONFIG", "REWRITE"],
    ["CLIENT", "KILL", "TYPE", "normal"],
    ["CLIENT", "KILL", "TYPE", "pubsub"],
    ["EXEC"],
  ]);
}

function discoverReplicas(sentinel: Sentinel, master: Master): void {
  for (const address of master.report.replicas) {
    const replica = sentinel.accepts(address) && sentinel.addReplica(master, address);
    if (!replica) continue;
    sentinel.emit("notice", "+slave", replica);
    sentinel.save();
  }
}

/** It waits first: the stray may be the work of a newer failover, whose hello is on its way. */
function correctStray(sentinel: Sentinel, replica: Replica): void {
  const { nowMs, periods } = sentinel;
  const { master, report } = replica;
  const masterLooksSane =
    master.reportedRole === "master" &&
    !master.down &&
    nowMs - master.reportedMs < 2 * periods["info-period"];
  if (!masterLooksSane || replica === master.failover?.chosen) return;

  const correctAfter = (waitMs: number, sinceMs: number, event: string): void => {
    if (nowMs - Math.max(sinceMs, replica.wentDownMs) <= waitMs) return;
    orderToFollow(sentinel, replica, master.address);
    sentinel.emit("notice", event, replica);
  };
  if (report.role === "master") {
    correctAfter(4 * periods["publish-period"], replica.roleChangedMs, "+convert-to-slave");
  } else if (report.follows && !sameAddress(report.follows, master.address)) {
    correctAfter(master.settings["failover-timeout"], replica.masterChangedMs, "+fix-slave-config");
  }
}
