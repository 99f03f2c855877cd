// An operator's commands that say who serves a slot. Redis: clusterCommand, cluster.c.
import { asCString, type Bytes, lowerCase } from "../../../common/bytes";
import { SLOT_COUNT } from "../../../common/key-slot";
import { type Reply, reply } from "../../../common/resp/reply";
import { integerBetween } from "../../commands/arguments";
import type { Argv } from "../../commands/definition";
import { CommandError, wrongArity } from "../../commands/errors";
import type { Cluster } from "../cluster";
import type { ClusterHandlers } from "../handlers";
import type { ClusterNode } from "../node";
import type { SlotRange } from "../slot-set";

export const ASSIGNMENT_COMMANDS: ClusterHandlers = {
  "CLUSTER ADDSLOTS": (cluster, argv) => assignAll(cluster, singleSlots(argv), cluster.myself),
  "CLUSTER DELSLOTS": (cluster, argv) => assignAll(cluster, singleSlots(argv), undefined),
  "CLUSTER ADDSLOTSRANGE": (cluster, argv) => assignAll(cluster, slotRanges(argv), cluster.myself),
  "CLUSTER DELSLOTSRANGE": (cluster, argv) => assignAll(cluster, slotRanges(argv), undefined),
  "CLUSTER FLUSHSLOTS"(cluster) {
    if (cluster.server.databases[0].values.size > 0) {
      throw new CommandError("ERR DB must be empty to perform CLUSTER FLUSHSLOTS.");
    }
    return assignAll(cluster, cluster.myself.slots.ranges, undefined);
  },
  "CLUSTER SETSLOT": setSlot,
};

function parseSlot(word: Bytes): number {
  return integerBetween(word, 0, SLOT_COUNT - 1, "ERR Invalid or out of range slot");
}

function singleSlots(argv: Argv): SlotRange[] {
  return argv
    .slice(2)
    .map(parseSlot)
    .map((slot) => [slot, slot]);
}

/** One at a time, because a busy slot is reported before a later range's bad number. */
function* slotRanges(argv: Argv): Generator<SlotRange> {
  if (argv.length % 2 === 1) throw wrongArity(`cluster|${lowerCase(argv[1])}`);
  for (let at = 2; at < argv.length; at += 2) {
    const [first, last] = [parseSlot(argv[at]), parseSlot(argv[at + 1])];
    if (first > last) {
      throw new CommandError(
        `ERR start slot number ${first} is greater than end slot number ${last}`,
      );
    }
    yield [first, last];
  }
}

/** All or none. */
function assignAll(
  cluster: Cluster,
  ranges: Iterable<SlotRange>,
  owner: ClusterNode | undefined,
): Reply {
  const { state } = cluster;
  const slots = new Set<number>();
  for (const [first, last] of ranges) {
    for (let slot = first; slot <= last; slot++) {
      if (!state.owners[slot] === !owner) {
        throw new CommandError(`ERR Slot ${slot} is already ${owner ? "busy" : "unassigned"}`);
      }
      if (slots.has(slot)) throw new CommandError(`ERR Slot ${slot} specified multiple times`);
      slots.add(slot);
    }
  }
  for (const slot of slots) {
    state.importing.delete(slot);
    state.assign(slot, owner);
  }
  cluster.changed();
  return reply.ok;
}

/** A move is IMPORTING on the target, MIGRATING on the source, MIGRATE until it is empty, then NODE. */
function setSlot(cluster: Cluster, argv: Argv): Reply {
  const { state, myself } = cluster;
  if (myself.isReplica) throw new CommandError("ERR Please use SETSLOT only with masters.");
  const slot = parseSlot(argv[2]);
  const action = lowerCase(argv[3]);
  const isMine = state.owners[slot] === myself;
  if (action === "migrating" && argv.length === 5) {
    if (!isMine) throw new CommandError(`ERR I'm not the owner of hash slot ${slot}`);
    state.migrating.set(slot, findMaster(cluster, argv[4], "I don't know about node"));
  } else if (action === "importing" && argv.length === 5) {
    if (isMine) throw new CommandError(`ERR I'm already the owner of hash slot ${slot}`);
    state.importing.set(slot, findMaster(cluster, argv[4], "I don't know about node"));
  } else if (action === "stable" && argv.length === 4) {
    state.migrating.delete(slot);
    state.importing.delete(slot);
  } else if (action === "node" && argv.length === 5) {
    finishMove(cluster, slot, findMaster(cluster, argv[4], "Unknown node"));
  } else {
    throw new CommandError(
      "ERR Invalid CLUSTER SETSLOT action or number of arguments. Try CLUSTER HELP",
    );
  }
  cluster.changed();
  return reply.ok;
}

function findMaster({ state }: Cluster, id: Bytes, unknown: string): ClusterNode {
  const node = state.nodes.get(id);
  if (!node) throw new CommandError(`ERR ${unknown} ${asCString(id)}`);
  if (node.isReplica) throw new CommandError("ERR Target node is not a master");
  return node;
}

function finishMove(cluster: Cluster, slot: number, owner: ClusterNode): void {
  const { server, state, myself } = cluster;
  const isLeaving = state.owners[slot] === myself && owner !== myself;
  if (!cluster.contents?.countKeys(slot)) {
    state.migrating.delete(slot);
  } else if (isLeaving) {
    throw new CommandError(
      `ERR Can't assign hashslot ${slot} to a different node while I still hold keys for this hash slot.`,
    );
  }
  state.assign(slot, owner);
  if (isLeaving && myself.slots.size === 0 && server.config["cluster-allow-replica-migration"]) {
    const news = `Configuration change detected. Reconfiguring myself as a replica of ${owner.id}`;
    server.log("warning", news);
    cluster.replicate(owner);
  }
  if (owner !== myself || !state.importing.delete(slot)) return;
  // The others believe whichever claim has the higher epoch, and a vote for each slot would be slow.
  if (cluster.bumpEpoch())
    server.log("warning", `configEpoch updated after importing slot ${slot}`);
  cluster.announce();
}
