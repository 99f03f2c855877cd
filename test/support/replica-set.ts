import type { Config } from "../../src/engine/config/settings";
import { Group } from "./group";

/** Simulated nodes that replicate, with no wait before a full sync. */
export class ReplicaSet extends Group {
  start(name: string, config: Partial<Config> = {}, master?: string): void {
    const replicaof = master ? [this.node(master).ip, "6379"] : [];
    const base = {
      "repl-diskless-sync-delay": 0,
      "enable-debug-command": "yes" as const,
      save: [],
    };
    this.add(name, { config: { ...base, replicaof, ...config } });
  }

  /** One field of INFO. */
  info(name: string, field: string): string | undefined {
    const answer = this.call(name, "INFO", "everything");
    const text = typeof answer === "string" ? answer : JSON.stringify(answer);
    return new RegExp(`\\n${field}:(.*)\\r`).exec(text)?.[1];
  }

  /** Full syncs, partial syncs and refused partial syncs that a node has served. */
  syncs(name: string): number[] {
    const { fullSyncs, partialSyncs, refusedPartialSyncs } = this.node(name).server.stats;
    return [fullSyncs, partialSyncs, refusedPartialSyncs];
  }

  follow(name: string, master: string): void {
    this.call(name, "REPLICAOF", this.node(master).ip, 6379);
  }

  log(name: string): string {
    return this.node(name).log.join("\n");
  }

  /** Runs until the replicas stand where the master does, and returns every node's digest. */
  settle(master: string, ...replicas: string[]): unknown[] {
    const stateOf = (name: string) => this.node(name).server.replication;
    const isInStep = (name: string): boolean =>
      stateOf(name).master?.state === "connected" &&
      stateOf(name).history.id === stateOf(master).history.id &&
      stateOf(name).offset === stateOf(master).offset;
    this.until(() => replicas.every(isInStep));
    return [master, ...replicas].map((name) => this.call(name, "DEBUG", "DIGEST"));
  }
}
