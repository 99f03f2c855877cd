import type { Bytes } from "../../../common/bytes";
import { keySlot } from "../../../common/key-slot";
import { reply } from "../../../common/resp/reply";
import type { Argv } from "../../commands/definition";
import { findKeys } from "../../commands/key-specs";
import type { ScriptRun } from "../../scripting/run";
import type { Client } from "../../server/client";
import type { Command } from "../../server/command-table";
import type { Cluster } from "../cluster";
import { endpointOf } from "./describe";
import { type Redirect, SlotTraffic } from "./traffic";

const CROSS_SLOT = "CROSSSLOT Keys in request don't hash to the same slot";
const TRY_AGAIN = "TRYAGAIN Multiple keys request during rehashing of slot";
const DOWN = "CLUSTERDOWN The cluster is down";
const ONLY_READS = `${DOWN} and only accepts read commands`;
const UNSERVED = "CLUSTERDOWN Hash slot not served";

/** An error, another node to go to, or nothing if the command may run here. */
type Verdict = string | Pick<Redirect, "kind" | "to"> | undefined;

/**
 * A node never passes a command on. It tells the client where to go, so a client with a true map
 * pays one round trip, as it would to a single server. Redis: getNodeByQuery, cluster.c.
 */
export class Router {
  readonly traffic = new SlotTraffic();

  constructor(private readonly cluster: Cluster) {}

  route(client: Client, command: Command, argv: Argv): string | undefined {
    client.slot = undefined;
    if (client.mustBeObeyed) return undefined;
    const keys =
      command.name === "exec"
        ? (client.transaction?.queue ?? []).flatMap((next) => keysOf(next.command, next.argv))
        : keysOf(command, argv);
    if (keys.length === 0) return undefined;
    const slot = (client.slot = keySlot(keys[0]));
    const verdict = this.judge(client, command, slot, keys, () =>
      client.wouldRun(command, "write"),
    );
    const movesKeys = command.name === "migrate" || command.flags.has("asking");
    if (verdict === undefined && !movesKeys) this.traffic.served(slot);
    if (typeof verdict !== "object") return verdict;
    return this.redirect({ ...verdict, key: keys[0], slot });
  }

  /** A script cannot be sent elsewhere halfway, so it can only fail. Redis: scriptVerifyClusterState. */
  routeInScript({ caller, flags }: ScriptRun, command: Command, argv: Argv): string | undefined {
    const keys = caller.mustBeObeyed ? [] : keysOf(command, argv);
    if (keys.length === 0) return undefined;
    const slot = keySlot(keys[0]);
    const verdict = this.judge(caller, command, slot, keys, () => command.flags.has("write"));
    const attempted = "ERR Script attempted to";
    if (verdict === DOWN) return `${attempted} execute a command while the cluster is down`;
    if (verdict === ONLY_READS) {
      return `${attempted} execute a write command while the cluster is down and readonly`;
    }
    if (verdict) return `${attempted} access a non local key in a cluster node`;
    if (!flags || flags.has("allow-cross-slot-keys")) return undefined;
    return (caller.slot ??= slot) === slot
      ? undefined
      : `${attempted} access keys that do not hash to the same slot`;
  }

  /** They would wait for ever on a key that is now written elsewhere. Redis: clusterRedirectBlockedClientIfNeeded. */
  releaseBlockedClients(): void {
    const { server, health, state, myself } = this.cluster;
    for (const client of server.blocking.clients) {
      const key = client.wait?.keys.at(0);
      if (key === undefined) continue;
      const slot = keySlot(key);
      const owner = state.owners[slot];
      const readsCopy = client.readsReplica && !client.command?.flags.has("write");
      const staysHere = owner === myself || (readsCopy && owner && owner === myself.master);
      if (health.ok && (staysHere || state.importing.has(slot))) continue;
      let error = health.ok ? UNSERVED : DOWN;
      if (health.ok && owner) error = this.redirect({ kind: "MOVED", key, slot, to: owner });
      server.blocking.interrupt(client, reply.error(error));
    }
  }

  private judge(
    client: Client,
    command: Command,
    slot: number,
    keys: readonly Bytes[],
    writes: () => boolean,
  ): Verdict {
    const { server, state, health, myself } = this.cluster;
    const owner = state.owners[slot];
    if (!owner) return UNSERVED;
    for (let at = 1; at < keys.length; at++) if (keySlot(keys[at]) !== slot) return CROSS_SLOT;
    const forChannels = command.definition.group === "pubsub";
    if (!health.ok) {
      const kind = forChannels ? "pubsubshard" : "reads";
      if (!server.config[`cluster-allow-${kind}-when-down`]) return DOWN;
      if (!forChannels && writes()) return ONLY_READS;
    }

    // While a slot moves, each of its keys is on exactly one side, and new keys go to the new side.
    const target = owner === myself ? state.migrating.get(slot) : undefined;
    if (target || state.importing.has(slot)) {
      if (command.name === "migrate") return undefined;
      const missing = forChannels ? 0 : keys.filter((key) => !this.holds(key)).length;
      if (target && missing === keys.length) return { kind: "ASK", to: target };
      if (target && missing > 0) return TRY_AGAIN;
      if (client.asking || command.flags.has("asking")) {
        return missing > 0 && keys.some((key) => key !== keys[0]) ? TRY_AGAIN : undefined;
      }
    }

    if (owner === myself) return undefined;
    const takesCopy = (client.readsReplica || forChannels) && owner === myself.master;
    return takesCopy && !writes() ? undefined : { kind: "MOVED", to: owner };
  }

  private holds(key: Bytes): boolean {
    const [db] = this.cluster.server.databases;
    return db.values.find(key) !== undefined && !db.isExpired(key);
  }

  private redirect(where: Omit<Redirect, "at">): string {
    const { server } = this.cluster;
    this.traffic.redirected({ ...where, at: server.clock.nanos() });
    return `${where.kind} ${where.slot} ${endpointOf(server, where.to)}:${where.to.address.port}`;
  }
}

/** A shard channel is hashed as a key is. */
function keysOf(command: Command, argv: Argv): Bytes[] {
  const { group, keys = [] } = command.definition;
  const found = group === "pubsub" ? findKeys(keys, argv) : command.keysIn(argv);
  return found.map(({ index }) => argv[index]);
}
