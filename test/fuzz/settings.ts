// The files that an operator edits: redis.conf, sentinel.conf, the ACL file and nodes.conf.
import assert from "node:assert/strict";
import { type Bytes, fromArray, toArray, toBytes } from "../../src/common/bytes";
import { encodeReply } from "../../src/common/resp/encode";
import { SECOND } from "../../src/common/time";
import { loadAclFile, saveAclFile } from "../../src/engine/acl/acl-file";
import { clusterMode } from "../../src/engine/cluster/mode";
import { ClusterNode } from "../../src/engine/cluster/node";
import {
  formatNodesConf,
  NodesConfError,
  readNodesConf,
} from "../../src/engine/cluster/nodes-conf";
import { ClusterState } from "../../src/engine/cluster/state";
import { ConfigError, parseConfigFile } from "../../src/engine/config/load";
import { rewriteConfigFile } from "../../src/engine/config/rewrite";
import {
  type Config,
  defaultConfig,
  readSetting,
  SETTINGS,
} from "../../src/engine/config/settings";
import { sentinelMode } from "../../src/engine/sentinel/mode";
import type { ProcessOptions } from "../../src/sim/process";
import { Group } from "../support/group";
import { stillServer } from "../support/still-server";
import { ONE_OF_EACH } from "./commands";
import { attempt, mutateText, oddNumber, type Target } from "./mutate";

const [A, B, C] = ["a", "b", "c"].map((letter) => letter.repeat(40));
const USERS = `user default on nopass ~* &* +@all
user ada on >secret #${A}${"0".repeat(24)} %R~read:* &news -@all +get +config|get (~other:* +set)
`;
const RULES = "off reset resetkeys allkeys clearselectors +@write -select|0 %RW~ <secret !";
const REDIS_CONF = `# A cache
maxmemory 100mb
save 900 1 300 10
masterauth "open \\"sésame\\""
client-output-buffer-limit pubsub 2kb 1kb 60
notify-keyspace-events KEA
latency-tracking-info-percentiles 50 99.9
rename-command KEYS ""
${USERS}`;
const SENTINEL_CONF = `sentinel myid ${A}
sentinel monitor main 10.0.0.9 6379 2
sentinel down-after-milliseconds main 100
sentinel failover-timeout main 1000
sentinel auth-pass main "a b"
sentinel rename-command main CONFIG SETTINGS
sentinel config-epoch main 3
sentinel known-replica main 10.0.0.8 6379
sentinel known-sentinel main 10.0.0.7 26379 ${B}
sentinel current-epoch 4
`;
const NODES_CONF = `${A} 10.0.0.1:6379@16379,one.example myself,master - 0 0 5 connected 0-99 [7->-${B}] [300-<-${B}]
${B} ::1:7000@7001 master,fail - 0 0 2 disconnected 300-999
${C} 10.0.0.3:6379@16379 slave,nofailover ${A} 0 0 5 disconnected
vars currentEpoch 9 lastVoteEpoch 8
`;
const NODE_WORDS = [A, B, C, "-", "slave", "handshake", "noaddr", "fail?", "noflags"];

const ROWS = [...SETTINGS.values()];
const DEFAULTS = defaultConfig();
const valuesOf = (config: Config) => ROWS.map((row) => readSetting(config, row));

/** Starts a node on the file and, if it stays up, lets it run and asks it things. */
function tryStarting(file: string, text: string, options: ProcessOptions, questions: string[]) {
  const group = new Group();
  const files = new Map([[file, toArray(toBytes(text))]]);
  const node = attempt(ConfigError, () => group.add("A", { ...options, files }));
  if (node instanceof ConfigError) return undefined;
  if (!node.server.running) {
    assert.equal(fromArray(node.disk.read(file)), toBytes(text));
    return undefined;
  }
  group.run(SECOND / 2);
  for (const question of questions) {
    const answer = encodeReply(group.call("A", ...question.split(" ")) ?? null, 2);
    assert.doesNotMatch(answer, /internal error|NaN|undefined/, question);
  }
  return group;
}

export const config: Target = (dice) => {
  const lines = dice.many(1, 3, () => {
    const row = dice.pick(ROWS);
    const value = dice.chance(0.4) ? oddNumber(dice) : readSetting(DEFAULTS, row);
    return `${row.name} ${value || '""'}\n`;
  });
  const text = dice.chance(0.5) ? lines.join("") : mutateText(dice, lines[0] + REDIS_CONF);
  const read = attempt(ConfigError, () => parseConfigFile(text));
  if (read instanceof ConfigError) {
    assert.match(read.message, /at line \d+/);
    return false;
  }
  assert.deepEqual(valuesOf(parseConfigFile(rewriteConfigFile("", read, []))), valuesOf(read));
  const undone = parseConfigFile(rewriteConfigFile(text, DEFAULTS, []));
  assert.deepEqual(valuesOf(undone), valuesOf(DEFAULTS));
  return !!tryStarting("redis.conf", text, {}, [...ONE_OF_EACH, "INFO everything"]);
};

export const sentinelConfig: Target = (dice) => {
  const options = { mode: sentinelMode, config: { sentinel: [] }, keepsSettings: true };
  const questions = ["SENTINEL MASTERS", "SENTINEL REPLICAS main", "SENTINEL FLUSHCONFIG", "INFO"];
  const group = tryStarting("redis.conf", mutateText(dice, SENTINEL_CONF), options, questions);
  if (!group) return false;
  group.fault({ kind: "restart", node: "A" });
  group.run(SECOND / 10);
  assert(group.node("A").server.running, group.node("A").log.at(-1));
  return true;
};

export const aclFiles: Target = (dice) => {
  const { server } = stillServer();
  const { disk } = server.host;
  server.config.aclfile = "users.acl";
  disk.create("users.acl");
  disk.append("users.acl", toArray(toBytes(mutateText(dice, USERS, RULES.split(" ")))));
  const users = () => server.acl.list().map(({ line }) => line);
  const before = users();
  const refusal = loadAclFile(server);
  const after = users();
  if (refusal) {
    assert.deepEqual(after, before);
    return false;
  }
  assert(saveAclFile(server));
  assert.equal(loadAclFile(server), undefined);
  assert.deepEqual(users(), after);
  return true;
};

export function readState(text: Bytes) {
  const state = new ClusterState(new ClusterNode("", 0));
  readNodesConf(state, text, 0);
  return state;
}

export const nodesConf: Target = (dice) => {
  const text = mutateText(dice, NODES_CONF, NODE_WORDS);
  const state = attempt(NodesConfError, () => readState(toBytes(text)));
  if (state instanceof NodesConfError) return false;
  const questions = ["CLUSTER NODES", "CLUSTER SHARDS", "CLUSTER SLOTS", "GET a"];
  const group = tryStarting("nodes.conf", text, { mode: clusterMode }, questions);
  assert(group, "The file was read, but the node did not start");
  readState(fromArray(group.node("A").disk.read("nodes.conf")));
  readState(formatNodesConf(state));
  return true;
};
