// What a Sentinel knows of the others. All of it is hearsay, and has an age. Times are Unix ms.
import { type Bytes, lowerCase } from "../../common/bytes";
import type { Argv } from "../commands/definition";
import type { Address } from "./address";
import type { Channel, ReplyHandler } from "./channel";
import type { Failover } from "./failover";
import type { Choice } from "./replica-choice";
import { EMPTY_REPORT, type Report } from "./report";
import type { MasterSettings } from "./settings";

export const NEVER = -Infinity;

export interface Vote {
  /** Forgotten at a restart. The epoch is kept on disk, so that nobody votes twice in one. */
  readonly leader?: Bytes;
  readonly epoch: number;
}

/** Anything that gets a PING. Redis: sentinelRedisInstance and instanceLink, sentinel.c. */
export abstract class Instance {
  abstract readonly role: "master" | "slave" | "sentinel";
  /** The master on whose account it is watched. */
  abstract readonly master: Master;
  commands: Channel | undefined = undefined;
  dialledMs = NEVER;
  pingedMs = NEVER;
  /** When the oldest PING that has had no good answer was sent. */
  unansweredSinceMs: number | undefined;
  goodAnswerMs: number;
  anyAnswerMs: number;
  helloSentMs: number;
  /** SDOWN: this Sentinel's own opinion. */
  down = false;
  /** When SDOWN last began. */
  wentDownMs = NEVER;
  scriptKillSent = false;

  constructor(
    readonly name: Bytes,
    public address: Address,
    nowMs: number,
  ) {
    this.unansweredSinceMs = this.goodAnswerMs = this.anyAnswerMs = this.helloSentMs = nowMs;
  }

  get linked(): boolean {
    return this.commands?.open ?? false;
  }

  /** What `down-after-milliseconds` is held against. */
  silenceMs(nowMs: number): number {
    return nowMs - (this.unansweredSinceMs ?? (this.linked ? nowMs : this.goodAnswerMs));
  }

  send(commands: readonly Argv[], onReply?: ReplyHandler, channel = this.commands): void {
    const { renamed } = this.master;
    channel?.send(
      commands.map(([name, ...rest]) => [renamed.get(lowerCase(name))?.to ?? name, ...rest]),
      onReply,
    );
  }

  disconnect(): void {
    this.commands?.close();
  }
}

/** Another Sentinel that watches the same master. Its name is its id. */
export class Colleague extends Instance {
  readonly role = "sentinel";
  helloHeardMs = this.helloSentMs;
  /** Its latest answer to IS-MASTER-DOWN-BY-ADDR. */
  seesMasterDown = false;
  vote: Vote = { epoch: 0 };
  answeredMs = this.helloSentMs;

  constructor(
    readonly master: Master,
    id: Bytes,
    address: Address,
    nowMs: number,
  ) {
    super(id, address, nowMs);
  }
}

/** A master or a replica: it is also asked for INFO, and its Pub/Sub carries the hello messages. */
export abstract class DataNode extends Instance {
  hellos: Channel | undefined = undefined;
  report: Report = EMPTY_REPORT;
  reportedMs = NEVER;
  roleChangedMs = this.helloSentMs;
  masterChangedMs = this.helloSentMs;

  override get linked(): boolean {
    return super.linked && (this.hellos?.open ?? false);
  }

  get reportedRole(): Instance["role"] {
    return this.report.role ?? this.role;
  }

  override disconnect(): void {
    super.disconnect();
    this.hellos?.close();
  }
}

export class Replica extends DataNode {
  readonly role = "slave";

  constructor(
    readonly master: Master,
    name: Bytes,
    address: Address,
    nowMs: number,
  ) {
    super(name, address, nowMs);
  }
}

/** A name such as "mymaster", which outlives the servers that bear it. */
export class Master extends DataNode {
  readonly role = "master";
  readonly master: Master = this;
  readonly replicas = new Set<Replica>();
  readonly colleagues = new Map<Bytes, Colleague>();
  /** By the lower case of `from`. */
  readonly renamed = new Map<Bytes, { readonly from: Bytes; readonly to: Bytes }>();
  /** The epoch of the failover that gave the name this address. The highest wins everywhere. */
  configEpoch = 0;
  /** ODOWN, which takes a quorum's agreement. */
  objectivelyDownSinceMs: number | undefined = undefined;
  rebootedMs: number | undefined = undefined;
  vote: Vote = { epoch: 0 };
  failover: Failover | undefined = undefined;
  /** When this Sentinel last stood for election or voted for another, plus a random delay. */
  attemptMs = NEVER;
  delayLoggedForMs = NEVER;
  lastChoice: Choice | undefined = undefined;

  constructor(
    name: Bytes,
    address: Address,
    readonly settings: MasterSettings,
    nowMs: number,
  ) {
    super(name, address, nowMs);
  }

  get objectivelyDown(): boolean {
    return this.objectivelyDownSinceMs !== undefined;
  }

  /** What clients are told. The leader names the new master as soon as that has been promoted. */
  get currentAddress(): Address {
    return (this.failover?.promoted ?? this).address;
  }

  /** The Sentinels that hold it to be down, this one included. */
  get agreeing(): number {
    if (!this.down) return 0;
    return 1 + [...this.colleagues.values()].filter((other) => other.seesMasterDown).length;
  }

  /** Of all the Sentinels ever met, whether alive or not: a minority must never think itself one. */
  get majority(): number {
    return Math.floor((this.colleagues.size + 1) / 2) + 1;
  }

  get instances(): Instance[] {
    return [this, ...this.replicas, ...this.colleagues.values()];
  }

  dismiss(id: Bytes): boolean {
    this.colleagues.get(id)?.disconnect();
    return this.colleagues.delete(id);
  }

  /** Keeps the settings, the epochs and the colleagues. Redis: sentinelResetMaster. */
  reset(nowMs: number): void {
    for (const node of [this, ...this.replicas]) node.disconnect();
    this.replicas.clear();
    this.down = this.scriptKillSent = false;
    this.objectivelyDownSinceMs = this.rebootedMs = this.failover = undefined;
    this.vote = { epoch: this.vote.epoch };
    this.attemptMs = this.pingedMs = NEVER;
    this.unansweredSinceMs = this.goodAnswerMs = this.anyAnswerMs = this.roleChangedMs = nowMs;
    this.report = { ...EMPTY_REPORT, text: this.report.text };
  }
}
