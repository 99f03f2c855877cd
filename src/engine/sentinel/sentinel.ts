import type { Bytes } from "../../common/bytes";
import { joinHostAndPort } from "../../common/host-and-port";
import type { Random } from "../../common/random";
import type { Nanos } from "../../common/time";
import { isIp } from "../cluster/node";
import type { LogLevel } from "../server/log";
import type { Server } from "../server/server";
import { ID_LENGTH } from "../version";
import { type Address, sameAddress } from "./address";
import { loadDirectives, rewriteSentinelFile } from "./config-file";
import { askColleagues, judgeObjectively, mayStand } from "./election";
import { Failover } from "./failover";
import { type Instance, Master, Replica } from "./instances";
import { judgeSubjectively, keepInTouch } from "./monitoring";
import { DEFAULT_PERIODS, DEFAULT_SETTINGS, defaultMasterSettings, MAX_PORT } from "./settings";

export const CRASH_POINTS = ["crash-after-election", "crash-after-promotion"] as const;
const BASE_HZ = 10;
const EVENTS_KEPT = 200;

export interface SentinelEvent {
  /** The channel that it was published on, such as "+sdown". */
  readonly type: string;
  readonly at: Nanos;
  readonly subject?: {
    readonly role: Instance["role"];
    readonly address: Address;
    readonly master: Bytes;
  };
  /** The words of the message after its subject. */
  readonly details: readonly (Bytes | number)[];
}

/** A server that holds no data, and watches those that do. Redis: sentinel.c. */
export class Sentinel {
  id: Bytes = "";
  /** Numbers the elections. Each Sentinel takes up the highest that it hears of. */
  currentEpoch = 0;
  readonly masters = new Map<Bytes, Master>();
  readonly settings = { ...DEFAULT_SETTINGS };
  readonly periods = { ...DEFAULT_PERIODS };
  /** Settings that only the file may give. */
  readonly locked = { "deny-scripts-reconfig": true };
  readonly crashPoints = new Set<(typeof CRASH_POINTS)[number]>();
  /** The latest, for whoever draws a failover. */
  readonly events: SentinelEvent[] = [];
  readonly random: Random;
  tiltSinceMs: number | undefined = undefined;
  /** Drawn anew at each tick. Sentinels that kept in step would split every vote. */
  hz = BASE_HZ;
  private lastTickMs: number;

  /** Throws ConfigError. */
  constructor(readonly server: Server) {
    this.random = server.host.random.stream("sentinel");
    this.lastTickMs = server.nowMs;
    loadDirectives(this, server.config.sentinel ?? []);
  }

  get nowMs(): number {
    return this.server.nowMs;
  }

  get tilted(): boolean {
    return this.tiltSinceMs !== undefined;
  }

  start(): void {
    const { server } = this;
    this.id ||= this.random.hex(ID_LENGTH);
    // One that could not remember its vote might give it twice.
    if (!this.save()) {
      server.abort("Sentinel needs a writable config file on disk to save state. Exiting...");
      return;
    }
    server.log("warning", `Sentinel ID is ${this.id}`);
    for (const master of this.masters.values()) {
      this.emit("warning", "+monitor", master, "quorum", master.settings.quorum);
    }
  }

  /** Redis: sentinelTimer. */
  tick(): void {
    this.server.refreshTime();
    this.checkOwnClock();
    for (const master of this.masters.values()) {
      for (const instance of master.instances) {
        keepInTouch(this, instance);
        if (this.tilted) continue;
        judgeSubjectively(this, instance);
        if (instance === master) this.act(master);
        if (!this.server.running) return;
      }
      if (master.failover?.state === "update_config") this.switchTo(master, master.currentAddress);
    }
    this.hz = BASE_HZ + this.random.below(BASE_HZ);
  }

  /** Logs an event and publishes it. Redis: sentinelEvent. */
  emit(
    level: LogLevel,
    type: string,
    about: Instance | undefined,
    ...details: (Bytes | number)[]
  ): void {
    const { server, events } = this;
    const text = [...(about ? this.introduce(about) : []), ...details].join(" ");
    server.log(level, `${type} ${text}`);
    server.pubsub.publish(type, text);
    const subject = about && {
      role: about.role,
      address: about.address,
      master: about.master.name,
    };
    events.push({ type, at: server.clock.nanos(), subject, details });
    if (events.length > EVENTS_KEPT) events.shift();
  }

