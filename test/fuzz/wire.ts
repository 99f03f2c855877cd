// What comes over a connection: requests, replies and the cluster bus.
import assert from "node:assert/strict";
import type { Bytes } from "../../src/common/bytes";
import { quote } from "../../src/common/quoting";
import { encodeCommand, encodeReply } from "../../src/common/resp/encode";
import { countReplyLines, layOutReply } from "../../src/common/resp/layout";
import { type Reply, reply } from "../../src/common/resp/reply";
import { ReplyParser } from "../../src/common/resp/reply-parser";
import { ProtocolError, RequestParser } from "../../src/common/resp/request-parser";
import { MILLISECOND, SECOND } from "../../src/common/time";
import { decodeMessage, encodeMessage } from "../../src/engine/cluster/bus/codec";
import { describeBusMessages } from "../../src/engine/cluster/bus/describe";
import { MalformedMessage, uint32 } from "../../src/engine/cluster/bus/fields";
import { type Body, MESSAGE_TYPES } from "../../src/engine/cluster/bus/message";
import { formatNodesConf } from "../../src/engine/cluster/nodes-conf";
import { BITMAP_BYTES } from "../../src/engine/cluster/slot-set";
import { ClusterGroup } from "../support/cluster";
import type { Dice } from "../support/dice";
import { anyString } from "../support/rdb-files";
import { attempt, inPieces, mutateBytes, type Target } from "./mutate";
import { readState } from "./settings";

interface Parser<Value> {
  feed(bytes: Bytes): void;
  next(longestBulk: number): Value | undefined;
}

function parse<Value>(parser: Parser<Value>, pieces: Bytes[]) {
  const values: Value[] = [];
  const refusal = attempt(ProtocolError, () => {
    for (const piece of pieces) {
      parser.feed(piece);
      for (let next; (next = parser.next(1000)) !== undefined;) values.push(next);
    }
  });
  return { values, refusal: refusal?.message };
}

export const requests: Target = (dice) => {
  const sent = dice.many(1, 4, () => dice.many(1, 4, () => anyString(dice, 24)));
  const spell = (argv: Bytes[]) =>
    dice.chance(0.7) ? encodeCommand(argv) : `${argv.map(quote).join(" ")}\r\n`;
  const stream = mutateBytes(dice, sent.map(spell).join(""));
  const whole = parse(new RequestParser(), [stream]);
  assert.deepEqual(parse(new RequestParser(), inPieces(dice, stream)), whole);
  assert.deepEqual(
    parse(new RequestParser(), whole.values.map(encodeCommand)).values,
    whole.values,
  );
  return whole.refusal === undefined;
};

function anyReply(dice: Dice, depth = 0): Reply {
  const items = () => dice.many(0, 3, () => anyReply(dice, depth + 1));
  const text = anyString(dice, 24);
  if (depth < 3 && dice.chance(0.5)) {
    const pairs = () => items().flatMap((item) => [text, item]);
    const annotated = () => reply.sequence([{ kind: "attribute", items: pairs() }, 1]);
    const others = [() => reply.set(items()), () => reply.push(items()), () => reply.map(pairs())];
    return dice.pick([items, annotated, ...others])();
  }
  return dice.pick<Reply>([
    ...[text, null, 7, -(2n ** 62n), reply.ok, reply.error("ERR no"), reply.nullArray],
    ...[reply.double(1.5), reply.verbatim(text), { kind: "boolean", value: true } as const],
  ]);
}

export const replies: Target = (dice) => {
  const valid = dice.many(1, 3, () => encodeReply(anyReply(dice), dice.pick([2, 3]))).join("");
  const nesting = "*1\r\n".repeat(dice.chance(0.01) ? dice.pick([400, 20_000]) : 0);
  const stream = nesting + mutateBytes(dice, valid);
  const whole = parse(new ReplyParser(), [stream]);
  const written = whole.values.map((value) => encodeReply(value, 3));
  const rewritten = (pieces: Bytes[]) =>
    parse(new ReplyParser(), pieces).values.map((value) => encodeReply(value, 3));
  assert.deepEqual(rewritten(inPieces(dice, stream)), written);
  assert.deepEqual(rewritten(written), written);
  for (const value of whole.values) {
    assert.equal([...layOutReply(value)].length, countReplyLines(value));
  }
  return whole.refusal === undefined;
};

