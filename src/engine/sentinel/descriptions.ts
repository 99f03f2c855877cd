// A Sentinel's state, as SENTINEL MASTER and INFO word it.
import type { Reply } from "../../common/resp/reply";
import { record } from "../commands/record";
import { Colleague, DataNode, type Instance, Master, NEVER, Replica } from "./instances";
import { CRASH_POINTS, type Sentinel } from "./sentinel";

type Fields = Record<string, string | number | undefined>;

/** Zero for what has not happened. */
export function ageOf({ nowMs }: Sentinel, ms = NEVER): number {
  return ms === NEVER ? 0 : nowMs - ms;
}

/** Redis: addReplySentinelRedisInstance. */
export function describeInstance(sentinel: Sentinel, instance: Instance): Reply {
  const ago = (ms: number | undefined): number => ageOf(sentinel, ms);
  const master = instance instanceof Master ? instance : undefined;
  const node = instance instanceof DataNode ? instance : undefined;
  const fields: Fields = {
    name: instance.name,
    ip: sentinel.hostOf(instance.address),
    port: instance.address.port,
    runid: node ? (node.report.runId ?? "") : instance.name,
    flags: flagsOf(instance).join(","),
    "link-pending-commands": instance.commands?.pending ?? 0,
    "link-refcount": 1,
    "failover-state": master?.failover?.state,
    "last-ping-sent": ago(instance.unansweredSinceMs),
    "last-ok-ping-reply": ago(instance.goodAnswerMs),
    "last-ping-reply": ago(instance.anyAnswerMs),
    "s-down-time": instance.down ? ago(instance.wentDownMs) : undefined,
    "o-down-time": master?.objectivelyDown ? ago(master.objectivelyDownSinceMs) : undefined,
    "down-after-milliseconds": instance.master.settings["down-after-milliseconds"],
    ...(node && {
      "info-refresh": ago(node.reportedMs),
      "role-reported": node.reportedRole,
      "role-reported-time": ago(node.roleChangedMs),
    }),
    ...(master && masterFields(master)),
    ...(instance instanceof Replica && replicaFields(instance)),
    ...(instance instanceof Colleague && {
      "last-hello-message": ago(instance.helloHeardMs),
      "voted-leader": instance.vote.leader ?? "?",
      "voted-leader-epoch": instance.vote.epoch,
    }),
  };
  for (const name in fields) fields[name] = fields[name]?.toString();
  return record(fields);
}

export function infoSection(sentinel: Sentinel): Record<string, string | number> {
  const { masters, tiltSinceMs, crashPoints } = sentinel;
  const lines = Array.from(masters.values(), (master, index): [string, string] => {
    const { name, address, replicas, colleagues } = master;
    const status = master.objectivelyDown ? "odown" : master.down ? "sdown" : "ok";
    return [
      `master${index}`,
      `name=${name},status=${status},address=${sentinel.hostOf(address)}:${address.port},` +
        `slaves=${replicas.size},sentinels=${colleagues.size + 1}`,
    ];
  });
  return {
    sentinel_masters: masters.size,
    sentinel_tilt: Number(sentinel.tilted),
    sentinel_tilt_since_seconds: sentinel.tilted
      ? Math.floor(ageOf(sentinel, tiltSinceMs) / 1000)
      : -1,
    sentinel_running_scripts: 0,
    sentinel_scripts_queue_length: 0,
    sentinel_simulate_failure_flags: [...crashPoints].reduce(
      (bits, point) => bits | (1 << CRASH_POINTS.indexOf(point)),
      0,
    ),
    ...Object.fromEntries(lines),
  };
}

function flagsOf(instance: Instance): string[] {
  const { master, role } = instance;
  const { failover } = master;
  const stage = instance instanceof Replica && failover?.progress.get(instance)?.stage;
  const flags = {
    s_down: instance.down,
    o_down: role === "master" && master.objectivelyDown,
    [role]: true,
    disconnected: !instance.linked,
    master_down: instance instanceof Colleague && instance.seesMasterDown,
    failover_in_progress: role === "master" && failover,
    promoted: instance === failover?.chosen,
    reconf_sent: stage === "sent",
    reconf_inprog: stage === "inprog",
    reconf_done: stage === "done",
    force_failover: role === "master" && failover?.forced,
    script_kill_sent: instance.scriptKillSent,
  };
  return Object.keys(flags).filter((name) => flags[name]);
}

function masterFields({ configEpoch, replicas, colleagues, settings }: Master): Fields {
  return {
    "config-epoch": configEpoch,
    "num-slaves": replicas.size,
    "num-other-sentinels": colleagues.size,
    quorum: settings.quorum,
    "failover-timeout": settings["failover-timeout"],
    "parallel-syncs": settings["parallel-syncs"],
  };
}

function replicaFields({ report }: Replica): Fields {
  return {
    "master-link-down-time": report.linkDownForMs,
    "master-link-status": report.linkUp ? "ok" : "err",
    "master-host": report.follows?.host ?? "?",
    "master-port": report.follows?.port ?? 0,
    "slave-priority": report.priority,
    "slave-repl-offset": report.offset,
    "replica-announced": Number(report.announced),
  };
}
