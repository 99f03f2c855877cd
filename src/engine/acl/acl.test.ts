import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { stillServer } from "../../../test/support/still-server";
import { fromArray, toArray } from "../../common/bytes";
import { encodeCommand } from "../../common/resp/encode";
import { configFromPairs, parseConfigFile } from "../config/load";
import { rewriteConfigFile } from "../config/rewrite";
import { replayAof } from "../persistence/aof/replay";
import { DiskError } from "../persistence/disk";
import { MemoryDisk } from "../persistence/memory-disk";
import { loadLua } from "../scripting/loader";

beforeAll(loadLua);

const FILE =
  "user ada on >secret ~cache:* +@read (%W~log +rpush)\nuser default on >root ~* +@all\n";

function write(disk: MemoryDisk, text: string) {
  disk.create("users.acl");
  disk.append("users.acl", toArray(text));
}

function withAclFile(text: string, requirepass = "") {
  const disk = new MemoryDisk();
  write(disk, text);
  const started = stillServer({ disk, config: { aclfile: "users.acl", requirepass } });
  const lines = () => started.server.acl.list().map(({ line }) => line);
  started.server.start();
  return { ...started, disk, lines };
}

const fromConfig = (text: string) => stillServer({ config: parseConfigFile(text) });

test.each([
  ["a byte order mark", `\xef\xbb\xbf${FILE}`],
  ["CRLF", FILE.replaceAll("\n", "\r\n")],
  ["CR", FILE.replaceAll("\n", "\r")],
  ["tabs and runs of spaces", `\n  ${FILE.replaceAll(" ", " \t ")}\n\n`],
])("an ACL file with %s gives the same users", (_, text) => {
  expect(withAclFile(text).lines()).toEqual(withAclFile(FILE).lines());
});

test.each([
  ["# a comment", "users.acl:3 should start with user keyword followed by the username."],
  ["user ada off", "WARNING: Duplicate user 'ada' found on line 3."],
  ["user bob +gte", "users.acl:3: Error in applying operation '+gte': Unknown command"],
  ["user bob (+get", "users.acl:3: Unmatched parenthesis in selector definition."],
  ["user bob hunter2 hunter3", "ERR users.acl:3: Syntax error (rule 1). WARNING: ACL errors"],
  ["user bob on\xc2\xa0>pw", "no-break or full-width space"],
  ["user bob on >pw\xc2\xa0~*", "no-break or full-width space"],
  ["u\0s\0e\0r\0", "UTF-16"],
])("ACL LOAD refuses %j whole, and so does a start", (line, reason) => {
  const { run, disk, lines } = withAclFile(FILE);
  run("ACL SETUSER kept");
  const before = lines();
  write(disk, FILE + line);
  expect(run("ACL LOAD")).toContain(reason);
  expect(lines()).toEqual(before);
  expect(() => withAclFile(FILE + line)).toThrow("Aborting startup because of ACL errors");
});

test("ACL LOAD closes the connections of all users but the default one", () => {
  const { server, run, lines } = withAclFile(FILE);
  const [named, anonymous] = [0, 1].map(() => server.createClient({ send: () => undefined }));
  named.user = server.acl.list()[0];
  run("ACL SETUSER passing");
  expect(run("ACL LOAD")).toBe("OK");
  expect([named.closed, anonymous.closed, lines().length]).toEqual([true, false, 2]);
});

test("ACL LOAD closes a subscriber of the default user that loses its channel", () => {
  const { server, run, disk } = withAclFile("");
  const subscriber = server.createClient({ send: () => undefined });
  server.pubsub.channels.add(subscriber, "news");
  write(disk, "user default on nopass &sport +@all");
  expect([run("ACL LOAD"), subscriber.closed]).toEqual(["OK", true]);
});

test("a file without the default user leaves requirepass in force", () => {
  const { run } = withAclFile("user ada on nopass +@all", "secret");
  expect([run("PING"), run("AUTH secret"), run("ACL LOAD"), run("RESET"), run("PING")]).toEqual([
    ...["NOAUTH Authentication required.", "OK", "OK", "RESET", "NOAUTH Authentication required."],
  ]);
});

test("a missing file stops the start, and a failed save leaves the old file", () => {
  const { server } = stillServer({ config: { aclfile: "nowhere.acl" } });
  expect(() => server.start()).toThrow("opening file 'nowhere.acl': No such file or directory");
  const { run, disk } = withAclFile(FILE);
  disk.append = () => {
    throw new DiskError("No space left on device");
  };
  expect(run("ACL SAVE")).toMatch(/^ERR There was an error trying to save the ACLs/);
  expect(fromArray(disk.read("users.acl"))).toBe(FILE);
});

test("whatever ACL SETUSER accepts comes back from ACL SAVE and from CONFIG REWRITE", () => {
  const text = fc.string({ unit: fc.constantFrom(..."a*\"'\\()#|\xe9\xc2\xa0\x01"), maxLength: 3 });
  const rule = fc.oneof(
    fc
      .tuple(fc.constantFrom("~", "%R~", "%W~", "%RW~", "&", "+echo|", ">"), text)
      .map((p) => p.join("")),
    fc.constantFrom("on", "+@all", "-@write", "+@set", "+config", "-config|set", "reset", "nopass"),
  );
  const selector = fc.array(rule, { maxLength: 3 }).map((rules) => `(${rules.join(" ")})`);
  const changes = fc.array(fc.tuple(text, fc.oneof(rule, rule, selector)), { maxLength: 12 });
  const saved = withAclFile("");
  fc.assert(
    fc.property(changes, fc.constantFrom("", "ada"), (list, commonName) => {
      const configured = fromConfig("");
      write(saved.disk, "");
      saved.run("ACL LOAD");
      for (const [name, change] of list) {
        for (const { run } of [saved, configured]) {
          run(["ACL", "SETUSER", name.length > 1 ? commonName : name, change]);
        }
      }
      const before = saved.lines();
      expect([saved.run("ACL SAVE"), saved.run("ACL LOAD")]).toEqual(["OK", "OK"]);
      expect(saved.lines()).toEqual(before);
      const { config, acl } = configured.server;
      const restarted = fromConfig(rewriteConfigFile("", config, acl.listForConfig()));
      expect(restarted.run("ACL LIST")).toEqual(before);
    }),
  );
});