  /** Rewrites sentinel.conf, and waits for the disk. Redis: sentinelFlushConfig. */
  save(): boolean {
    const { server } = this;
    const file = server.host.configFile;
    if (!file) return false;
    const failure = file.update((text) => rewriteSentinelFile(this, text));
    if (failure === undefined) server.log("notice", "Sentinel new configuration saved on disk");
    else {
      const warning = "WARNING: Sentinel was not able to save the new configuration on disk!!!";
      server.log("warning", `${warning}: ${failure}`);
    }
    return failure === undefined;
  }

  /** The host as clients and other Sentinels are told it. */
  hostOf({ host, ip }: Address): Bytes {
    return this.settings["announce-hostnames"] ? host : (ip ?? host);
  }

  accepts({ host, port }: Address): boolean {
    const isName = this.settings["resolve-hostnames"] && /^[\w.-]+$/.test(host);
    return (isName || isIp(host)) && Number.isInteger(port) && port >= 0 && port <= MAX_PORT;
  }

  monitor(name: Bytes, address: Address, quorum: number): Master {
    const settings = defaultMasterSettings(this.periods, quorum);
    const master = new Master(name, address, settings, this.nowMs);
    this.masters.set(name, master);
    return master;
  }

  /** Undefined if it is known already. */
  addReplica(master: Master, address: Address): Replica | undefined {
    if ([...master.replicas].some((known) => sameAddress(known.address, address))) return undefined;
    const name = joinHostAndPort(this.hostOf(address), address.port);
    const replica = new Replica(master, name, address, this.nowMs);
    master.replicas.add(replica);
    return replica;
  }

  noteEpoch(epoch: number): void {
    if (epoch <= this.currentEpoch) return;
    this.currentEpoch = epoch;
    this.save();
    this.emit("warning", "+new-epoch", undefined, epoch);
  }

  /** The old master is listed as a replica, which is how it comes to be made one when it returns. */
  switchTo(master: Master, address: Address): void {
    const [from, to] = [master.address, address].map((each) => [this.hostOf(each), each.port]);
    this.emit("warning", "+switch-master", undefined, master.name, ...from, ...to);
    const others = [...master.replicas, master].map((node) => node.address);
    master.reset(this.nowMs);
    master.address = address;
    for (const other of others) {
      const replica = !sameAddress(other, address) && this.addReplica(master, other);
      if (replica) this.emit("notice", "+slave", replica);
    }
    this.save();
  }

  /** Where SENTINEL SIMULATE-FAILURE may have asked for a crash. True if it had. */
  crashesAt(point: (typeof CRASH_POINTS)[number]): boolean {
    if (!this.crashPoints.has(point)) return false;
    this.server.abort("Sentinel CRASH because of SENTINEL simulate-failure");
    return true;
  }

  private act(master: Master): void {
    judgeObjectively(this, master);
    const stands = mayStand(this, master);
    if (stands) master.failover = new Failover(this, master);
    master.failover?.advance();
    if (this.server.running) askColleagues(this, master, stands);
  }

  /**
   * A Sentinel that was itself frozen, or whose clock jumped, would find everyone silent. So after a
   * gap between ticks it only listens for a while: TILT. Redis: sentinelCheckTiltCondition.
   */
  private checkOwnClock(): void {
    const { nowMs, periods } = this;
    const gap = nowMs - this.lastTickMs;
    this.lastTickMs = nowMs;
    if (gap < 0 || gap > periods["tilt-trigger"]) {
      this.tiltSinceMs = nowMs;
      this.emit("warning", "+tilt", undefined, "#tilt mode entered");
    } else if (nowMs - (this.tiltSinceMs ?? Infinity) >= periods["tilt-period"]) {
      this.tiltSinceMs = undefined;
      this.emit("warning", "-tilt", undefined, "#tilt mode exited");
    }
  }

  private introduce(instance: Instance): (Bytes | number)[] {
    const [own, masters] = [instance, instance.master].map(({ name, address }) => [
      name,
      this.hostOf(address),
      address.port,
    ]);
    return [instance.role, ...own, ...(instance.role === "master" ? [] : ["@", ...masters])];
  }
}
