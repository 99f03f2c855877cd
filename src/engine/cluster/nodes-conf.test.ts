import { expect, test } from "vitest";
import { Group } from "../../../test/support/group";
import { fromArray, toArray, toBytes } from "../../common/bytes";
import { clusterMode } from "./mode";
import { ClusterNode } from "./node";
import { formatNodesConf, readNodesConf } from "./nodes-conf";
import { ClusterState } from "./state";

const [A, B, C] = ["a", "b", "c"].map((letter) => letter.repeat(40));
const CONF = `${A} 10.0.0.1:6379@16379,one.example myself,master - 0 0 5 connected 0-99 200 [7->-${B}] [300-<-${B}]
${B} ::1:7000@7001 master,fail - 0 0 2 disconnected 300-16383
${C} 10.0.0.3:6379@16379 slave,nofailover ${A} 0 0 5 disconnected
vars currentEpoch 9 lastVoteEpoch 8
`;

function reread(text) {
  const state = new ClusterState(new ClusterNode("", 0));
  readNodesConf(state, text, 0);
  return formatNodesConf(state);
}

test.each([
  ["as written", CONF],
  ["with CRLF and a byte order mark", toBytes(`\uFEFF${CONF.replaceAll("\n", "\r\n")}`)],
  ["with blank lines, tabs and no last newline", `\n  ${CONF.replaceAll(" ", " \t").trim()}`],
  ["with a comment", `# This is myself\n${CONF}`],
  ["from before bus ports", CONF.replaceAll("@16379", "")],
  ["from Redis 7.2", CONF.replace("one.example", `one.example,tls-port=0,shard-id=${C}`)],
])("a file %s is read", (_, text) => {
  expect(reread(text)).toBe(CONF);
});

test.each([
  [CONF.replace("myself,", ""), '0 lines say "myself"'],
  [CONF.replace("master,fail", "master,ill"), 'line 2: expected a node\'s flag, found "ill"'],
  [CONF.replace("300-16383", "300-16384"), "line 2: expected a number from 0 to 16383"],
  [CONF.replace("300-16383", "99-16383"), "line 2: slot 99 has an owner already"],
  [CONF.replace("0-99", "99-0"), "line 1: expected a range of slots"],
  [CONF.replace(" 8\n", "\n"), "line 4: expected a number"],
  [CONF.slice(0, 260), "line 2: expected 8 fields or more"],
  [[...CONF].join("\0"), "UTF-16"],
])("a damaged file stops the start, and is left as it was (%#)", (text, reason) => {
  const files = new Map([["nodes.conf", toArray(text)]]);
  const node = new Group().add("A", { mode: clusterMode, files });
  expect(node.server.running).toBe(false);
  expect(node.log.at(-1)).toContain(reason);
  expect(fromArray(node.disk.read("nodes.conf"))).toBe(text);
});

test("an epoch that has been raised as far as it goes is read back", () => {
  const text = CONF.replace("currentEpoch 9", `currentEpoch ${Number.MAX_SAFE_INTEGER + 2}`);
  expect(reread(text)).toBe(text);
});
