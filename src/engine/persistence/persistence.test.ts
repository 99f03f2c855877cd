import { expect, test } from "vitest";
import { fromArray, toArray } from "../../common/bytes";
import { Random } from "../../common/random";
import { encodeCommand } from "../../common/resp/encode";
import { stillServer } from "../../../test/support/still-server";
import { DiskError } from "./disk";
import { FileError } from "./file-error";
import { MemoryDisk } from "./memory-disk";

const INCREMENT = "appendonlydir/appendonly.aof.1.incr.aof";
const MANIFEST = "appendonlydir/appendonly.aof.manifest";

const aof = (...lines) => lines.map((line) => encodeCommand(line.split(" "))).join("");

function boot(config, files = {}, disk = undefined) {
  disk ??= new MemoryDisk(
    new Map(Object.entries(files).map(([path, text]) => [path, toArray(text)])),
  );
  const still = stillServer({ config, disk });
  const failure = still.server.start();
  const pass = (ms) => {
    still.wait(ms);
    while (still.server.loop.step());
  };
  return { ...still, disk, failure, pass, reboot: () => boot(config, {}, disk) };
}

const withLog = (log, config = {}) =>
  boot(
    { appendonly: true, ...config },
    { [INCREMENT]: log, [MANIFEST]: "file appendonly.aof.1.incr.aof seq 1 type i\n" },
  );

test("a save rule needs both its changes and its time", () => {
  const { run, pass, disk, reboot } = boot({ save: [60, 3] });
  run("MSET a 1 b 2");
  pass(61_000);
  expect(disk.size("dump.rdb")).toBeUndefined();
  run("SET c 3");
  pass(100);
  run("SET after-the-fork 4");
  pass(100);
  expect(run("INFO persistence")).toMatch(/rdb_changes_since_last_save:1\r\n/);
  expect(reboot().run("DBSIZE")).toBe(3);
});

test("SHUTDOWN saves if there are rules, NOSAVE does not, and FLUSHALL empties the snapshot", () => {
  const first = boot({});
  first.run("SET k v");
  first.server.shutDown();
  const second = first.reboot();
  second.run("SET unsaved v");
  second.server.shutDown({ save: false });
  const third = second.reboot();
  expect(third.run("KEYS *")).toEqual(["k"]);
  third.run("FLUSHALL");
  expect(third.reboot().run("DBSIZE")).toBe(0);
});

test("the AOF rewrites itself when it has doubled, and old files go", () => {
  const { run, pass, disk, reboot } = boot({ appendonly: true, "auto-aof-rewrite-min-size": 2000 });
  for (let i = 0; i < 100; i++) run("INCR n");
  for (let tick = 0; tick < 3; tick++) pass(100);
  expect(fromArray(disk.read(MANIFEST))).toBe(
    "file appendonly.aof.2.base.rdb seq 2 type b\nfile appendonly.aof.2.incr.aof seq 2 type i\n",
  );
  expect(disk.view.files.size).toBe(3);
  expect(reboot().run("GET n")).toBe("100");
});

test("no key expires during a replay, since a later command may have needed it", () => {
  const { run } = withLog(
    aof(
      "SET k v PXAT 1",
      "APPEND k w",
      "PERSIST k",
      "RPUSH gone x",
      "PEXPIREAT gone 1",
      "RPUSH gone y",
    ),
  );
  expect([run("GET k"), run("EXISTS gone")]).toEqual(["vw", 0]);
});

test("a log cut at any byte keeps its whole commands and transactions, and goes on from there", () => {
  const records = [aof("RPUSH l 1"), "#TS:1\r\n", aof("MULTI", "RPUSH l 2", "RPUSH l 3", "EXEC")];
  const log = records.join("");
  for (let size = 0; size <= log.length; size++) {
    const { run, pass, reboot } = withLog(log.slice(0, size));
    const length = size === log.length ? 3 : size >= records[0].length ? 1 : 0;
    expect(run("RPUSH l next")).toBe(length + 1);
    pass(1);
    expect(reboot().run("LLEN l")).toBe(length + 1);
  }
});

test.each([
  [aof("SET a 1").slice(0, -3), { "aof-load-truncated": false }, /ends in the middle of a command/],
  [aof("SET a 1").replaceAll("\r", ""), {}, /line endings were converted/],
  [`${aof("SET a 1")}garbage${aof("SET b 2")}`, {}, /not valid at byte 27/],
  ["*1\r\n$99999999999\r\n", {}, /not valid at byte/],
  [aof("JSON.SET a $ 1"), {}, /uses "JSON.SET"/],
  [aof("SELECT 99", "SET a 1"), {}, /SELECT at byte 0 failed/],
])(
  "a bad log stops the server, names its cause and is left as it was: %j",
  (log, config, cause) => {
    const { failure, server, disk } = withLog(log, config);
    expect(failure.message).toMatch(cause);
    expect(server.running).toBe(false);
    expect(fromArray(disk.read(INCREMENT))).toBe(log);
  },
);

