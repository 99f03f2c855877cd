// Reading what is new in several streams, alone or as one of a group. Redis: xreadCommand.
import type { Bytes } from "../../../common/bytes";
import { twoByTwo } from "../../../common/resp/encode";
import { type Reply, reply } from "../../../common/resp/reply";
import type { Client } from "../../server/client";
import { findDeliveryRefusal } from "../../server/data-limits";
import { NOT_PROPAGATED } from "../../server/propagation";
import {
  compareIds,
  encodeId,
  formatId,
  idAfter,
  increment,
  MAX_ID,
  MIN_ID,
  type StreamId,
} from "../../structures/stream-id";
import type { Consumer } from "../../structures/stream-group";
import type { StreamEntry } from "../../structures/stream-node";
import { StreamValue } from "../../values/stream";
import type { Argv, CommandDefinition, Outcome } from "../definition";
import { CommandError } from "../errors";
import { keysAfterWord } from "../key-specs";
import { limitRepeats } from "../repeats";
import { entryReply, type PendingEntry, readEntries, ReplyBudget } from "./entries";
import { GroupAccess } from "./group-access";
import { parseId } from "./ids";
import { type Member, parseReadOptions, type ReadOptions } from "./read-options";

/** A waiting client gets no more than this at once, unless it asks. */
const COUNT_WHEN_WOKEN = 1000;
/** About what Redis counts for a pending entry, with its nodes in two radix trees. */
const PENDING_BYTES = 1050;
const STREAMS_SYNTAX = "STREAMS key [key ...] id [id ...]";

export const readCommands: readonly CommandDefinition[] = [
  {
    name: "XREAD",
    summary: "Read the entries after a given id in each stream, waiting for some if asked to.",
    since: "5.0.0",
    syntax: `[COUNT count] [BLOCK milliseconds] ${STREAMS_SYNTAX}`,
    arity: -4,
    flags: ["readonly", "blocking"],
    keys: [keysAfterWord("STREAMS", 1, "RO access")],
    run: (client, argv) => read(client, argv, false),
  },
  {
    name: "XREADGROUP",
    summary:
      "Take entries that no one in a group has had yet, or reread a consumer's pending ones.",
    since: "5.0.0",
    syntax: `GROUP group consumer [COUNT count] [BLOCK milliseconds] [NOACK] ${STREAMS_SYNTAX}`,
    arity: -7,
    flags: ["write", "blocking"],
    keys: [keysAfterWord("STREAMS", 4, "RO access")],
    run: (client, argv) => read(client, argv, true),
  },
];

function read(client: Client, argv: Argv, inGroup: boolean): Outcome {
  const options = parseReadOptions(argv, inGroup, client.server.scripts.isOwnClient(client));
  const { keys, ids, member, count = Infinity } = options;
  const streams: (StreamValue | undefined)[] = [];
  const cursors = keys.map((key, index) => {
    streams[index] = client.db.lookupRead(key, StreamValue);
    return parseCursor(client, key, streams[index], ids[index], member);
  });
  limitRepeats(streams, client.server.limits.generatedElements, "elements");
  client.propagateAs = NOT_PROPAGATED;
  const found: Reply[] = [];
  for (const [index, key] of keys.entries()) {
    const stream = client.db.lookupRead(key, StreamValue);
    if (!stream) continue;
    const entries = member
      ? readAsMember(openGroup(client, key, stream, member), member, cursors[index], count)
      : nonEmpty(entriesAfter(client, stream, cursors[index], count))?.map(entryReply);
    if (entries instanceof CommandError) {
      // What has been delivered must be answered. The other streams are offered again next time.
      if (found.length === 0) throw entries;
    } else if (entries) {
      found.push(key, entries);
    }
  }
  if (found.length > 0) return byKey(client, found);
  if (options.timeout === undefined || !client.mayBlock) return reply.nullArray;
  return wait(client, options, cursors);
}

/** The id to read after. As in Redis, the greatest id stands for a group's `>`. */
function parseCursor(
  client: Client,
  key: Bytes,
  stream: StreamValue | undefined,
  id: Bytes,
  member?: Member,
): StreamId {
  if (member) openGroup(client, key, stream, member);
  if (id === "$") {
    if (!member) return stream?.lastId ?? MIN_ID;
    throw new CommandError(
      "ERR The $ ID is meaningless in the context of XREADGROUP: you want to read the history of " +
        "this consumer by specifying a proper ID, or use the > ID to get new messages. The $ ID " +
        "would just return an empty result set.",
    );
  }
  if (id !== ">") return parseId(id);
  if (member) return MAX_ID;
  throw new CommandError(
    "ERR The > ID can be specified only when calling XREADGROUP using the GROUP <group> " +
      "<consumer> option.",
  );
}

