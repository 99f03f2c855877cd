// Links, PING and INFO, and the opinion that one Sentinel forms alone.
import type { Bytes } from "../../common/bytes";
import { isTagged, type Reply } from "../../common/resp/reply";
import type { Argv } from "../commands/definition";
import { Channel } from "./channel";
import { listenForHellos, sendHello } from "./hello";
import { DataNode, type Instance, Master } from "./instances";
import { digestInfo } from "./reconfiguration";
import type { Sentinel } from "./sentinel";

const MAX_PENDING_COMMANDS = 100;
const URGENT_INFO_PERIOD = 1000;

/** Redis: sentinelReconnectInstance and sentinelSendPeriodicCommands. */
export function keepInTouch(sentinel: Sentinel, instance: Instance): void {
  const { nowMs, periods } = sentinel;
  if (!instance.linked && nowMs - instance.dialledMs >= periods["ping-period"]) {
    reconnect(sentinel, instance);
  }
  if (!instance.linked || (instance.commands?.pending ?? 0) >= MAX_PENDING_COMMANDS) return;

  if (
    instance instanceof DataNode &&
    nowMs - instance.reportedMs > infoPeriod(sentinel, instance)
  ) {
    instance.send([["INFO"]], (text) => {
      if (typeof text === "string") digestInfo(sentinel, instance, text);
    });
  }
  const downAfter = instance.master.settings["down-after-milliseconds"];
  const pingPeriod = Math.min(downAfter, periods["ping-period"]);
  if (nowMs - instance.anyAnswerMs > pingPeriod && nowMs - instance.pingedMs > pingPeriod / 2) {
    ping(sentinel, instance);
  }
  if (nowMs - instance.helloSentMs > periods["publish-period"]) sendHello(sentinel, instance);
}

/** SDOWN. The fault may as well be this Sentinel's own. Redis: sentinelCheckSubjectivelyDown. */
export function judgeSubjectively(sentinel: Sentinel, instance: Instance): void {
  const { nowMs } = sentinel;
  const down =
    instance.silenceMs(nowMs) > instance.master.settings["down-after-milliseconds"] ||
    (instance instanceof Master && answersButCannotServe(sentinel, instance));
  dropStaleLinks(sentinel, instance);
  if (down === instance.down) return;
  instance.down = down;
  if (down) instance.wentDownMs = nowMs;
  else instance.scriptKillSent = false;
  sentinel.emit("warning", down ? "+sdown" : "-sdown", instance);
}

/** It has long called itself a replica, or it has restarted and is still loading. */
function answersButCannotServe({ nowMs, periods }: Sentinel, master: Master): boolean {
  const { settings, reportedRole, roleChangedMs, rebootedMs = Infinity } = master;
  const patience = settings["down-after-milliseconds"] + 2 * periods["info-period"];
  return (
    (reportedRole === "slave" && nowMs - roleChangedMs > patience) ||
    nowMs - rebootedMs > settings["master-reboot-down-after-period"]
  );
}

/** Replicas are read more often while one of them may have to be chosen. */
function infoPeriod({ periods }: Sentinel, { role, master, report }: DataNode): number {
  const urgent = master.objectivelyDown || master.failover || report.linkDownForMs !== 0;
  return role === "slave" && urgent ? URGENT_INFO_PERIOD : periods["info-period"];
}

function reconnect(sentinel: Sentinel, instance: Instance): void {
  if (instance.address.port === 0) return;
  instance.dialledMs = sentinel.nowMs;
  if (!instance.commands?.open) {
    instance.commands = openChannel(sentinel, instance, "cmd");
    ping(sentinel, instance);
  }
  // A subscribed connection can do nothing else, so the hello messages need a second one.
  if (instance instanceof DataNode && !instance.hellos?.open) {
    instance.hellos = openChannel(sentinel, instance, "pubsub");
    listenForHellos(sentinel, instance, instance.hellos);
  }
}

function openChannel(sentinel: Sentinel, instance: Instance, purpose: string): Channel {
  const channel = new Channel(sentinel.server, instance.address);
  const [user, password] = credentialsFor(sentinel, instance);
  const login: Argv[] = password ? [["AUTH", ...(user ? [user] : []), password]] : [];
  const name = `sentinel-${sentinel.id.slice(0, 8)}-${purpose}`;
  instance.send([...login, ["CLIENT", "SETNAME", name]], undefined, channel);
  return channel;
}

function credentialsFor({ settings, server }: Sentinel, { role, master }: Instance): Bytes[] {
  if (role !== "sentinel") return [master.settings["auth-user"], master.settings["auth-pass"]];
  if (settings["sentinel-pass"]) return [settings["sentinel-user"], settings["sentinel-pass"]];
  return ["", server.config.requirepass];
}

function ping(sentinel: Sentinel, instance: Instance): void {
  instance.pingedMs = sentinel.nowMs;
  instance.unansweredSinceMs ??= sentinel.nowMs;
  instance.send([["PING"]], (answer) => hearPong(sentinel, instance, answer));
}

function hearPong({ nowMs }: Sentinel, instance: Instance, answer: Reply): void {
  const word = isTagged(answer) && "text" in answer ? answer.text?.split(" ")[0] : undefined;
  instance.anyAnswerMs = nowMs;
  if (word === "PONG" || word === "LOADING" || word === "MASTERDOWN") {
    instance.goodAnswerMs = nowMs;
    instance.unansweredSinceMs = undefined;
    if (word === "PONG" && instance instanceof Master) instance.rebootedMs = undefined;
  } else if (word === "BUSY" && instance.down && !instance.scriptKillSent) {
    instance.scriptKillSent = true;
    instance.send([["SCRIPT", "KILL"]]);
  }
}

/** The silence may be the connection's and not the server's, so a new one is tried. */
function dropStaleLinks({ nowMs, periods }: Sentinel, instance: Instance): void {
  const isOld = ({ openedMs }: Channel): boolean =>
    nowMs - openedMs > periods["min-link-reconnect-period"];
  const { commands, master, unansweredSinceMs = nowMs, anyAnswerMs } = instance;
  const quietMs = nowMs - Math.max(unansweredSinceMs, anyAnswerMs);
  if (commands && isOld(commands) && quietMs > master.settings["down-after-milliseconds"] / 2) {
    commands.close();
  }
  const hellos = instance instanceof DataNode ? instance.hellos : undefined;
  if (hellos && isOld(hellos) && nowMs - hellos.heardMs > 3 * periods["publish-period"]) {
    hellos.close();
  }
}
