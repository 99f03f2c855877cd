import type { Bytes } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import { BloomFilter, bytesFor, type FilterPlan, firstSizing } from "../../modules/bloom/filter";
import type { Client } from "../../server/client";
import type { Server } from "../../server/server";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError } from "../errors";
import { DEFAULT_PLAN, type Insertion, parseInsert, parseReserve } from "./options";
import {
  answer,
  filterChanged,
  hashFor,
  makeRoom,
  makeRoomForNew,
  notFound,
  WRITING,
} from "./shared";

export const addCommands: readonly CommandDefinition[] = [
  {
    ...WRITING,
    name: "BF.RESERVE",
    summary: "Make an empty Bloom filter, sized for an error rate and a number of items.",
    syntax: "key error_rate capacity [EXPANSION expansion] [NONSCALING]",
    arity: -4,
    run(client, argv) {
      const plan = parseReserve(argv);
      if (client.db.lookupWrite(argv[1], BloomFilter)) throw new CommandError("ERR item exists");
      create(client, argv[1], plan);
      filterChanged(client.db, argv[1], "bf.reserve");
      return reply.ok;
    },
  },
  {
    ...WRITING,
    name: "BF.ADD",
    summary: "Set an item's bits in a Bloom filter, and say whether any was new.",
    syntax: "key item",
    arity: 3,
    run(client, [, key, item]) {
      const filter = client.db.lookupWrite(key, BloomFilter) ?? create(client, key, DEFAULT_PLAN);
      const added = add(client, key, filter, item);
      filterChanged(client.db, key, "bf.add");
      return added;
    },
  },
  {
    ...WRITING,
    name: "BF.MADD",
    summary: "Add several items to a Bloom filter.",
    syntax: "key item [item ...]",
    arity: -3,
    run: (client, argv) => addAll(client, argv, { plan: DEFAULT_PLAN, firstItem: 2 }),
  },
  {
    ...WRITING,
    name: "BF.INSERT",
    summary: "Add items to a Bloom filter, saying how to size it if it is missing.",
    syntax:
      "key [CAPACITY capacity] [ERROR error] [EXPANSION expansion] [NOCREATE] [NONSCALING] " +
      "ITEMS item [item ...]",
    arity: -4,
    run: (client, argv) => addAll(client, argv, parseInsert(argv)),
  },
];

function create({ db, server }: Client, key: Bytes, plan: FilterPlan): BloomFilter {
  const sizing = firstSizing(plan);
  if (sizing.errorRate === 0) throw new CommandError("ERR could not create filter");
  makeRoomForNew(server, bytesFor([sizing]));
  return db.add(key, BloomFilter.create(plan));
}

/** An item that does not fit gets an error in its place, and ends the list. */
function addAll(client: Client, argv: Argv, { plan, firstItem }: Insertion): Reply {
  const key = argv[1];
  const filter = client.db.lookupWrite(key, BloomFilter) ?? (plan && create(client, key, plan));
  if (!filter) throw notFound();
  const replies: Reply[] = [];
  try {
    for (let at = firstItem; at < argv.length; at++)
      replies.push(add(client, key, filter, argv[at]));
  } catch (thrown) {
    if (!(thrown instanceof CommandError)) throw thrown;
    client.server.stats.countError(thrown.message);
    replies.push(reply.error(thrown.message));
  }
  filterChanged(client.db, key, "bf.add");
  return replies;
}

/** RedisBloom: SBChain_Add, sb.c. */
function add(client: Client, key: Bytes, filter: BloomFilter, item: Bytes): Reply {
  const { server, db } = client;
  const hashes = hashFor(server, filter, item);
  const isNew = !filter.mayHold(hashes);
  const raised: number[] | undefined = server.trace && [];
  if (isNew) {
    if (filter.newest.isFull) grow(server, filter);
    filter.add(hashes, raised);
  }
  server.trace?.({ kind: "bloom", db: db.id, key, item, present: !isNew, raised });
  return answer(client, isNew);
}

function grow(server: Server, filter: BloomFilter): void {
  if (!filter.scales) throw new CommandError("ERR non scaling filter is full");
  const sizing = filter.nextSizing();
  if (!sizing) throw new CommandError("ERR problem inserting into filter");
  const total = bytesFor([...filter.subFilters.map((subFilter) => subFilter.sizing), sizing]);
  makeRoom(server, total, total - filter.bytes);
  filter.grow(sizing);
}
