import type { Value } from "../../keyspace/value";
import { BLOOM_TYPE, BloomFilter } from "../../modules/bloom/filter";
import { Intset } from "../../structures/intset";
import { Listpack } from "../../structures/listpack";
import { type ConsumerGroup, inNameOrder } from "../../structures/stream-group";
import { encodeId, type StreamId } from "../../structures/stream-id";
import { HashValue } from "../../values/hash";
import { ListValue } from "../../values/list";
import { SetValue } from "../../values/set";
import { SortedSetValue } from "../../values/sorted-set";
import { PackedRanking } from "../../values/sorted-set-listpack";
import { StreamValue } from "../../values/stream";
import { StringValue } from "../../values/string";
import { Container, RdbType } from "./format";
import { writeFilter } from "./module-value";
import type { RdbOutput } from "./output";

export function typeOf({ type, encoding }: Value): RdbType {
  switch (type) {
    case "string":
      return RdbType.String;
    case "list":
      return RdbType.Quicklist;
    case "hash":
      return encoding === "listpack" ? RdbType.HashListpack : RdbType.Hash;
    case "set":
      return encoding === "intset" ? RdbType.SetIntset : RdbType.Set;
    case "zset":
      return encoding === "listpack" ? RdbType.SortedSetListpack : RdbType.SortedSet;
    case "stream":
      return RdbType.Stream2;
    case BLOOM_TYPE:
      return RdbType.Module;
  }
}

/** Only observes: no rehash step, and no charge. Redis: rdbSaveObject, rdb.c. */
export function writeValue(output: RdbOutput, value: Value): void {
  if (value instanceof StringValue) writeString(output, value);
  else if (value instanceof ListValue) writeList(output, value);
  else if (value instanceof HashValue) writeHash(output, value);
  else if (value instanceof SetValue) writeSet(output, value);
  else if (value instanceof SortedSetValue) writeSortedSet(output, value);
  else if (value instanceof StreamValue) writeStream(output, value);
  else if (value instanceof BloomFilter) writeFilter(output, value);
}

function writeString(output: RdbOutput, value: StringValue): void {
  const { integer } = value;
  if (integer === undefined) output.string(value.read());
  else output.integer(integer);
}

function writeList(output: RdbOutput, { items }: ListValue): void {
  output.length(items.nodeCount);
  for (let node = items.head; node; node = node.next) {
    const { pack, plain } = node;
    output.length(plain ? Container.Plain : Container.Packed);
    if (plain) output.string(pack.get(pack.first()));
    else output.block(pack.block);
  }
}

function writeHash(output: RdbOutput, { fields }: HashValue): void {
  if (fields instanceof Listpack) {
    output.block(fields.block);
    return;
  }
  output.length(fields.size);
  fields.observe(({ key, value }) => {
    output.string(key);
    output.string(value);
  });
}

function writeSet(output: RdbOutput, { structure }: SetValue): void {
  if (structure instanceof Intset) {
    output.block(structure.blob);
    return;
  }
  output.length(structure.size);
  structure.observe(({ key }) => output.string(key));
}

/** Highest first, so that a loader finds each member's place at the very front of its skiplist. */
function writeSortedSet(output: RdbOutput, { ranking }: SortedSetValue): void {
  if (ranking instanceof PackedRanking) {
    output.block(ranking.listpack.block);
    return;
  }
  output.length(ranking.length);
  for (const { member, score } of ranking.peek(0, ranking.length).reverse()) {
    output.string(member);
    output.double(score);
  }
}

function writeStream(output: RdbOutput, stream: StreamValue): void {
  const { nodes } = stream.log;
  output.length(nodes.size);
  for (let leaf = nodes.first; leaf; leaf = leaf.next) {
    output.string(leaf.key);
    output.block(leaf.item.pack.block);
  }
  output.length(stream.length);
  for (const id of [stream.lastId, stream.firstId, stream.maxDeletedId]) writeId(output, id);
  output.length(stream.entriesAdded);
  output.length(stream.groups.size);
  for (const group of inNameOrder(stream.groups)) writeGroup(output, group);
}

/** A delivery is described once, in the group's list. A consumer's list holds only ids. */
function writeGroup(output: RdbOutput, group: ConsumerGroup): void {
  output.string(group.name);
  writeId(output, group.lastId);
  output.length(group.entriesRead);
  output.length(group.pending.size);
  for (const { id, deliveryTime, deliveryCount } of group.pending.items()) {
    output.bytes(encodeId(id));
    output.time(deliveryTime);
    output.length(deliveryCount);
  }
  output.length(group.consumers.size);
  for (const { name, seenTime, pending } of inNameOrder(group.consumers)) {
    output.string(name);
    output.time(seenTime);
    output.length(pending.size);
    for (const { id } of pending.items()) output.bytes(encodeId(id));
  }
}

function writeId(output: RdbOutput, { ms, seq }: StreamId): void {
  output.length(ms);
  output.length(seq);
}
