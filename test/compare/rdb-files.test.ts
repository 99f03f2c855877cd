// Files go both ways between the engine and real Redis, and each side makes the same of them.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { AofReader } from "../../src/engine/persistence/aof/records";
import { encodeAsCommands } from "../../src/engine/persistence/aof/as-commands";
import { loadRdb } from "../../src/engine/persistence/rdb/read";
import { StreamValue } from "../../src/engine/values/stream";
import { compareTest, Dice, type Link, type Pair, type Step } from "../support/compare";
import { anyData, save, SMALL_SETTINGS } from "../support/rdb-files";
import { listSamples, samplePath } from "../support/samples";

const SEEDS = Number(process.env.SEEDS ?? 2);
/** Real Redis then checks every listpack that it loads. */
const strict = { "sanitize-dump-payload": "yes" };

async function realFile(link: Link, name = "dump.rdb") {
  const { real } = await link.ask("CONFIG GET dir");
  return join((real as string[])[1], name);
}

async function loadOnBoth(pair: Pair, link: Link, bytes: Uint8Array) {
  writeFileSync(await realFile(link), bytes);
  const { real } = await link.ask("FLUSHALL", "DEBUG RELOAD NOSAVE");
  expect(real).toMatchObject({ text: "OK" });
  Array.from(loadRdb(pair.server, bytes));
  await link.run(inspectAll(pair));
}

function inspectAll({ server }: Pair) {
  const steps: Step[] = ["DEBUG DIGEST"];
  for (const { id, values } of server.databases) {
    steps.push(["SELECT", id], "DBSIZE");
    values.observe(({ key, value }) => {
      steps.push(["OBJECT", "ENCODING", key], ["PEXPIRETIME", key]);
      if (value instanceof StreamValue) steps.push(["XINFO", "STREAM", key, "FULL", "COUNT", 0]);
    });
  }
  return steps;
}

for (let seed = 1; seed <= SEEDS; seed++) {
  const config = {
    ...SMALL_SETTINGS,
    ...strict,
    "maxmemory-policy": ["allkeys-lru", "allkeys-lfu"][seed % 2],
  };
  compareTest(
    `each side loads what the other saves (seed ${seed})`,
    async (pair) => {
      const link = await pair.connect();
      await link.run([...anyData(new Dice(seed), 300, 10_000), "DEBUG DIGEST"]);
      const digest = await link.ask("DEBUG DIGEST");
      const path = await realFile(link);
      await link.ask("PING", "SAVE");
      const files = [readFileSync(path), save(pair.server)];
      // Loading converts to what the thresholds of the day call for.
      for (const entries of [8, 2, 100]) {
        const settings = Object.keys(SMALL_SETTINGS).flatMap((name) => [name, entries]);
        await link.run([["CONFIG", "SET", ...settings]]);
        for (const bytes of files) {
          await loadOnBoth(pair, link, bytes);
          expect(await link.ask("DEBUG DIGEST")).toEqual(digest);
        }
      }
      expect(execFileSync("redis-check-rdb", [path], { encoding: "utf8" })).toContain(
        "RDB looks OK",
      );
    },
    { config, seed },
  );
}

compareTest(
  "older files get the encodings that Redis gives them",
  async (pair) => {
    const link = await pair.connect();
    for (const { file, format, expected } of listSamples()) {
      if (!/^RDB (\d|10)$/.test(format) || expected !== "loads") continue;
      await loadOnBoth(pair, link, readFileSync(samplePath(file)));
    }
  },
  { config: strict },
);

compareTest(
  "a data set is spelled in the commands that Redis's rewrite uses",
  async (pair) => {
    const link = await pair.connect();
    const many = Array.from({ length: 70 }, (_, i) => i);
    const commands = anyData(new Dice(9), 200, 24).filter(([name]) => name !== "SADD");
    await link.run([...commands, ["SADD", "set", ...many], ["RPUSH", "list", ...many]]);
    await link.ask("PING", "BGREWRITEAOF");
    const rewriting = async () => JSON.stringify((await link.ask("INFO persistence")).real);
    await expect.poll(rewriting, { timeout: 10_000 }).toContain("aof_rewrite_in_progress:0");
    const real = readFileSync(await realFile(link, "appendonlydir/appendonly.aof.1.base.aof"));
    expect(byKey(Buffer.concat(encodeAsCommands(pair.server).chunks))).toEqual(byKey(real));
  },
  { config: { "aof-use-rdb-preamble": "no" } },
);

/** Keys come in table order, which differs. */
function byKey(bytes: Uint8Array) {
  const keys = new Map<string, string[][]>();
  let db = "";
  for (const reader = new AofReader(bytes); !reader.done;) {
    const argv = reader.next() ?? [];
    if (argv[0] === "SELECT") db = argv[1];
    const key = `${db} ${argv[argv[0] === "XGROUP" ? 2 : 1]}`;
    keys.set(key, [...(keys.get(key) ?? []), argv]);
  }
  return keys;
}