function openGroup(
  client: Client,
  key: Bytes,
  stream: StreamValue | undefined,
  { group }: Member,
): GroupAccess {
  return GroupAccess.open(client, key, stream, group, " in XREADGROUP with GROUP option");
}

/** Gives an error, and delivers nothing, if there is no room to keep the entries pending. */
function readAsMember(
  access: GroupAccess,
  member: Member,
  after: StreamId,
  count: number,
): Reply[] | CommandError | undefined {
  const { client, stream, group } = access;
  let entries: Reply[] | undefined;
  if (compareIds(after, MAX_ID) < 0) {
    entries = reread(access, join(access, member), after, count);
  } else {
    const fresh = nonEmpty(entriesAfter(client, stream, group.lastId, count));
    if (fresh && member.acknowledges) {
      const refusal = findDeliveryRefusal(client.server, fresh.length * PENDING_BYTES);
      if (refusal) return new CommandError(refusal);
      client.server.memory.mayChange(stream);
    }
    entries = fresh && deliver(access, member, fresh);
  }
  if (entries) client.server.dirty++;
  return entries;
}

/** Unlike a list's element, one entry wakes every waiter, but for the rest of a group that took it. */
function wait(client: Client, options: ReadOptions, cursors: readonly StreamId[]): Outcome {
  const { keys, member, timeout, count = COUNT_WHEN_WOKEN } = options;
  return client.server.blocking.block(client, {
    keys,
    type: StreamValue,
    deadline: timeout ? client.server.nowMs + timeout : Infinity,
    whenKeyGoes: member && reply.error("UNBLOCKED the stream key no longer exists"),
    serve(key, stream) {
      const group = member && stream.groups.get(member.group);
      if (member && !group) {
        return reply.error(
          "NOGROUP the consumer group this client was blocked on no longer exists",
        );
      }
      const after = group?.lastId ?? cursors[keys.indexOf(key)];
      if (compareIds(stream.lastId, after) <= 0) return undefined;
      const entries = entriesAfter(client, stream, after, count);
      return byKey(client, [
        key,
        member
          ? deliver(openGroup(client, key, stream, member), member, entries)
          : entries.map(entryReply),
      ]);
    },
  });
}

/** Moves the group's cursor past the entries, which stay pending until acknowledged. */
function deliver(access: GroupAccess, member: Member, entries: readonly StreamEntry[]): Reply[] {
  const consumer = join(access, member);
  const deliveryTime = access.client.server.nowMs;
  for (const { id } of entries) {
    access.stream.advance(access.group, id);
    if (member.acknowledges) access.assign({ id, consumer, deliveryTime, deliveryCount: 1 });
  }
  if (!member.acknowledges && entries.length > 0) access.logCursor();
  return entries.map(entryReply);
}

/** An entry that was deleted while pending comes back as an id with no fields. */
function reread(access: GroupAccess, consumer: Consumer, after: StreamId, count: number): Reply[] {
  const { server } = access.client;
  const budget = new ReplyBudget(server);
  const history: PendingEntry[] = [];
  let leaf = consumer.pending.ceiling(encodeId(idAfter(after) ?? MAX_ID));
  for (; leaf && history.length < count; leaf = leaf.next) {
    const entry = access.stream.log.find(leaf.item.id);
    if (entry) budget.add(entry);
    history.push({ pending: leaf.item, entry });
  }
  return history.map(({ pending, entry }) => {
    if (!entry) return [formatId(pending.id), reply.nullArray];
    pending.deliveryTime = server.nowMs;
    pending.deliveryCount = increment(pending.deliveryCount);
    return entryReply(entry);
  });
}

/** Under NOACK no XCLAIM will follow to create the consumer in the log. */
function join(access: GroupAccess, { consumer: name, acknowledges }: Member): Consumer {
  if (!acknowledges && !access.group.consumers.has(name)) access.logConsumer(name);
  return access.consumer(name);
}

function entriesAfter(
  client: Client,
  stream: StreamValue,
  after: StreamId,
  count: number,
): StreamEntry[] {
  const start = compareIds(after, stream.lastId) < 0 && idAfter(after);
  return start ? readEntries(client, stream, start, MAX_ID, count) : [];
}

function nonEmpty(entries: StreamEntry[]): StreamEntry[] | undefined {
  return entries.length > 0 ? entries : undefined;
}

/** `found` is flat: key, entries, key, entries. */
function byKey({ protocol }: Client, found: readonly Reply[]): Reply {
  return protocol === 3 ? reply.map(found) : twoByTwo(found);
}
