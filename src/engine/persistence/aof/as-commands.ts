import type { Bytes } from "../../../common/bytes";
import type { Element, Value } from "../../keyspace/value";
import { allChunks } from "../../modules/bloom/chunks";
import { BLOOM_TYPE, BloomFilter } from "../../modules/bloom/filter";
import type { Server } from "../../server/server";
import { type ConsumerGroup, inNameOrder } from "../../structures/stream-group";
import { compareIds, formatId } from "../../structures/stream-id";
import { StreamValue } from "../../values/stream";
import { ChunkWriter, type Encoded } from "../chunk-writer";
import { codingTime, walkingTime } from "../cost";

/** A huge command would need a huge buffer to load. Redis: AOF_REWRITE_ITEMS_PER_CMD. */
const ELEMENTS_PER_COMMAND = 64;
const FILLING_COMMANDS = {
  string: "SET",
  list: "RPUSH",
  set: "SADD",
  zset: "ZADD",
  hash: "HMSET",
  stream: "XADD",
  [BLOOM_TYPE]: "BF.LOADCHUNK",
};

class CommandOutput extends ChunkWriter {
  strings = 0;

  command(argv: readonly (Bytes | number | bigint)[]): void {
    this.bytes(`*${argv.length}\r\n`);
    for (const argument of argv) {
      const bytes = String(argument);
      this.bytes(`$${bytes.length}\r\n`);
      this.bytes(bytes);
      this.bytes("\r\n");
    }
    this.strings += argv.length;
  }
}

/**
 * The data set as the commands that would build it: larger and slower to load than an RDB, but
 * readable. Like `encodeRdb`, it only observes. Redis: rewriteAppendOnlyFileRio, aof.c.
 */
export function encodeAsCommands(server: Server): Encoded {
  const output = new CommandOutput();
  if (server.config["aof-timestamp-enabled"]) {
    output.bytes(`#TS:${server.unixSeconds}\r\n`);
  }
  for (const { code } of server.functions.libraries.values())
    output.command(["FUNCTION", "LOAD", code]);
  let blocks = 0;
  for (const { id, values, deadlines } of server.databases) {
    if (values.size > 0) output.command(["SELECT", id]);
    values.observe(({ key, value }) => {
      if (value instanceof StreamValue) writeStream(output, key, value);
      else if (value instanceof BloomFilter) writeFilter(output, key, value);
      else writeElements(output, key, value);
      blocks += value.freeEffort;
      const deadline = deadlines.peek(key);
      if (deadline) output.command(["PEXPIREAT", key, deadline.value]);
    });
  }
  const coding = codingTime(server, output.strings, output.size);
  return { chunks: output.chunks, workTime: walkingTime(server, blocks) + coding };
}

function writeElements(output: CommandOutput, key: Bytes, value: Value): void {
  const { type } = value;
  const elements = value.elements(0, value.length);
  const spell = ({ bytes, detail }: Element): Bytes[] => {
    if (detail === undefined) return [bytes];
    return type === "zset" ? [detail, bytes] : [bytes, detail];
  };
  for (let start = 0; start < elements.length; start += ELEMENTS_PER_COMMAND) {
    const argv = [FILLING_COMMANDS[type], key];
    for (const element of elements.slice(start, start + ELEMENTS_PER_COMMAND)) {
      argv.push(...spell(element));
    }
    output.command(argv);
  }
}

function writeFilter(output: CommandOutput, key: Bytes, filter: BloomFilter): void {
  for (const chunk of allChunks(filter))
    output.command([FILLING_COMMANDS[BLOOM_TYPE], key, ...chunk]);
}

function writeStream(output: CommandOutput, key: Bytes, stream: StreamValue): void {
  for (const { id, fields } of stream.log.observe(0, stream.length)) {
    output.command(["XADD", key, formatId(id), ...fields]);
  }
  // No command makes an empty stream, so an entry is added and trimmed at once.
  if (stream.length === 0) output.command(["XADD", key, "MAXLEN", 0, "0-1", "x", "y"]);
  const counters = ["ENTRIESADDED", stream.entriesAdded, "MAXDELETEDID"];
  const [lastId, maxDeletedId] = [stream.lastId, stream.maxDeletedId].map(formatId);
  // XSETID can leave the last id below a deleted one, but refuses to be told both at once.
  const rewound = compareIds(stream.lastId, stream.maxDeletedId) < 0;
  output.command(["XSETID", key, rewound ? maxDeletedId : lastId, ...counters, maxDeletedId]);
  if (rewound) output.command(["XSETID", key, lastId]);
  for (const group of inNameOrder(stream.groups)) writeGroup(output, key, group);
}

function writeGroup(output: CommandOutput, key: Bytes, group: ConsumerGroup): void {
  const { name, lastId, entriesRead } = group;
  output.command(["XGROUP", "CREATE", key, name, formatId(lastId), "ENTRIESREAD", entriesRead]);
  for (const { name: consumer, pending } of inNameOrder(group.consumers)) {
    if (pending.size === 0) output.command(["XGROUP", "CREATECONSUMER", key, name, consumer]);
    for (const { id, deliveryTime, deliveryCount } of pending.items()) {
      const delivery = ["TIME", deliveryTime, "RETRYCOUNT", deliveryCount, "JUSTID", "FORCE"];
      output.command(["XCLAIM", key, name, consumer, 0, formatId(id), ...delivery]);
    }
  }
}
