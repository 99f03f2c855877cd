import { type Bytes, upperCase } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import { BloomFilter } from "../../modules/bloom/filter";
import type { SubFilter } from "../../modules/bloom/sub-filter";
import type { Client } from "../../server/client";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError, wrongArity } from "../errors";
import { answer, hashFor, readFilter, READING } from "./shared";

export const queryCommands: readonly CommandDefinition[] = [
  {
    ...READING,
    name: "BF.EXISTS",
    summary: "Ask a Bloom filter about an item: 0 is certainly absent, 1 is perhaps present.",
    syntax: "key item",
    arity: 3,
    run: (client, [, key, item]) => exists(client, key, anyFilter(client, key), item),
  },
  {
    ...READING,
    name: "BF.MEXISTS",
    summary: "Ask a Bloom filter about several items.",
    syntax: "key item [item ...]",
    arity: -3,
    run(client, argv) {
      const filter = anyFilter(client, argv[1]);
      return argv.slice(2).map((item) => exists(client, argv[1], filter, item));
    },
  },
  {
    ...READING,
    name: "BF.CARD",
    summary: "Count the items that a Bloom filter took for new.",
    since: "2.4.4",
    syntax: "key",
    arity: 2,
    run: ({ db }, [, key]) => db.lookupRead(key, BloomFilter)?.length ?? 0,
  },
  {
    ...READING,
    name: "BF.INFO",
    summary: "Report a Bloom filter's capacity, size and growth.",
    syntax: "key [CAPACITY|SIZE|FILTERS|ITEMS|EXPANSION]",
    arity: -2,
    run: info,
  },
  {
    ...READING,
    name: "BF.DEBUG",
    summary: "Report the bits, hashes and error rate of each part of a Bloom filter.",
    syntax: "key",
    arity: 2,
    run({ db }, [, key]) {
      const { length, subFilters } = readFilter(db, key);
      return [`size:${length}`, ...subFilters.map(describe)];
    },
  },
];

/** RedisBloom takes a key of another type for an empty filter. */
function anyFilter({ db }: Client, key: Bytes): BloomFilter | undefined {
  const value = db.lookupRead(key);
  return value instanceof BloomFilter ? value : undefined;
}

function exists(client: Client, key: Bytes, filter: BloomFilter | undefined, item: Bytes): Reply {
  if (!filter) return answer(client, false);
  const { server, db } = client;
  const present = filter.mayHold(hashFor(server, filter, item));
  server.trace?.({ kind: "bloom", db: db.id, key, item, present });
  return answer(client, present);
}

function info({ db, protocol }: Client, argv: Argv): Reply {
  if (argv.length > 3) throw wrongArity("bf.info");
  const filter = readFilter(db, argv[1]);
  const fields = new Map<Bytes, [Reply, Reply]>([
    ["CAPACITY", [reply.status("Capacity"), filter.capacity]],
    ["SIZE", [reply.status("Size"), filter.bytes]],
    ["FILTERS", [reply.status("Number of filters"), filter.subFilters.length]],
    ["ITEMS", [reply.status("Number of items inserted"), filter.length]],
    ["EXPANSION", [reply.status("Expansion rate"), filter.scales ? filter.expansion : null]],
  ]);
  if (argv.length === 2) return reply.map([...fields.values()].flat());
  const field = fields.get(upperCase(argv[2]));
  if (!field) throw new CommandError("Invalid information value");
  return protocol === 2 ? [field[1]] : reply.map(field);
}

function describe({ sizing, array, items }: SubFilter): Bytes {
  const { bits, hashes, capacity, errorRate } = sizing;
  return (
    `bytes:${array.length} bits:${bits} hashes:${hashes} hashwidth:64 ` +
    `capacity:${capacity} size:${items} ratio:${sixDigits(errorRate)}`
  );
}

/** C's `%g` for a number below 1, which rounds an exact tie to even. */
function sixDigits(rate: number): string {
  const tie = /^(.{6}[02468])50+(e.*)$/.exec(rate.toExponential(100));
  const rounded = Number(tie ? tie[1] + tie[2] : rate.toPrecision(6));
  if (rounded >= 1e-4) return String(rounded);
  return rounded
    .toExponential(5)
    .replace(/\.?0*e-(\d+)/, (_, power: string) => `e-${power.padStart(2, "0")}`);
}
