import { describe, expect, test } from "vitest";
import { ClusterGroup } from "../../../../test/support/cluster";
import { MILLISECOND, SECOND } from "../../../common/time";
import { SlotSet } from "../slot-set";
import { decodeMessage, encodeMessage, HEADER_BYTES, messageLength } from "./codec";
import { describeBusMessages } from "./describe";
import { uint32 } from "./fields";
import { Flag } from "./message";

const [ID, OTHER] = ["a".repeat(40), "b".repeat(40)];
const slots = new SlotSet();
for (const slot of [0, 9, 16383]) slots.add(slot);
const address = { ip: "10.0.0.9", port: 7000, busPort: 17000 };
const header = {
  ...{ senderId: ID, masterId: OTHER, address, flags: Flag.Replica, slots: slots.bitmap },
  ...{ currentEpoch: 2 ** 40 + 3, configEpoch: 7, offset: 2 ** 33 },
  ...{ clusterOk: true, paused: false, forced: true },
};
const rumour = {
  id: OTHER,
  pingSentSeconds: 1,
  pongReceivedSeconds: 2,
  address,
  flags: Flag.PFail,
};
const BODIES = [
  { type: "ping", gossip: [rumour], hostname: "" },
  { type: "meet", gossip: [], hostname: "eight.ch" },
  { type: "fail", nodeId: OTHER },
  { type: "update", nodeId: OTHER, configEpoch: 9, slots: slots.bitmap },
  { type: "publish", channel: "news", text: "\0\xff" },
  { type: "auth-req" },
];
const PING = encodeMessage({ header, body: BODIES[0] });
const patch = (bytes, at, piece) => bytes.slice(0, at) + piece + bytes.slice(at + piece.length);

describe("the wire format", () => {
  test.each(BODIES)("$type is read as it was written", (body) => {
    const bytes = encodeMessage({ header, body });
    expect(messageLength(bytes)).toBe(bytes.length);
    expect(decodeMessage(bytes)).toEqual({ header, body });
  });

  test("a write is described by its whole messages", () => {
    const fail = encodeMessage({ header, body: BODIES[2] });
    expect(describeBusMessages(PING + fail + PING.slice(0, 100))).toEqual(
      ["ping", "fail"].map((type) => ({ type, epoch: header.currentEpoch, about: [OTHER] })),
    );
  });
});

describe("a link", () => {
  /** B opens one more connection to A's bus, and the test speaks on it. */
  function speak(...pieces) {
    const group = new ClusterGroup(1, { replicas: 0 });
    const heard = { bytes: "", closed: false };
    const link = group.node("B").server.peers.connect(group.node("A").ip, 16379, "bus", {
      received: (bytes) => void (heard.bytes += bytes),
      closed: () => void (heard.closed = true),
    });
    for (const piece of pieces) {
      link.send(piece);
      group.run(10 * MILLISECOND);
    }
    group.run(SECOND);
    return { group, heard };
  }

  test("answers a stranger's PING, however it is cut up, and believes none of it", () => {
    const { group, heard } = speak(PING.slice(0, 3), PING.slice(3, 900), PING.slice(900) + PING);
    expect(describeBusMessages(heard.bytes).map(({ type }) => type)).toEqual(["pong", "pong"]);
    expect(group.cluster("A").state).toMatchObject({ currentEpoch: 3, nodes: { size: 3 } });
  });

  test("passes over a type that it does not know", () => {
    const { heard } = speak(patch(PING, 12, "\0\x63"), PING);
    expect(describeBusMessages(heard.bytes)).toHaveLength(1);
    expect(heard.closed).toBe(false);
  });

  test.each([
    ["bad signature", "GET foo\r\n"],
    ["shorter than a header", patch(PING, 4, uint32(HEADER_BYTES - 1))],
    ["longer than 256 MB", patch(PING, 4, uint32(2 ** 32 - 1))],
    ["shorter than its contents", patch(PING, 14, "\0\x02")],
    ["longer than its contents", patch(PING, 14, "\0\0")],
    ["40 letters and digits", patch(PING, 40, "\n")],
    ["an address", patch(PING, 2168, "a b")],
  ])("is dropped for %s", (reason, bytes) => {
    const { group, heard } = speak(bytes);
    expect(heard).toEqual({ bytes: "", closed: true });
    expect(group.log("A")).toContain(reason);
    expect(group.cluster("A").health.ok).toBe(true);
  });

  test("is dropped when more waits on it than cluster-link-sendbuf-limit", () => {
    const group = new ClusterGroup(1, { config: { "cluster-link-sendbuf-limit": 100_000 } });
    group.fault({ kind: "pause", node: "B" });
    group.call("A", "PUBLISH", "news", "x".repeat(2_000_000));
    group.run(SECOND / 2);
    expect(group.log("A")).toContain(`Freeing cluster link(to node ${group.id("B")}`);
  });
});

test("PUBLISH reaches every node once, and SPUBLISH only its shard", () => {
  const group = new ClusterGroup();
  const { offset } = group.node("A").server.replication;
  group.call("A", "PUBLISH", "bar", "all");
  group.call("A", "SPUBLISH", "bar", "shard");
  group.run(10 * MILLISECOND);
  const received = (type) =>
    ["A", "B", "A1", "B1"].map((name) => group.cluster(name).bus.received.get(type) ?? 0);
  expect(received("publish")).toEqual([0, 1, 1, 1]);
  expect(received("publishshard")).toEqual([0, 0, 1, 0]);
  expect(group.node("A").server.replication.offset).toBe(offset);
});
