// The subcommands of CLUSTER that are about nodes, and the publishing that goes over the bus.
import { asCString, type Bytes, lowerCase } from "../../common/bytes";
import { type Reply, reply } from "../../common/resp/reply";
import { int64, integer } from "../commands/arguments";
import type { Argv } from "../commands/definition";
import { CommandError, syntaxError } from "../commands/errors";
import { subcommandSyntaxError } from "../commands/help";
import { DiskError } from "../persistence/disk";
import { ID_LENGTH } from "../version";
import { LONGEST_PAYLOAD } from "./bus/link";
import type { Cluster } from "./cluster";
import { suspicions } from "./failover/detection";
import type { ClusterHandlers } from "./handlers";
import { BUS_PORT_OFFSET, type ClusterNode, isIp } from "./node";
import { nodeLine, nodeLines } from "./node-lines";
import { clusterInfo, describeLinks } from "./node-reports";

/** Leaves room for more elections than a cluster will ever hold, below where doubles lose count. */
const MAX_FIRST_EPOCH = 1e15;

export const NODE_COMMANDS: ClusterHandlers = {
  "CLUSTER MYID": ({ myself }) => myself.id,
  "CLUSTER INFO": (cluster) => reply.verbatim(clusterInfo(cluster)),
  "CLUSTER LINKS": describeLinks,
  "CLUSTER NODES"(cluster) {
    cluster.followSettings();
    return reply.verbatim(nodeLines(cluster.state, cluster.state.nodes.values()));
  },
  "CLUSTER REPLICAS": listReplicas,
  "CLUSTER SLAVES": listReplicas,
  "CLUSTER COUNT-FAILURE-REPORTS": (cluster, argv) =>
    suspicions(cluster, knownNode(cluster, argv[2])),
  "CLUSTER BUMPEPOCH": (cluster) =>
    reply.status(`${cluster.bumpEpoch() ? "BUMPED" : "STILL"} ${cluster.myself.configEpoch}`),
  "CLUSTER MEET": meet,
  "CLUSTER FORGET": forget,
  "CLUSTER REPLICATE": replicate,
  "CLUSTER FAILOVER": failOver,
  "CLUSTER RESET": reset,
  "CLUSTER SET-CONFIG-EPOCH": setConfigEpoch,
  "CLUSTER SAVECONFIG": saveConfig,

  // A subscriber may be on any node, so every node is sent every message.
  PUBLISH({ bus, server }, [, channel, text]) {
    checkFitsBus(channel, text);
    bus.broadcast({ type: "publish", channel, text });
    return server.pubsub.publish(channel, text);
  },
  SPUBLISH({ bus, server, myself }, [, channel, text]) {
    checkFitsBus(channel, text);
    bus.broadcast({ type: "publishshard", channel, text }, myself.shard);
    return server.pubsub.publishToShard(channel, text);
  },
};

function knownNode({ state }: Cluster, id: Bytes): ClusterNode {
  return state.nodes.get(id) ?? refuse(`Unknown node ${asCString(id)}`);
}

function listReplicas(cluster: Cluster, argv: Argv): Reply {
  const node = knownNode(cluster, argv[2]);
  if (node.isReplica) refuse("The specified node is not a master");
  return [...node.replicas].map((replica) => nodeLine(cluster.state, replica));
}

function meet({ membership }: Cluster, argv: Argv): Reply {
  if (argv.length > 5) throw subcommandSyntaxError(argv);
  const portIn = (word: Bytes, kind: string): number =>
    integer(word, `ERR Invalid TCP ${kind} port specified: ${asCString(word)}`);
  const [ip, port] = [asCString(argv[2]), portIn(argv[3], "base")];
  const busPort = argv.length === 5 ? portIn(argv[4], "bus") : port + BUS_PORT_OFFSET;
  if (!isIp(ip) || [port, busPort].some((each) => each < 1 || each > 65_535)) {
    refuse(`Invalid node address specified: ${ip}:${argv[3]}`);
  }
  membership.startHandshake({ ip: lowerCase(ip), port, busPort }, "meet");
  return reply.ok;
}

