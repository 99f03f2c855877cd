import { readdirSync, readFileSync, statSync } from "node:fs";
import { gzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { digestOf, imported, refused, resp } from "../../../test/support/imports";
import { save } from "../../../test/support/rdb-files";
import { hasSamples, listSamples, samplePath } from "../../../test/support/samples";
import { START_MS, stillServer } from "../../../test/support/still-server";
import { readImport } from "./read";

const snapshot = (...commands) => {
  const { server, run } = stillServer();
  commands.forEach(run);
  return save(server);
};
const BASE = snapshot("SET a 1");
const FOLDER = {
  "aof/appendonly.aof.manifest":
    "file appendonly.aof.2.base.rdb seq 2 type b\nfile appendonly.aof.2.incr.aof seq 2 type i\nfile appendonly.aof.3.incr.aof seq 3 type i\n",
  "aof/appendonly.aof.3.incr.aof": resp("APPEND a 3"),
  "aof/appendonly.aof.2.incr.aof": resp("APPEND a 2"),
  "aof/appendonly.aof.2.base.rdb": BASE,
};
const WHOLE = digestOf(snapshot("SET a 123"));
const zip = (files, level = 6) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([path, data]) => [path, Buffer.from(data)])),
    { level, mtime: START_MS },
  );
const without = (name) =>
  Object.fromEntries(Object.entries(FOLDER).filter(([path]) => !path.endsWith(name)));

describe.skipIf(!hasSamples)("the sample files", () => {
  const CAUSES = {
    "made-here/field-ttl-7.4.rdb": { kind: "later-feature", key: '"user:7"', redisVersion: "7.4" },
    "rdbtools/redis_40_with_module.rdb": { kind: "module", module: "ReJSON-RL" },
    "rdbtools/redis_60_with_module_aux.rdb": { kind: "module", module: "test__rdb" },
  };
  const FORMATS = { "multi-part AOF": "aof-parts", "AOF, RDB preamble": "aof-preamble" };
  const nowMs = Date.UTC(2025, 0, 1);
  test.for(listSamples())("$file: $expected", async ({ file, format, keys, digest, expected }) => {
    const paths = statSync(samplePath(file)).isDirectory()
      ? readdirSync(samplePath(file)).map((name) => `${file}/${name}`)
      : [file];
    const files = Object.fromEntries(paths.map((path) => [path, readFileSync(samplePath(path))]));
    if (expected !== "loads")
      return expect((await refused(files)).problem).toMatchObject(CAUSES[file]);
    for (const given of [files, { "all.zip": zip(files) }]) {
      const found = await imported(given, nowMs);
      expect(found.format).toBe(FORMATS[format] ?? "rdb");
      expect(found.databases.reduce((sum, db) => sum + db.keys, 0)).toBe(keys);
      expect(digestOf(found.rdb)).toBe(digest);
    }
  });
});

test("content decides, whatever the name", async () => {
  const formatOf = async (files) => (await imported(files)).format;
  expect(await formatOf({ "notes.txt": BASE })).toBe("rdb");
  expect(await formatOf({ "dump.rdb": `#TS:1\r\n${resp("SET a 1")}` })).toBe("aof");
  expect(await formatOf({ x: Buffer.concat([BASE, Buffer.from(resp("SET b 1"))]) })).toBe(
    "aof-preamble",
  );
  expect(await formatOf({ "appendonly.aof": "SET a 1" })).toBe("commands");
});

test("keys are counted by database, and expire by the sandbox's clock once the log has ended", async () => {
  const base = snapshot(
    "SET gone 1 EX 5",
    "SET saved 1 EX 5",
    "SELECT 3",
    "SET timed 1 EX 500",
    "SET b 1",
  );
  const log = Buffer.concat([base, Buffer.from(resp("PERSIST saved"))]);
  expect(await imported({ log }, START_MS + 10_000)).toMatchObject({
    expired: 1,
    databases: [
      { db: 0, keys: 1, expiring: 0 },
      { db: 3, keys: 2, expiring: 1 },
    ],
  });
});

test.each([
  ["a folder with clutter", { ...FOLDER, "aof/.DS_Store": "\0\0", "aof/temp-1.rdb": "REDIS0" }, []],
  [
    "a zip from a Mac",
    { z: zip({ ...FOLDER, "aof/": "", "__MACOSX/aof/._appendonly.aof.manifest": "\0" }) },
    [],
  ],
  [
    "a zip from PowerShell",
    {
      z: zip(
        Object.fromEntries(
          Object.entries(FOLDER).map(([path, data]) => [path.replace("/", "\\"), data]),
        ),
      ),
    },
    [],
  ],
  [
    "Redis's whole directory",
    { ...FOLDER, "dump.rdb": BASE, "redis.conf": "save 1 1" },
    ["dump.rdb", "redis.conf"],
  ],
])("a multi-part AOF loads from %s", async (_, files, unread) => {
  const found = await imported(files);
  expect([digestOf(found.rdb), found.unread, found.torn]).toEqual([WHOLE, unread, undefined]);
});

