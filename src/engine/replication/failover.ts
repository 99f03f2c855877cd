import { type Bytes, lowerCase } from "../../common/bytes";
import type { Server } from "../server/server";
import type { Replica } from "./replica";

export interface Address {
  readonly host: Bytes;
  readonly port: number;
}

export interface FailoverPlan {
  readonly target?: Address;
  /** In Unix milliseconds. */
  readonly deadline: number;
  readonly force: boolean;
}

/**
 * A planned swap of roles loses nothing: the master holds writes until a replica has them all, then
 * follows it, and its PSYNC tells that replica to take over. Redis: updateFailoverStatus.
 */
export class Failover {
  state: "no-failover" | "waiting-for-sync" | "failover-in-progress" = "no-failover";
  private plan: FailoverPlan = { deadline: Infinity, force: false };

  constructor(private readonly server: Server) {}

  findReplica({ host, port }: Address): Replica | undefined {
    const all = [...this.server.replication.replicas.all.values()];
    return all.find(
      (replica) => lowerCase(replica.ip) === lowerCase(host) && replica.port === port,
    );
  }

  begin(plan: FailoverPlan): void {
    this.plan = plan;
    this.state = "waiting-for-sync";
    this.server.log("notice", `FAILOVER requested to ${this.targetName}.`);
    this.server.pause.begin("write", Infinity, "failover");
  }

  advance(): void {
    if (this.state !== "waiting-for-sync") return;
    const { replication, nowMs } = this.server;
    const { target, deadline, force } = this.plan;
    const candidates = target ? [this.findReplica(target)] : replication.replicas.inState("online");
    const ready = candidates.find((replica) => replica?.ackedOffset === replication.offset);
    if (nowMs < deadline) {
      if (ready) this.handOver({ host: ready.ip, port: ready.port }, "is synced");
    } else if (force && target) {
      this.handOver(target, "time out exceeded");
    } else {
      this.abort("Replica never caught up before timeout");
    }
  }

  targetAnswered(accepted: boolean): void {
    if (this.state !== "failover-in-progress") return;
    if (accepted) this.end();
    else this.abort("Failover target rejected psync request");
  }

  abort(reason: string): void {
    this.server.log("notice", `FAILOVER to ${this.targetName} aborted: ${reason}`);
    this.server.replication.promote();
    this.end();
  }

  private get targetName(): string {
    const { target } = this.plan;
    return target ? `${target.host}:${target.port}` : "any replica";
  }

  private handOver(target: Address, why: string): void {
    this.plan = { ...this.plan, target };
    this.state = "failover-in-progress";
    this.server.log("notice", `Failover target ${this.targetName} ${why}, failing over.`);
    this.server.replication.follow(target.host, target.port);
  }

  private end(): void {
    this.state = "no-failover";
    this.server.pause.end("failover");
  }
}
