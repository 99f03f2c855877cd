import { expect, test } from "vitest";
import { stillServer } from "../../../../test/support/still-server";
import { TAB_LIMITS } from "../../limits";
import { MemoryDisk } from "../../persistence/memory-disk";
import { annotateRdb } from "../../persistence/rdb/annotate";
import { Server } from "../../server/server";
import { StillHost } from "../../still-host";

const KEYS = ["grown", "full", "empty"];

function boot(config, disk = new MemoryDisk()) {
  const still = stillServer({ config, disk });
  expect(still.server.start()).toBeUndefined();
  const settle = () => {
    for (let tick = 0; tick < 12; tick++) {
      still.wait(100);
      while (still.server.loop.step());
    }
  };
  // As with RedisBloom, DEBUG DIGEST does not look inside a filter.
  const contents = () => KEYS.flatMap((key) => [`DUMP ${key}`, `EXPIRETIME ${key}`].map(still.run));
  return { ...still, disk, settle, contents };
}

function saved(config, command) {
  const first = boot(config);
  first.run(["BF.MADD", "grown", ...Array.from({ length: 1000 }, (_, i) => i)]);
  first.run("EXPIRE grown 1000");
  first.run("BF.INSERT full CAPACITY 2 NONSCALING ITEMS a b c");
  first.run("BF.ADD full d");
  first.run("BF.RESERVE empty 0.001 5000 EXPANSION 4");
  first.run(command);
  first.settle();
  return first;
}

test.each([
  ["a snapshot", {}, "SAVE"],
  ["the AOF", { appendonly: true }, "PING"],
  ["a rewritten AOF", { appendonly: true }, "BGREWRITEAOF"],
  ["an AOF of commands", { appendonly: true, "aof-use-rdb-preamble": false }, "BGREWRITEAOF"],
])("%s keeps filters, and is refused without the module", (_, config, command) => {
  const first = saved(config, command);
  expect(first.contents()).not.toContain(null);
  expect(boot(config, first.disk).contents()).toEqual(first.contents());

  const plain = new Server(new StillHost(1, 0, TAB_LIMITS, first.disk), config, []);
  expect(plain.start()?.message).toMatch(/the Bloom module is off/);
});

test("DUMP gives RedisBloom's bytes, and RESTORE takes them", () => {
  const { run } = stillServer();
  const payload = Buffer.from(
    "07813016e5a289bef80402020201020502020205047b14ae47e17a743f020804e9862fb2350e2640024040020005088840120c21828a200202000a000584e54d04ce25d7",
    "hex",
  ).toString("latin1");
  run("BF.INSERT f CAPACITY 5 ITEMS tea milk");
  expect(run("DUMP f")).toBe(payload);
  run(["RESTORE", "g", 0, payload]);
  expect(run("BF.MEXISTS g tea milk sugar")).toEqual([1, 1, 0]);
});

test("the byte view can follow a file through its filters", () => {
  const file = saved({}, "SAVE").disk.read("dump.rdb");
  const kinds = annotateRdb(file, 0, file.length).map(({ kind }) => kind);
  expect(kinds.filter((kind) => kind === "filter-bits")).toHaveLength(6);
  expect(kinds.at(-1)).toBe("checksum");
});
