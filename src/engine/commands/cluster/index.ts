// A server started without `cluster-enabled` knows these commands and refuses every one of them.
import { type CommandDefinition, type CommandFlag, defineCommands } from "../definition";
import { CommandError } from "../errors";
import { container, helpSubcommand } from "../help";

type Facts = Omit<CommandDefinition, "name" | "syntax" | "arity" | "summary">;

const VARYING = ["nondeterministic_output"];
const CHANGES: Facts = { since: "3.0.0", flags: ["no_async_loading", "admin", "stale"] };
const READS: Facts = { since: "3.0.0", flags: ["stale"] };
const REPORTS: Facts = { ...READS, tips: VARYING };
const ADMIN_REPORTS: Facts = { ...REPORTS, flags: ["admin", "stale"] };
const IN_7_0 = { since: "7.0.0" };
const RANGES = "start-slot end-slot [start-slot end-slot ...]";

const SUBCOMMANDS: readonly (readonly [usage: string, arity: number, Facts, summary: string])[] = [
  ["ADDSLOTS slot [slot ...]", -3, CHANGES, "Make this node serve some slots."],
  [`ADDSLOTSRANGE ${RANGES}`, -4, { ...CHANGES, ...IN_7_0 }, "Make this node serve slot ranges."],
  ["BUMPEPOCH", 2, { ...CHANGES, tips: VARYING }, "Take the highest epoch, without a vote."],
  ["COUNT-FAILURE-REPORTS node-id", 3, ADMIN_REPORTS, "Count the masters that suspect a node."],
  ["COUNTKEYSINSLOT slot", 3, READS, "Count this node's keys in a slot."],
  ["DELSLOTS slot [slot ...]", -3, CHANGES, "Forget who serves some slots."],
  [`DELSLOTSRANGE ${RANGES}`, -4, { ...CHANGES, ...IN_7_0 }, "Forget who serves slot ranges."],
  ["FAILOVER [FORCE|TAKEOVER]", -2, CHANGES, "Make this replica take its master's place."],
  ["FLUSHSLOTS", 2, CHANGES, "Give up all of this node's slots."],
  ["FORGET node-id", 3, CHANGES, "Drop a node from this node's table."],
  ["GETKEYSINSLOT slot count", 4, REPORTS, "List this node's keys in a slot."],
  ["INFO", 2, REPORTS, "Report the cluster's state as this node sees it."],
  ["KEYSLOT key", 3, READS, "Give the slot that a key hashes to."],
  ["LINKS", 2, { ...REPORTS, ...IN_7_0 }, "List this node's connections on the cluster bus."],
  ["MEET ip port [cluster_bus_port]", -4, CHANGES, "Introduce this node to another."],
  ["MYID", 2, READS, "Give this node's id."],
  ["NODES", 2, REPORTS, "List the known nodes with their roles and slots."],
  ["REPLICAS node-id", 3, { ...ADMIN_REPORTS, since: "5.0.0" }, "List a master's replicas."],
  ["REPLICATE node-id", 3, CHANGES, "Make this node a replica of a master."],
  [
    "RESET [HARD|SOFT]",
    -2,
    { ...READS, flags: ["admin", "stale", "noscript"] },
    "Forget all other nodes and all slots.",
  ],
  ["SAVECONFIG", 2, CHANGES, "Write nodes.conf now."],
  ["SET-CONFIG-EPOCH config-epoch", 3, CHANGES, "Give a new node its first epoch."],
  [
    "SETSLOT slot <IMPORTING node-id|MIGRATING node-id|NODE node-id|STABLE>",
    -4,
    CHANGES,
    "Start, finish or cancel the move of a slot.",
  ],
  ["SHARDS", 2, { ...REPORTS, ...IN_7_0 }, "List each shard's slots and nodes."],
  [
    "SLAVES node-id",
    3,
    { ...ADMIN_REPORTS, deprecated: { since: "5.0.0", replacedBy: "CLUSTER REPLICAS" } },
    "List a master's replicas.",
  ],
  [
    "SLOTS",
    2,
    { ...REPORTS, deprecated: { since: "7.0.0", replacedBy: "CLUSTER SHARDS" } },
    "List each slot range with the nodes that serve it.",
  ],
];

function refuse(): never {
  throw new CommandError("ERR This instance has cluster support disabled");
}

function clientMode(name: string, flags: CommandFlag[], summary: string): CommandDefinition {
  const since = "3.0.0";
  return { name, summary, since, syntax: "", arity: 1, flags, acl: ["connection"], run: refuse };
}

export const clusterCommands = defineCommands("cluster", [
  container("CLUSTER", "3.0.0", "Inspect and arrange the nodes and slots of a cluster."),
  ...SUBCOMMANDS.map(([usage, arity, facts, summary]) => {
    const [name, ...syntax] = usage.split(" ");
    return {
      ...facts,
      name: `CLUSTER ${name}`,
      summary,
      syntax: syntax.join(" "),
      arity,
      run: refuse,
    };
  }),
  { ...helpSubcommand("CLUSTER", "5.0.0"), run: refuse },
  clientMode("ASKING", ["fast"], "Let the next command use a slot that is being imported."),
  clientMode("READONLY", ["fast", "loading", "stale"], "Accept reads from a cluster's replica."),
  clientMode("READWRITE", ["fast", "loading", "stale"], "Undo READONLY."),
]);
