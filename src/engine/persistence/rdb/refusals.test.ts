import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { load, refusal, save } from "../../../../test/support/rdb-files";
import { stillServer } from "../../../../test/support/still-server";
import { toArray } from "../../../common/bytes";
import { TAB_LIMITS } from "../../limits";

const NO_CHECKSUM = "\0".repeat(8);

function file(records: string, version = "0010") {
  return toArray(`REDIS${version}${records}\xff${NO_CHECKSUM}`);
}

function string(bytes: string) {
  return String.fromCharCode(0x40 | (bytes.length >> 8), bytes.length & 0xff) + bytes;
}

function key(type: number, value: string) {
  return `${String.fromCharCode(type)}\x01k${value}`;
}

/** Of short strings, each stored as a string whatever it spells. */
function listpack(...entries: string[]) {
  const char = String.fromCharCode;
  const body = entries.map((entry) => char(0x80 | entry.length) + entry + char(entry.length + 1));
  const size = body.join("").length + 7;
  return `${char(size, 0, 0, 0, entries.length, 0)}${body.join("")}\xff`;
}

function saved() {
  const { server, run } = stillServer();
  ["SET greeting hello", "RPUSH list a b c", "HSET hash f v", "XADD log 1-1 f v"].forEach(run);
  return save(server);
}

test("a file cut at any byte is called truncated", () => {
  const bytes = saved();
  for (let offset = 1; offset < bytes.length; offset++) {
    expect(refusal(bytes.subarray(0, offset)).problem).toEqual({ kind: "truncated", offset });
  }
});

test("a changed byte fails the checksum", () => {
  const bytes = saved();
  bytes[bytes.indexOf("hello")] ^= 1;
  expect(refusal(bytes).problem).toEqual({ kind: "checksum" });
  expect(load(bytes, { config: { rdbchecksum: false } }).run("GET greeting")).toBe("iello");
});

test.each([
  ["empty", new Uint8Array(0)],
  ["gzip", gzipSync(saved())],
  ["zip", toArray("PK\x03\x04\x14\0")],
  ["text", toArray("SET a 1\r\n")],
  ["text", toArray("REDIS notes\n")],
  ["unknown", toArray("\x89PNG\r\n\x1a\n")],
  ["unknown", file("", "0000")],
])("another kind of file is named: %s", (looksLike, bytes) => {
  expect(refusal(bytes).problem).toEqual({ kind: "not-rdb", looksLike });
});

test.each<[string, (bytes: Buffer) => Uint8Array]>([
  ["CRLF", (bytes) => toArray(bytes.toString("latin1").replaceAll("\n", "\r\n"))],
  ["CR", (bytes) => toArray(bytes.toString("latin1").replaceAll("\n", "\r"))],
  ["UTF-8 from Latin-1", (bytes) => Buffer.from(bytes.toString("latin1"))],
  ["UTF-8 with replacements", (bytes) => Buffer.from(bytes.toString())],
  ["UTF-8 with a mark", (bytes) => Buffer.from(`\ufeff${bytes.toString()}`)],
  ["UTF-16", (bytes) => Buffer.from(`\ufeff${bytes.toString("latin1")}`, "utf16le")],
])("a file converted as text is named: %s", (_, convert) => {
  expect(refusal(convert(saved())).problem).toEqual({ kind: "text-mode" });
});

test.each([
  [{ kind: "later-version", version: 13 }, file("", "0013")],
  [{ kind: "library", offset: 9 }, file(`\xf5${string("#!lua name=mine")}`)],
  [{ kind: "database", db: 16, databases: 16 }, file(`\xfe\x10${key(0, "\x01v")}`)],
  [{ kind: "later-feature", key: '"k"', redisVersion: "7.4" }, file(key(25, ""), "0012")],
  [{ kind: "module", module: "AAAAAAAAB", key: '"k"' }, file(key(7, "\x44\x00"))],
  [{ kind: "absurd-length" }, file(key(0, "\x80\xff\xff\xff\xff"))],
  [{ kind: "absurd-length" }, file(key(2, `\x81\x7f${"\xff".repeat(7)}`))],
  [{ kind: "absurd-length" }, file(key(0, "\xc3\x02\x80\x03\0\0\0\0a"))],
])("refuses with %o", (problem, bytes) => {
  expect(refusal(bytes).problem).toMatchObject(problem);
});

