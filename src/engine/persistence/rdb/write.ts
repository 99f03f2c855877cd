import { CRC64_BYTES, crc64 } from "../../../common/crc64";
import { frequency, idleSeconds, tracksFrequency, tracksRecency } from "../../keyspace/access";
import type { Database } from "../../keyspace/database";
import { describePlace } from "../../replication/saved-place";
import { writeLibraries } from "../../scripting/functions/saved";
import type { Server } from "../../server/server";
import { REDIS_VERSION } from "../../version";
import type { Encoded } from "../chunk-writer";
import { codingTime, walkingTime } from "../cost";
import { MAGIC, Opcode, VERSION_DIGITS, WRITTEN_VERSION } from "./format";
import { RdbOutput } from "./output";
import { typeOf, writeValue } from "./write-value";

export interface EncodeOptions {
  readonly aofBase?: boolean;
  readonly keys?: boolean;
  readonly functions?: boolean;
}

/**
 * The whole data set as an RDB file. It only observes, so the caller decides who pays `workTime`:
 * the main thread or a child. Redis: rdbSaveRio, rdb.c.
 */
export function encodeRdb(
  server: Server,
  { aofBase = false, keys = true, functions = true }: EncodeOptions = {},
): Encoded {
  const output = new RdbOutput(server.config.rdbcompression);
  output.bytes(MAGIC + String(WRITTEN_VERSION).padStart(VERSION_DIGITS, "0"));
  for (const [name, value] of Object.entries(describe(server, aofBase))) {
    output.byte(Opcode.Aux);
    output.string(name);
    output.string(String(value));
  }
  if (functions) writeLibraries(output, server);
  let blocks = 0;
  for (const db of server.databases)
    if (keys && db.values.size > 0) blocks += writeDatabase(output, db);
  output.byte(Opcode.End);
  output.array(server.config.rdbchecksum ? crc64(output.chunks) : new Uint8Array(CRC64_BYTES));
  const coding = codingTime(server, output.strings, output.size, output.compressorBytes);
  return { chunks: output.chunks, workTime: walkingTime(server, blocks) + coding };
}

function describe(server: Server, aofBase: boolean): Record<string, string | number> {
  return {
    "redis-ver": REDIS_VERSION,
    "redis-bits": 64,
    ctime: server.unixSeconds,
    "used-mem": server.memory.usedBytes,
    ...(!aofBase && describePlace(server)),
    "aof-base": Number(aofBase),
  };
}

/**
 * Keys past their deadline are saved too: it is the loader that drops them. Returns how many separate
 * blocks of memory were visited.
 */
function writeDatabase(output: RdbOutput, { server, id, values, deadlines }: Database): number {
  output.byte(Opcode.SelectDb);
  output.length(id);
  // The sizes let a loader make its tables once, and never rehash.
  output.byte(Opcode.Resize);
  output.length(values.size);
  output.length(deadlines.size);
  const [savesIdle, savesFrequency] = [tracksRecency(server), tracksFrequency(server)];
  let blocks = 0;
  values.observe(({ key, value }) => {
    const deadline = deadlines.peek(key);
    if (deadline) {
      output.byte(Opcode.DeadlineMs);
      output.time(deadline.value);
    }
    if (savesIdle) {
      output.byte(Opcode.Idle);
      output.length(idleSeconds(server, value));
    } else if (savesFrequency) {
      output.byte(Opcode.Frequency);
      output.byte(frequency(server, value));
    }
    output.byte(typeOf(value));
    output.string(key);
    writeValue(output, value);
    blocks += value.freeEffort;
  });
  return blocks;
}
