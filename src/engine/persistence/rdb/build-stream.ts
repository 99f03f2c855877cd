import { compareIds, decodeId, encodeId, ID_BYTES, MIN_ID } from "../../structures/stream-id";
import { StreamLog } from "../../structures/stream-log";
import { StreamValue } from "../../values/stream";
import type { Meter } from "../../work";
import { check, toListpack } from "./blocks";
import type { ParsedGroup, ParsedStream } from "./parse-stream";

export function buildStream(parsed: ParsedStream, meter: Meter): StreamValue {
  const log = new StreamLog(meter);
  for (const { key, listpack } of parsed.nodes) {
    const pack = toListpack({ format: "listpack", bytes: listpack }, meter);
    const restored = key.length === ID_BYTES && log.restoreNode(decodeId(key), pack);
    check(restored, "a stream's node is malformed");
  }
  check(log.length === parsed.length, "a stream's length disagrees with its entries");
  const newest = log.edgeId(true) ?? MIN_ID;
  check(compareIds(newest, parsed.lastId) <= 0, "a stream has entries past its last id");
  const stream = new StreamValue(log);
  const { history } = parsed;
  stream.lastId = parsed.lastId;
  stream.firstId = history?.firstId ?? log.edgeId(false) ?? MIN_ID;
  stream.maxDeletedId = history?.maxDeletedId ?? MIN_ID;
  stream.entriesAdded = history?.entriesAdded ?? log.length;
  for (const group of parsed.groups) addGroup(stream, group);
  return stream;
}

/** Each delivery must belong to exactly one consumer. */
function addGroup(stream: StreamValue, parsed: ParsedGroup): void {
  const fault = "a consumer group's pending entries are inconsistent";
  const { name, lastId, entriesRead = stream.entriesUpTo(lastId), deliveries } = parsed;
  check(!stream.groups.has(name), "a stream has the same group twice");
  const group = stream.addGroup(name, lastId, entriesRead);
  const unclaimed = new Map(deliveries.map((delivery) => [encodeId(delivery.id), delivery]));
  for (const { name, seenTime, pending } of parsed.consumers) {
    check(!group.consumers.has(name), "a group has the same consumer twice");
    const consumer = group.addConsumer(name, Number(seenTime));
    for (const id of pending) {
      const key = encodeId(id);
      const delivery = unclaimed.get(key);
      check(delivery !== undefined, fault);
      unclaimed.delete(key);
      const deliveryTime = Number(delivery.time);
      group.assign({ id, consumer, deliveryTime, deliveryCount: delivery.count });
    }
  }
  check(group.pending.size === deliveries.length, fault);
}