test.each([[resp("SET b 2").slice(0, -3)], [resp("MULTI", "SET b 2")]])(
  "a torn tail is named, and only the whole part is loaded: %j",
  async (tail) => {
    const file = "aof/appendonly.aof.3.incr.aof";
    const { rdb, torn } = await imported({ ...FOLDER, [file]: FOLDER[file] + tail });
    expect([digestOf(rdb), torn]).toEqual([
      WHOLE,
      { file, offset: FOLDER[file].length, bytes: tail.length },
    ]);
  },
);

test.each([
  [
    "a missing part",
    without("2.incr.aof"),
    { kind: "missing-file", name: "appendonly.aof.2.incr.aof" },
  ],
  ["parts without their manifest", without("manifest"), { kind: "lone-part" }],
  ["a lone base", { "appendonly.aof.2.base (1).rdb": BASE }, { kind: "lone-part" }],
  [
    "a torn part that is not the last",
    { ...FOLDER, "aof/appendonly.aof.2.incr.aof": "*3\r\n$3" },
    { kind: "truncated" },
  ],
  [
    "a bad manifest",
    { ...FOLDER, "aof/appendonly.aof.manifest": "oops" },
    { kind: "manifest", line: 1 },
  ],
  ["two snapshots", { a: BASE, b: BASE }, { kind: "several", names: ["a", "b"] }],
  ["an empty folder", { "d/.DS_Store": "", "d/Thumbs.db": "" }, { kind: "no-data" }],
  ["an empty file", { a: "" }, { kind: "not-rdb", looksLike: "empty" }],
  ["gzip", { a: gzipSync(BASE) }, { kind: "not-rdb", looksLike: "gzip" }],
  [
    "a picture",
    { a: Buffer.from("89504e470d0a1a0a0000000d", "hex") },
    { kind: "not-rdb", looksLike: "unknown" },
  ],
  [
    "a Word file",
    { a: zip({ "[Content_Types].xml": "", "word/document.xml": "" }) },
    { kind: "document" },
  ],
  ["a zip in a zip", { a: zip({ b: zip(FOLDER) }) }, { kind: "not-rdb", looksLike: "zip" }],
  ["half a zip", { a: zip(FOLDER).subarray(0, 300) }, { kind: "bad-zip" }],
  ["a truncated snapshot", { a: BASE.subarray(0, -12) }, { kind: "truncated" }],
  [
    "a bad checksum",
    { a: Buffer.concat([BASE.subarray(0, -8), Buffer.from("12345678")]) },
    { kind: "checksum" },
  ],
  [
    "a snapshot piped through PowerShell",
    { a: Buffer.from(`\ufeff${BASE.toString("latin1")}`, "utf16le") },
    { kind: "text-mode" },
  ],
  ["a log with Unix line ends", { a: resp("SET a 1").replaceAll("\r", "") }, { kind: "text-mode" }],
  ["a log with a blank line added", { a: `${resp("SET a 1")}\r\n` }, { kind: "text-mode" }],
  ["a log with a byte order mark", { a: `\ufeff${resp("SET a 1")}` }, { kind: "text-mode" }],
])("%s is refused by name", async (_, files, problem) => {
  expect((await refused(files)).problem).toMatchObject(problem);
});

test("over 256 MB is refused before a byte is read or inflated", async () => {
  const size = 256 * 1024 * 1024 + 1;
  const tooLarge = { kind: "too-large", bytes: size };
  const content = { size, slice: expect.unreachable, arrayBuffer: expect.unreachable };
  expect(await readImport({ files: [{ path: "a", content }], nowMs: 0 }, () => {})).toMatchObject({
    refusal: { problem: tooLarge },
  });
  const lying = Buffer.from(zip({ a: "SET a 1" }, 0));
  lying.writeUInt32LE(size, lying.indexOf("PK\x01\x02") + 24);
  expect((await refused({ lying })).problem).toMatchObject(tooLarge);
});

test("progress rises, and a report that throws stops the reading", async () => {
  const files = [{ path: "a", content: new Blob(["INCR n\n".repeat(5000)]) }];
  const reports = [];
  await readImport({ files, nowMs: 0 }, (progress) => void reports.push(progress));
  expect(reports.map((share) => Math.round(10 * share))).toEqual([2, 4, 6, 8]);
  await expect(
    readImport({ files, nowMs: 0 }, () => Promise.reject(new Error("stop"))),
  ).rejects.toThrow("stop");
});

test("a log cut anywhere holds whole commands only, and says if more followed", async () => {
  const log = resp("SET a 1", "SET b 2", "SET c 3");
  const each = log.length / 3;
  for (let size = 2; size <= log.length; size++) {
    const { databases, torn } = await imported({ a: log.slice(0, size) });
    expect([databases.at(0)?.keys ?? 0, torn?.bytes ?? 0]).toEqual([
      Math.floor(size / each),
      size % each,
    ]);
  }
});

test("a text file may hold a quoted value, or a reply, of many megabytes", async () => {
  const value = `"${"é".repeat(9_000_000)}"`;
  const { databases } = await imported({ file: `> SET a ${value}\n${value}\n> SET b 1` });
  expect(databases).toMatchObject([{ keys: 2 }]);
});