test.each([
  ["no value type 8", key(8, "")],
  ["no value type 25", key(25, "")],
  ["a length is malformed", key(0, "\x82")],
  ["a compressed string is malformed", key(0, "\xc3\x02\x05\x60\x00")],
  ["a key comes twice", key(0, "\x01a") + key(0, "\x01b")],
  ["same member twice", key(2, "\x02\x01a\x01a")],
  ["same member twice", key(2, "\x02\xc0\x01\x011")],
  ["same field twice", key(4, "\x02\x01a\x01x\x01a\x01y")],
  ["same field twice", key(16, string(listpack("a", "x", "a", "y")))],
  ["odd length", key(16, string(listpack("a")))],
  ["same member twice", key(17, string(listpack("a", "1.5", "a", "2.5")))],
  ["not a number", key(17, string(listpack("a", "nan")))],
  ["not a number", key(3, "\x01\x01a\xfd")],
  ["not a number", key(5, "\x01\x01a\0\0\0\0\0\0\xf8\x7f")],
  ["an intset is malformed", key(11, string("\x02\0\0\0\x02\0\0\0\x05\0\x04\0"))],
  ["an intset is malformed", key(11, string("\x03\0\0\0\x01\0\0\0\x05\0\0"))],
  ["a listpack is malformed", key(16, string(listpack("a", "b").replace("a\x02", "a\x03")))],
  ["a listpack is malformed", key(16, string(listpack("a", "b").replace("\x81b", "\x89b")))],
  ["a ziplist is malformed", key(10, string("\x0e\0\0\0\x0a\0\0\0\x01\0\x00\x05a\xff"))],
  ["a zipmap is malformed", key(9, string("\x01\x01a\x09\x00b\xff"))],
  ["of no known kind", key(18, "\x01\x03\x01a")],
  [
    "node is malformed",
    key(19, `\x01${string("\0".repeat(16))}${string(listpack("a"))}${"\0".repeat(9)}`),
  ],
  ["length disagrees", key(19, `\0\x05${"\0".repeat(8)}`)],
])("names the damage: %s", (fault, records) => {
  const { problem, message } = refusal(file(records));
  expect(problem.kind).toBe("corrupt");
  expect(message).toContain(fault);
});

test("data past the lab's limits is refused, however well it compresses", () => {
  const { server, run } = stillServer();
  for (let i = 0; i < 20; i++) run(["SADD", "set", `${i}${"x".repeat(100_000)}`]);
  const bytes = save(server);
  expect(bytes.length).toBeLessThan(30_000);
  for (const [limit, rule] of [
    [{ valueBytes: 65_536 }, "a value is limited"],
    [{ dataBytes: 1_048_576 }, "the data is limited"],
  ] as const) {
    const { problem, message } = refusal(bytes, { limits: { ...TAB_LIMITS, ...limit } });
    expect([problem.kind, message]).toEqual(["over-limit", expect.stringContaining(rule)]);
  }
});

test("a size hint far beyond the file allocates no more than the file could fill", () => {
  const hint = "\x80\x7f\xff\xff\xff";
  const { server, run } = load(file(`\xfb${hint}${hint}${key(0, "\x01v")}`));
  expect(run("GET k")).toBe("v");
  expect(server.databases[0].values.buckets).toBeLessThan(32);
});

test("oddities that Redis tolerates load", () => {
  expect(load(file(key(2, "\0"))).result.keys).toBe(0);
  expect(load(file(key(16, string(listpack("12", "x"))))).run("HGET k 12")).toBe("x");
  const unordered = load(file(key(17, string(listpack("b", "2.5", "a", "1.5")))));
  expect(unordered.run("ZRANGE k 0 -1")).toEqual(["a", "b"]);
  const inSeconds = load(file(`\xfd\x00\x94\x35\x77${key(0, "\x01v")}`, "0002"));
  expect(inSeconds.run("EXPIRETIME k")).toBe(2_000_000_000);
  expect(load(file(`\xf4\x01\x02\x03${key(0, "\x01v")}`, "0012")).run("GET k")).toBe("v");
});