test("a log cannot reconfigure or stop the server", () => {
  const { run } = withLog(aof("CONFIG SET requirepass x", "SHUTDOWN", "BLPOP q 0", "SET a 1"));
  expect(run("GET a")).toBe("1");
});

test.each([
  ["file ../dump.rdb seq 1 type b", /line 1: a file name cannot be a path/],
  ["file a seq 2 type i\nfile b seq 1 type i", /line 2: the increments are out of order/],
  ["file a seq 1", /line 1: the type must be/],
  ["", /names no file/],
  ["\xef\xbb\xbffile absent seq 1 type b\r\n\r\n", /appendonlydir\/absent is missing/],
])("the manifest %j is refused", (manifest, cause) => {
  expect(boot({ appendonly: true }, { [MANIFEST]: manifest }).failure.message).toMatch(cause);
});

test("a mutated log loads, or is refused with a FileError", () => {
  const random = new Random(1);
  const log = aof(
    "SELECT 1",
    "ZADD z 1 a 2 b",
    "MULTI",
    "XADD s 1-1 f v",
    "SETRANGE k 9 x",
    "EXEC",
    "LPUSH l a b",
  );
  const outcomes = new Set();
  for (let trial = 0; trial < 400; trial++) {
    const at = random.below(log.length);
    const byte = "0123456789*$\r\n\0"[random.below(15)];
    const { failure, server } = withLog(log.slice(0, at) + byte + log.slice(at + random.below(3)));
    expect(server.running).toBe(failure === undefined);
    outcomes.add(failure?.constructor);
  }
  expect(outcomes).toEqual(new Set([undefined, FileError]));
});

test("keys from DEBUG POPULATE, and commands on them, survive a restart", () => {
  const { run, pass, reboot } = boot({ appendonly: true, "enable-debug-command": "yes" });
  run("DEBUG POPULATE 50 item");
  run("RENAME item:7 chosen");
  pass(1);
  const after = reboot();
  expect([after.run("DBSIZE"), after.run("GET chosen")]).toEqual([50, "value:7"]);
});

test("a single AOF from before 7.0 becomes the base", () => {
  const { run, pass, reboot } = boot({ appendonly: true }, { "appendonly.aof": aof("SET a 1") });
  run("INCR a");
  pass(1);
  expect(reboot().run("GET a")).toBe("2");
});

test("a reload that fails leaves the data as it was", () => {
  const { run, disk } = boot({ "enable-debug-command": "yes" });
  run("MSET a 1 b 2");
  run("SAVE");
  run("SET c 3 EX 100");
  disk.truncate("dump.rdb", disk.size("dump.rdb") - 12);
  expect(run("DEBUG RELOAD NOSAVE")).toBe("ERR Error trying to load the RDB dump");
  expect([run("DBSIZE"), run("TTL c")]).toEqual([3, 100]);
});

class FillableDisk extends MemoryDisk {
  full = false;

  append(path, bytes) {
    super.append(path, this.full ? bytes.subarray(0, 5) : bytes);
    if (this.full) throw new DiskError("No space left on device");
  }
}

test("on a full disk writes are refused, and nothing is lost once there is room", () => {
  const { run, pass, disk, reboot } = boot({ appendonly: true }, {}, new FillableDisk());
  disk.full = true;
  run("SET a 1");
  pass(100);
  expect(run("SET b 2")).toBe("MISCONF Errors writing to the AOF file: No space left on device");
  expect([run("GET a"), run("SAVE")]).toEqual(["1", "ERR"]);
  expect(run("SHUTDOWN")).toBe("ERR Errors trying to SHUTDOWN. Check logs.");
  disk.full = false;
  pass(100);
  expect(run("SET b 2")).toBe("OK");
  pass(100);
  expect(reboot().run("MGET a b")).toEqual(["1", "2"]);
});

test("while a child runs, writes copy pages and tables put off growing", () => {
  const { run, server } = boot({});
  server.host.disk.fork = () => ({ state: "running", writtenBytes: 0 });
  run("MSET a 1 b 2 c 3 d 4");
  run("BGSAVE");
  for (let i = 0; i < 20; i++) run(`SET k${i} v`);
  const { values } = server.databases[0];
  expect(values.buckets).toBe(4);
  run("SET one-too-many v");
  expect(values.buckets).toBeGreaterThan(4);
  expect(server.persistence.fork.copiedPages.size).toBeGreaterThan(15);
});
