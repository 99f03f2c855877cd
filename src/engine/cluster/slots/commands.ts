// What clients ask about slots, and the commands that a cluster's one database rules out.
import { keySlot, SLOT_COUNT } from "../../../common/key-slot";
import { type Reply, reply } from "../../../common/resp/reply";
import { integer } from "../../commands/arguments";
import { CommandError } from "../../commands/errors";
import { databaseIndex } from "../../commands/server/databases";
import type { Client } from "../../server/client";
import type { ClusterHandlers } from "../handlers";
import { ASSIGNMENT_COMMANDS } from "./assignment";
import { describeShards, describeSlots } from "./describe";
import type { SlotKeys } from "./slot-keys";

export function slotCommands(keys: SlotKeys): ClusterHandlers {
  return {
    ...ASSIGNMENT_COMMANDS,
    "CLUSTER SLOTS": describeSlots,
    "CLUSTER SHARDS": describeShards,
    "CLUSTER KEYSLOT": (_, argv) => keySlot(argv[2]),
    "CLUSTER COUNTKEYSINSLOT"(_, argv) {
      const slot = integer(argv[2]);
      if (!isSlot(slot)) throw new CommandError("ERR Invalid slot");
      return keys.in(slot).size;
    },
    "CLUSTER GETKEYSINSLOT"(_, argv) {
      const [slot, count] = [integer(argv[2]), integer(argv[3])];
      if (!isSlot(slot) || count < 0) throw new CommandError("ERR Invalid slot or number of keys");
      return keys.first(slot, count);
    },
    ASKING: (_, __, client) => mark(client, "asking", true),
    READONLY: (_, __, client) => mark(client, "readsReplica", true),
    READWRITE: (_, __, client) => mark(client, "readsReplica", false),
    SELECT: (_, argv) => (databaseIndex(argv[1]) === 0 ? reply.ok : refuse("SELECT")),
    MOVE: () => refuse("MOVE"),
    SWAPDB: () => refuse("SWAPDB"),
  };
}

function isSlot(slot: number): boolean {
  return slot >= 0 && slot < SLOT_COUNT;
}

function mark(client: Client, flag: "asking" | "readsReplica", value: boolean): Reply {
  client[flag] = value;
  return reply.ok;
}

function refuse(name: string): never {
  throw new CommandError(`ERR ${name} is not allowed in cluster mode`);
}
