import type { Digest } from "../../common/digest";
import { allChunks } from "../modules/bloom/chunks";
import { BloomFilter } from "../modules/bloom/filter";
import type { Server } from "../server/server";
import { inNameOrder } from "../structures/stream-group";
import { formatId } from "../structures/stream-id";
import { StreamValue } from "../values/stream";

/** Adds a server's id and data, in table order, so that two runs agree only if they went alike. */
export function digestServer(server: Server, digest: Digest): void {
  digest.addBytes(server.runId);
  for (const { code } of server.functions.libraries.values()) digest.addBytes(code);
  for (const db of server.databases) {
    digest.addInteger(db.values.size);
    db.values.observe(({ key, value }) => {
      digest.addBytes(key).addBytes(value.type).addBytes(value.encoding);
      digest.addInteger(Number(db.deadlines.peek(key)?.value ?? -1));
      for (const { bytes, detail = "" } of value.elements(0, value.length)) {
        digest.addBytes(bytes).addBytes(detail);
      }
      if (value instanceof StreamValue) digestGroups(value, digest);
      if (value instanceof BloomFilter)
        for (const [, bytes] of allChunks(value)) digest.addBytes(bytes);
    });
  }
}

function digestGroups(stream: StreamValue, digest: Digest): void {
  digest.addBytes(formatId(stream.lastId));
  for (const { name, lastId, consumers } of inNameOrder(stream.groups)) {
    digest.addBytes(name).addBytes(formatId(lastId));
    for (const consumer of inNameOrder(consumers)) {
      digest.addBytes(consumer.name);
      for (const { id, deliveryCount } of consumer.pending.items()) {
        digest.addBytes(`${formatId(id)} ${deliveryCount}`);
      }
    }
  }
}
