// What no reply shows: the bytes of a value, the writes that are propagated, and the counters.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "vitest";
import { fromArray } from "../../src/common/bytes";
import { encodeCommand } from "../../src/common/resp/encode";
import { Listpack } from "../../src/engine/structures/listpack";
import { HashValue } from "../../src/engine/values/hash";
import { ListValue } from "../../src/engine/values/list";
import type { Link, Pair } from "../support/compare";

const RDB_HASH_LISTPACK = "\x10";
const RDB_LIST_QUICKLIST = "\x12";
const PACKED_NODE = "\x02";
const VERSION_AND_CHECKSUM_BYTES = 10;

/** Makes DUMP show listpacks as they are in memory. */
export const UNCOMPRESSED = { rdbcompression: "no" };

async function askReal(link: Link, command: string) {
  return (await link.ask("PING", command)).real;
}

export function rdbLength(length: number) {
  if (length < 64) return String.fromCharCode(length);
  const wide = Buffer.alloc(4);
  wide.writeUInt32BE(length < 16_384 ? length | 0x4000 : length);
  return length < 16_384 ? wide.toString("latin1", 2) : `\x80${wide.toString("latin1")}`;
}

function rdbString({ block }: Listpack) {
  return rdbLength(block.length) + fromArray(block);
}

/** Holds the listpacks of a list or a small hash to the ones in real Redis's DUMP. */
export async function expectSameListpacks(pair: Pair, link: Link, key: string) {
  const value = pair.server.databases[0].values.peek(key)?.value;
  let ours: string | undefined;
  if (value instanceof ListValue) {
    ours = RDB_LIST_QUICKLIST + rdbLength(value.items.nodeCount);
    for (let node = value.items.head; node; node = node.next) {
      ours += PACKED_NODE + rdbString(node.pack);
    }
  } else if (value instanceof HashValue && value.fields instanceof Listpack) {
    ours = RDB_HASH_LISTPACK + rdbString(value.fields);
  }
  const { real } = await link.ask(["EXISTS", key], ["DUMP", key]);
  expect(ours).toBe((real as string | null)?.slice(0, -VERSION_AND_CHECKSUM_BYTES));
}

/** The two clocks differ a little, so the time of a delivery is only shown as one. */
function logLines(log: string) {
  return log.replace(/(?<=TIME\r\n\$13\r\n)\d+/g, "now").split("\r\n");
}

/** Call before any write. The function it returns compares all effects since then. */
export async function watchEffects(pair: Pair) {
  const { server } = pair;
  let propagated = encodeCommand(["SELECT", "0"]);
  server.propagation.sinks.add((_db, argv) => (propagated += encodeCommand(argv)));
  const link = await pair.connect();
  await askReal(link, "CONFIG SET appendonly yes appendfsync no");
  const realInfo = async () => ((await askReal(link, "INFO")) as string).split("\r\n");
  return async () => {
    // The log gets its name once Redis has finished the snapshot that it starts from.
    await expect.poll(realInfo, { timeout: 10_000 }).toContain("aof_rewrite_in_progress:0");
    const [, directory] = (await askReal(link, "CONFIG GET dir")) as string[];
    const file = join(directory, "appendonlydir", "appendonly.aof.1.incr.aof");
    expect(logLines(propagated)).toEqual(logLines(await readFile(file, "latin1")));
    expect(await realInfo()).toEqual(
      expect.arrayContaining([
        `rdb_changes_since_last_save:${server.dirty}`,
        `keyspace_hits:${server.stats.keyspaceHits}`,
        `keyspace_misses:${server.stats.keyspaceMisses}`,
      ]),
    );
  };
}