function forget(cluster: Cluster, argv: Argv): Reply {
  const node = knownNode(cluster, argv[2]);
  if (node === cluster.myself) refuse("I tried hard but I can't forget myself...");
  if (node === cluster.myself.master) refuse("Can't forget my master!");
  cluster.membership.forget(node);
  return reply.ok;
}

function replicate(cluster: Cluster, argv: Argv): Reply {
  const { myself } = cluster;
  const node = knownNode(cluster, argv[2]);
  if (node === myself) refuse("Can't replicate myself");
  if (node.isReplica) refuse("I can only replicate a master, not a replica.");
  if (myself.servesSlots || isMasterWithKeys(cluster)) {
    refuse("To set a master the node must be empty and without assigned slots.");
  }
  cluster.replicate(node);
  return reply.ok;
}

function failOver({ myself, manualFailover }: Cluster, argv: Argv): Reply {
  const option = optionIn(argv, ["force", "takeover"]);
  if (myself.isMaster) refuse("You should send CLUSTER FAILOVER to a replica");
  const master = myself.master ?? refuse("I'm a replica but my master is unknown to me");
  if (!option && (master.failure === "fail" || !master.link)) {
    refuse("Master is down or failed, please use CLUSTER FAILOVER FORCE");
  }
  manualFailover.request(master, option);
  return reply.ok;
}

/** Redis: clusterReset. */
function reset(cluster: Cluster, argv: Argv): Reply {
  const { state, myself, server } = cluster;
  const option = optionIn(argv, ["hard", "soft"]);
  if (isMasterWithKeys(cluster)) {
    refuse("CLUSTER RESET can't be called with master nodes containing keys");
  }
  if (myself.isReplica) {
    state.handOver(myself.shardMaster, undefined);
    state.markMaster(myself);
    server.replication.promote();
    for (const db of server.databases) db.flush(false);
  }
  state.cancelMigrations();
  state.handOver(myself, undefined);
  cluster.manualFailover.end();
  for (const node of state.nodes.values()) if (node !== myself) cluster.membership.remove(node);
  if (option === "hard") {
    state.currentEpoch = state.lastVoteEpoch = myself.configEpoch = 0;
    state.rename(myself, cluster.random.hex(ID_LENGTH));
    cluster.warn("configEpoch set to 0 via CLUSTER RESET HARD");
    server.log("notice", `Node hard reset, now I'm ${myself.id}`);
  }
  cluster.changed();
  return reply.ok;
}

function setConfigEpoch(cluster: Cluster, argv: Argv): Reply {
  const { state, myself } = cluster;
  const epoch = int64(argv[2]);
  if (epoch < 0) refuse(`Invalid config epoch specified: ${epoch}`);
  if (state.nodes.size > 1) {
    refuse("The user can assign a config epoch only when the node does not know any other node.");
  }
  if (myself.configEpoch !== 0) refuse("Node config epoch is already non-zero");
  if (epoch > MAX_FIRST_EPOCH) refuse(`Redis Lab takes a config epoch up to ${MAX_FIRST_EPOCH}`);
  myself.configEpoch = Number(epoch);
  state.currentEpoch = state.maxEpoch;
  cluster.warn(`configEpoch set to ${epoch} via CLUSTER SET-CONFIG-EPOCH`);
  cluster.changed();
  return reply.ok;
}

function saveConfig(cluster: Cluster): Reply {
  try {
    cluster.save();
  } catch (thrown) {
    if (!(thrown instanceof DiskError)) throw thrown;
    refuse(`error saving the cluster node config: ${thrown.message}`);
  }
  return reply.ok;
}

function checkFitsBus(channel: Bytes, text: Bytes): void {
  if (channel.length + text.length > LONGEST_PAYLOAD) {
    refuse("Redis Lab's cluster bus carries messages of up to 256 MB");
  }
}

function isMasterWithKeys({ myself, server }: Cluster): boolean {
  return myself.isMaster && server.databases[0].values.size > 0;
}

function optionIn<const Option>(argv: Argv, options: readonly Option[]): Option | undefined {
  if (argv.length > 3) throw subcommandSyntaxError(argv);
  if (argv.length === 2) return undefined;
  const option = options.find((each) => each === lowerCase(argv[2]));
  if (option) return option;
  throw syntaxError();
}

function refuse(reason: string): never {
  throw new CommandError(`ERR ${reason}`);
}
