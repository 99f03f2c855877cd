import fc from "fast-check";
import { expect, test } from "vitest";
import { fromArray, toBytes, toText } from "../bytes";
import { quote, splitArguments } from "../quoting";
import { encodeCommand, encodeReply } from "./encode";
import { countReplyLines, layOutReply } from "./layout";
import { reply } from "./reply";
import { ReplyParser } from "./reply-parser";
import { ProtocolError, RequestParser } from "./request-parser";
import { leastReplyBytes } from "./size";

const bytes = fc.uint8Array({ maxLength: 40 }).map((array) => fromArray(array));
const { anyReply } = fc.letrec((tie) => ({
  anyReply: fc.oneof(
    { maxDepth: 3 },
    bytes,
    fc.integer(),
    fc.constantFrom(null, reply.ok, reply.error("ERR no"), 2n ** 62n, reply.double(1.5)),
    fc.array(tie("anyReply"), { maxLength: 4 }),
    fc.array(tie("anyReply"), { maxLength: 4 }).map(reply.set),
    fc
      .array(fc.tuple(bytes, tie("anyReply")), { maxLength: 3 })
      .map((pairs) => reply.map(pairs.flat())),
  ),
}));

function parseInPieces(parser, stream, size) {
  const parsed = [];
  for (let at = 0; at < stream.length; at += size) {
    parser.feed(stream.slice(at, at + size));
    for (let next = parser.next(1000); next !== undefined; next = parser.next(1000))
      parsed.push(next);
  }
  return parsed;
}

test("commands come back whole, however the stream is cut", () => {
  const commands = fc.array(fc.array(bytes, { minLength: 1 }));
  fc.assert(
    fc.property(commands, fc.integer({ min: 1, max: 50 }), (sent, size) => {
      expect(parseInPieces(new RequestParser(), sent.map(encodeCommand).join(""), size)).toEqual(
        sent,
      );
    }),
  );
});

test("RESP3 replies come back whole, however the stream is cut", () => {
  fc.assert(
    fc.property(fc.array(anyReply), fc.integer({ min: 1, max: 50 }), (sent, size) => {
      const stream = sent.map((value) => encodeReply(value, 3)).join("");
      expect(parseInPieces(new ReplyParser(), stream, size)).toEqual(sent);
    }),
  );
});

test.each([
  ["?\r\n", "cannot start with"],
  [":1x\r\n", "bad integer"],
  ["*x\r\n", "bad length"],
  ["*1\r\n".repeat(1001), "at most 1000 deep"],
])("a reply that no server would send is refused (%#)", (stream, reason) => {
  const parse = () => parseInPieces(new ReplyParser(), stream, 100);
  expect(parse).toThrow(ProtocolError);
  expect(parse).toThrow(reason);
});

test("an empty attribute is no reply", () => {
  expect(parseInPieces(new ReplyParser(), "|0\r\n:1\r\n", 100)).toEqual([1]);
});

test("a reply is never shorter than its least size", () => {
  fc.assert(
    fc.property(anyReply, fc.constantFrom(2, 3), (value, protocol) => {
      expect(leastReplyBytes(value)).toBeLessThanOrEqual(encodeReply(value, protocol).length);
    }),
  );
});

test("a reply's lines can be counted without laying them out", () => {
  fc.assert(
    fc.property(anyReply, (value) => {
      expect(countReplyLines(value)).toBe([...layOutReply(value)].length);
    }),
  );
});

test("quoted bytes are read back as they were", () => {
  fc.assert(
    fc.property(fc.array(bytes), (argv) => {
      expect(splitArguments(argv.map(quote).join(" "))).toEqual({ ok: true, argv });
    }),
  );
});

test("text survives the trip through bytes", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => {
      expect(toText(toBytes(text))).toBe(text);
    }),
  );
});
