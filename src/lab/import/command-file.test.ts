import { expect, test } from "vitest";
import { imported, refused } from "../../../test/support/imports";
import { load } from "../../../test/support/rdb-files";
import { toBytes } from "../../common/bytes";

const CLEAN = 'SET name "你好 “x”"\nSELECT 2\nMULTI\nRPUSH poem "one\n  # two\n> three"\nEXEC\n';
const utf16 = Buffer.from(`\ufeff${CLEAN.replaceAll("\n", "\r\n")}`, "utf16le");
const SESSION = `$ redis-cli
127.0.0.1:6379> SET name "你好 “x”"
OK
127.0.0.1:6379> GET name
"\\xe4"
$ redis-cli -n 2
127.0.0.1:6379[2]> MULTI
OK
127.0.0.1:6379[2](TX)> RPUSH poem "one\\n  # two\\n> three"
QUEUED
127.0.0.1:6379[2](TX)> EXEC
1) (integer) 1
127.0.0.1:6379[2]> `;

test.each([
  ["a clean file", CLEAN],
  [
    "a byte order mark, CRLF and no last line end",
    `\ufeff${CLEAN.trim().replaceAll("\n", "\r\n")}`,
  ],
  ["UTF-16 from Notepad or PowerShell", utf16],
  ["big-endian UTF-16", Buffer.from(utf16).swap16()],
  [
    "comments, blank lines and a fence",
    `\`\`\`redis\n# it's a comment\n\n  // another\n${CLEAN}\`\`\``,
  ],
  ["a session with prompts and replies", SESSION],
])("%s gives the same data", async (_, text) => {
  const { rdb, databases, skipped } = await imported({ text });
  const { run } = load(rdb);
  expect([run("GET name"), run("SELECT 2"), run("LRANGE poem 0 -1")]).toEqual([
    toBytes("你好 “x”"),
    "OK",
    ["one\n  # two\n> three"],
  ]);
  expect([databases.map(({ keys }) => keys), skipped]).toEqual([[1, 1], undefined]);
});

test.each([
  ["SET b “x y”", { kind: "lookalike", lookalike: { kind: "curlyQuote" } }],
  ["RPUSH l a\u00a0b", { kind: "lookalike", lookalike: { kind: "noBreakSpace" } }],
  ["RPUSH l a # first", { kind: "comment", mark: "#" }],
  ['SET b "x\nSET c 1', { kind: "unclosed-quote" }],
  ['SET b "x"y', { kind: "text-after-quote" }],
  ["SETT b 1", { kind: "not-command", command: "SETT" }],
  ["LPUSH a 1", { kind: "command-failed" }],
  ["SELECT 99", { kind: "command-failed" }],
  ["MULTI\nSET b 1", { kind: "no-exec" }],
  ["SET b caf\xe9", { kind: "encoding" }, "latin1"],
])("%j is refused with its line", async (line, fault, encoding = "utf8") => {
  const text = Buffer.from(`# start\r\nSET a "x\r\ny"\r\n${line}`, encoding);
  expect(await refused({ text })).toMatchObject({ file: "text", problem: { ...fault, line: 4 } });
});

test.each([
  ["SET a x\nMULTI\nWATCH\nEXEC", { kind: "command-failed", line: 3 }],
  ["SET a x\nMULTI\nSET b 1\nINCR a\nEXEC", { kind: "command-failed", line: 4 }],
  ["SET a 1;\nSET b 2;", { kind: "semicolon", line: 1 }],
  ["> SET a 1\nSET b 2", { kind: "no-prompt", line: 2 }],
  ["# nothing", { kind: "no-commands" }],
  ["S\0E\0T\0", { kind: "encoding", line: 1 }],
])("%j is refused", async (text, problem) => {
  expect((await refused({ text })).problem).toMatchObject(problem);
});

test("what would block, reconfigure or stop the server is left out and listed, without its arguments", async () => {
  const text =
    "AUTH secret\nCONFIG SET maxmemory 1\nRPUSH q a b\nBLPOP q 0\nBLPOP none 0\nSUBSCRIBE c\nshutdown\nSET z 1";
  const { rdb, skipped } = await imported({ text });
  expect(skipped.first.map(({ line, text, why }) => `${line} ${text} ${why}`)).toEqual([
    "1 AUTH not-data",
    "2 CONFIG not-data",
    "5 BLPOP would-block",
    "6 SUBSCRIBE not-data",
    "7 SHUTDOWN not-data",
  ]);
  const { run } = load(rdb);
  expect([run("LRANGE q 0 -1"), run("GET z")]).toEqual([["b"], "1"]);
});

test("a session's own mistakes and prose are listed, and do not stop it", async () => {
  const text =
    "> SETT a 1\n(error) ERR unknown\nSet it right:\n> SET a x\nOK\n> MULTI\n> INCR a\nQUEUED\n> SET b 1\n> EXEC\n1) (error) ERR\n2) OK";
  const { databases, skipped } = await imported({ text });
  expect(skipped.first.map(({ line, why }) => `${line} ${why}`)).toEqual([
    "1 failed-before",
    "3 not-command",
    "7 failed-before",
  ]);
  expect(databases[0].keys).toBe(2);
});
