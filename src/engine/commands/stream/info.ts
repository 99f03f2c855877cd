// XINFO: a stream's structure, its groups and their consumers.
import { upperCase } from "../../../common/bytes";
import type { Reply } from "../../../common/resp/reply";
import type { Client } from "../../server/client";
import { type ConsumerGroup, inNameOrder, UNKNOWN } from "../../structures/stream-group";
import { formatId, MAX_ID, MIN_ID } from "../../structures/stream-id";
import { StreamValue } from "../../values/stream";
import { integer } from "../arguments";
import type { Argv, CommandDefinition } from "../definition";
import { noSuchKey } from "../errors";
import { container, helpSubcommand, subcommandSyntaxError } from "../help";
import { keyAt } from "../key-specs";
import { record } from "../record";
import { entryReply, readEntries } from "./entries";
import { noSuchGroup } from "./group-access";

const DEFAULT_COUNT = 10;
const INFO = { since: "5.0.0", flags: ["readonly"], keys: [keyAt(2, "RO access")] } as const;

export const infoCommands: readonly CommandDefinition[] = [
  container("XINFO", "5.0.0", "Look inside a stream."),
  {
    ...INFO,
    name: "XINFO STREAM",
    summary: "Describe a stream; FULL adds its entries, groups, consumers and pending entries.",
    syntax: "key [FULL [COUNT count]]",
    arity: -3,
    run: describeStream,
  },
  {
    ...INFO,
    name: "XINFO GROUPS",
    summary: "List a stream's groups, with how far each has read and how far it lags.",
    syntax: "key",
    arity: 3,
    run(client, argv) {
      const stream = findStream(client, argv);
      return inNameOrder(stream.groups).map((group) =>
        record({
          name: group.name,
          consumers: group.consumers.size,
          pending: group.pending.size,
          ...progress(stream, group),
        }),
      );
    },
  },
  {
    ...INFO,
    name: "XINFO CONSUMERS",
    summary: "List a group's consumers, with what each has pending and how long it has been idle.",
    syntax: "key groupname",
    arity: 4,
    tips: ["nondeterministic_output"],
    run(client, argv) {
      const group = findStream(client, argv).groups.get(argv[3]);
      if (!group) throw noSuchGroup(argv[2], argv[3]);
      return inNameOrder(group.consumers).map(({ name, pending, seenTime }) =>
        record({ name, pending: pending.size, idle: Math.max(client.server.nowMs - seenTime, 0) }),
      );
    },
  },
  helpSubcommand("XINFO", "5.0.0"),
];

function findStream({ db }: Client, argv: Argv): StreamValue {
  const stream = db.lookupRead(argv[2], StreamValue);
  if (!stream) throw noSuchKey();
  return stream;
}

function describeStream(client: Client, argv: Argv): Reply {
  const stream = findStream(client, argv);
  const entries = (count: number, reverse = false): Reply[] =>
    readEntries(client, stream, MIN_ID, MAX_ID, count, reverse).map(entryReply);
  const outline = {
    length: stream.length,
    "radix-tree-keys": stream.log.nodes.size,
    "radix-tree-nodes": stream.log.nodes.nodeCount,
    "last-generated-id": formatId(stream.lastId),
    "max-deleted-entry-id": formatId(stream.maxDeletedId),
    "entries-added": stream.entriesAdded,
    "recorded-first-entry-id": formatId(stream.firstId),
  };
  if (argv.length === 3) {
    return record({
      ...outline,
      groups: stream.groups.size,
      "first-entry": entries(1).at(0) ?? null,
      "last-entry": entries(1, true).at(0) ?? null,
    });
  }
  const count = parseFullCount(argv);
  const groups = inNameOrder(stream.groups).map((group) => describeGroup(stream, group, count));
  return record({ ...outline, entries: entries(count), groups });
}

function parseFullCount(argv: Argv): number {
  const [full, option] = argv.slice(3, 5).map(upperCase);
  if (full === "FULL" && argv.length === 4) return DEFAULT_COUNT;
  if (full !== "FULL" || option !== "COUNT" || argv.length !== 6) throw subcommandSyntaxError(argv);
  const count = integer(argv[5]);
  return count < 0 ? DEFAULT_COUNT : count || Infinity;
}

function describeGroup(stream: StreamValue, group: ConsumerGroup, count: number): Reply {
  return record({
    name: group.name,
    ...progress(stream, group),
    "pel-count": group.pending.size,
    pending: group.pending
      .items(count)
      .map((it) => [formatId(it.id), it.consumer.name, it.deliveryTime, it.deliveryCount]),
    consumers: inNameOrder(group.consumers).map(({ name, seenTime, pending }) =>
      record({
        name,
        "seen-time": seenTime,
        "pel-count": pending.size,
        pending: pending
          .items(count)
          .map((it) => [formatId(it.id), it.deliveryTime, it.deliveryCount]),
      }),
    ),
  });
}

function progress(stream: StreamValue, group: ConsumerGroup): Record<string, Reply> {
  return {
    "last-delivered-id": formatId(group.lastId),
    "entries-read": group.entriesRead === UNKNOWN ? null : group.entriesRead,
    lag: stream.lag(group) ?? null,
  };
}