test("CONFIG REWRITE replaces the user lines, and no stale one overrides requirepass", () => {
  const text = "user gone on\n# staff\nuser default on nopass ~* &* +@all\nhz 20\n";
  const { server, run } = fromConfig(text);
  for (const line of ["ACL DELUSER gone", "ACL SETUSER ada +get", "CONFIG SET requirepass new"]) {
    run(line);
  }
  const rewritten = rewriteConfigFile(text, server.config, server.acl.listForConfig());
  expect(rewritten).toMatch(/^user ada off resetchannels -@all \+get\n# staff\nuser default on /);
  const restarted = fromConfig(rewritten);
  expect(["PING", "AUTH new", "ACL USERS"].map(restarted.run)).toEqual([
    "NOAUTH Authentication required.",
    "OK",
    ["ada", "default"],
  ]);
});

test.each([
  ["user ada +gte", "Error in user declaration '+gte': Unknown command or category name"],
  ["user ada (+get", "Unmatched parenthesis"],
  ["user first on", "Duplicate user found"],
  ["user 'a b'", "Spaces not allowed"],
  ["rename-command NOSUCH x", "No such command in rename-command"],
  ["rename-command GET set", "Target command name already exists"],
])("%s stops the start, with its line", (line, reason) => {
  expect(() => fromConfig(`user first\n${line}`)).toThrow(`line 2\n>>> '${line}'\n${reason}`);
});

test("users cannot come from both places", () => {
  expect(() => fromConfig("aclfile users.acl\nuser ada")).toThrow("not both");
});

test("a flag takes a whole user", () => {
  const { run } = stillServer({ config: configFromPairs([["user", "ada on '>a b' +acl|whoami"]]) });
  expect([run("AUTH ada 'a b'"), run("ACL WHOAMI")]).toEqual(["OK", "ada"]);
});

test("ACL GENPASS takes the host's secrets where it has any", () => {
  const { server, run } = stillServer();
  expect(run("ACL GENPASS")).not.toBe(run("ACL GENPASS"));
  server.host.secretHex = (digits) => "f".repeat(digits);
  expect(run("ACL GENPASS 9")).toBe("fff");
});

const RENAMES = `enable-debug-command yes
  appendonly yes
  rename-command SET put
  rename-command INCR SET
  rename-command RPUSH ""
  rename-command XGROUP groups
  rename-command EVAL lua
  rename-command DEL ""
  rename-command PEXPIREAT ""`;

test("a renamed command answers only to its new name, and ACL rules only to its old one", () => {
  const { run } = fromConfig(RENAMES);
  expect([run("PUT n 1"), run("set n"), run("GET n")]).toEqual(["OK", 2, "2"]);
  expect(run("RPUSH l x")).toMatch(/^ERR unknown command 'RPUSH'/);
  expect(run("GROUPS HELP")).toContainEqual({ kind: "status", text: "DESTROY key groupname" });
  expect(run("COMMAND INFO del")).toEqual([null]);
  expect(run("ACL SETUSER default -put")).toMatch(/Unknown command/);
  run("ACL SETUSER default -set");
  expect([run("PUT n 1"), run("SET n")]).toEqual([expect.stringMatching(/^NOPERM.*'set'/), 3]);
});

test("a script is never logged beside its effects, under any name", () => {
  const script = ["LUA", "redis.call('put', 'k', 'v')", 0];
  expect(fromConfig(RENAMES).propagated(script)).toEqual(["SET k v"]);
});

test("an AOF from Redis may use the new names", () => {
  const { server, run } = fromConfig(RENAMES);
  Array.from(replayAof(server, toArray(encodeCommand(["put", "k", "v"]))));
  expect(run("GET k")).toBe("v");
});

test.each(["yes", "no"])("the AOF outlives renaming (RDB preamble: %s)", (preamble) => {
  const settings = `${RENAMES}\naof-use-rdb-preamble ${preamble}`;
  const disk = new MemoryDisk();
  const start = (text: string) => {
    const started = stillServer({ disk, config: parseConfigFile(text) });
    expect(started.server.start()).toBeUndefined();
    return started;
  };
  const { server, run, wait } = start(settings);
  const settle = () => {
    wait(1000);
    while (server.loop.step());
    const others = [settings, "appendonly yes\nenable-debug-command yes"].map(start);
    for (const other of others) expect(other.run("DEBUG DIGEST")).toBe(run("DEBUG DIGEST"));
  };
  const writes = ["PUT n 1", "SET n", "LPUSH l a b", "EXPIRE l 99", "PUT dead v", "EXPIRE dead 0"];
  for (const line of [...writes, "MULTI", "SET n", "GROUPS CREATE s g 0 MKSTREAM", "EXEC"])
    run(line);
  expect(run(["LUA", "return redis.call('set', 'n')", 0])).toBe(4);
  expect(run("DBSIZE")).toBe(3);
  settle();
  run("BGREWRITEAOF");
  run("SET n");
  settle();
  expect(server.stats.rewrites).toBe(1);
});