/** Well formed, but any field may lie. */
function anyMessage(dice: Dice, ids: string[]) {
  const id = () => (dice.chance(0.9) ? dice.pick(ids) : dice.hex(40));
  const epoch = () => dice.pick([0, 1, 3, 4, 9, 2 ** 40, 2 ** 53 - 1, 2 ** 63]);
  const slots = dice.pick(["\0", "\x01", "\xff"]).repeat(BITMAP_BYTES);
  const flags = () => dice.pick([1, 2, 17, 18, dice.below(1024)]);
  const address = () => ({
    ip: dice.pick(["", "10.0.0.1", "10.0.0.2", "10.9.9.9", "::1"]),
    port: dice.pick([0, 6379, 65_535]),
    busPort: dice.pick([0, 6379, 16_379]),
  });
  const rumour = () => ({
    ...{ id: id(), address: address(), flags: flags() },
    ...{ pingSentSeconds: dice.pick([0, dice.uint32()]), pongReceivedSeconds: dice.uint32() },
  });
  const type = dice.pick(MESSAGE_TYPES);
  const heartbeat = { gossip: dice.many(0, 3, rumour), hostname: dice.pick(["", "a.example"]) };
  const body = {
    ...{ type, nodeId: id(), configEpoch: epoch(), slots },
    ...(["ping", "pong", "meet"].includes(type) && heartbeat),
    ...(type.startsWith("publish") && { channel: "news", text: anyString(dice) }),
  } as Body;
  const header = {
    ...{ senderId: id(), masterId: dice.pick(["", id()]), address: address(), flags: flags() },
    ...{ currentEpoch: epoch(), configEpoch: epoch(), offset: epoch(), slots },
    ...{ clusterOk: dice.chance(0.5), paused: dice.chance(0.2), forced: dice.chance(0.2) },
  };
  return encodeMessage({ header, body });
}

export const busMessages: Target = (dice) => {
  // Most of a message is its map of slots, in which any byte is valid.
  const valid = anyMessage(dice, [dice.hex(40)]);
  const [head, tail] = [valid.slice(8, 80), valid.slice(80 + BITMAP_BYTES)];
  const slots = valid.slice(80, 80 + BITMAP_BYTES);
  const rest = dice.chance(0.3)
    ? mutateBytes(dice, head) + slots + tail
    : head + slots + mutateBytes(dice, tail);
  const bytes = `RCmb${uint32(8 + rest.length)}${rest}`;
  describeBusMessages(bytes);
  const message = attempt(MalformedMessage, () => decodeMessage(bytes));
  if (!message || message instanceof MalformedMessage) return false;
  assert.deepEqual(decodeMessage(encodeMessage(message)), message);
  return true;
};

/** Whatever a node has been told, it goes on answering, and can start from the file it writes. */
export const busLinks: Target = (dice) => {
  const group = new ClusterGroup(1, { masters: 3, replicas: 1 });
  const names = ["A", "B", "A1", "B1"];
  const hearer = dice.pick(["A", "A1"]);
  const ids = names.map((name) => group.id(name));
  const valid = dice.many(1, 8, () => anyMessage(dice, ids)).join("");
  let closed = false;
  const link = group.node("C").server.peers.connect(group.node(hearer).ip, 16_379, "bus", {
    received: () => undefined,
    closed: () => void (closed = true),
  });
  const stream = dice.chance(0.5) ? valid : mutateBytes(dice, valid);
  const cut = dice.below(stream.length);
  for (const piece of [stream.slice(0, cut), stream.slice(cut)]) {
    link.send(piece);
    group.run(10 * MILLISECOND);
  }
  group.run(SECOND);
  for (const name of names) {
    for (const report of ["NODES", "SLOTS", "SHARDS", "INFO"]) {
      const answer = group.call(name, "CLUSTER", report);
      assert(answer !== undefined, `${name} does not answer`);
      assert.doesNotMatch(encodeReply(answer, 2), /internal error/);
    }
    readState(formatNodesConf(group.cluster(name).state));
  }
  return !closed;
};
