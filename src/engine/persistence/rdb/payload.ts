// One value on its own, as DUMP gives it: type, value, two bytes of RDB version, and a checksum.
import { type Bytes, fromArray, toArray } from "../../../common/bytes";
import { CRC64_BYTES, crc64 } from "../../../common/crc64";
import { enforceLimit } from "../../commands/errors";
import type { Value } from "../../keyspace/value";
import type { Server } from "../../server/server";
import { codingTime } from "../cost";
import { buildValue } from "./build-value";
import { WRITTEN_VERSION } from "./format";
import { RdbInput } from "./input";
import { RdbOutput } from "./output";
import { checkType, parseValue } from "./parse-value";
import { corrupt, laterVersion, wrongChecksum } from "./refusals";
import { typeOf, writeValue } from "./write-value";

export const FOOTER_BYTES = 2 + CRC64_BYTES;

/** Redis: createDumpPayload, cluster.c. */
export function encodePayload(server: Server, value: Value): Bytes {
  const output = new RdbOutput(server.config.rdbcompression);
  output.byte(typeOf(value));
  writeCharged(server, output, value);
  return sealPayload(server, output);
}

/** Adds the version and the checksum. */
export function sealPayload(server: Server, output: RdbOutput): Bytes {
  enforceLimit(server.limits, "replyBytes", output.size);
  output.byte(WRITTEN_VERSION);
  output.byte(WRITTEN_VERSION >> 8);
  output.array(crc64(output.chunks));
  return output.chunks.map((chunk) => fromArray(chunk)).join("");
}

/** Only serialising a value can tell. Redis: rdbSavedObjectLen. */
export function serializedLength(server: Server, value: Value): number {
  const output = new RdbOutput(server.config.rdbcompression);
  writeCharged(server, output, value);
  return output.size;
}

/** Checks the version and the checksum, and throws FileError. Redis: verifyDumpPayload. */
export function openPayload(server: Server, payload: Bytes): { input: RdbInput; version: number } {
  const bytes = toArray(payload);
  const footer = bytes.length - FOOTER_BYTES;
  const checksum = fromArray(crc64([bytes.subarray(0, -CRC64_BYTES)]));
  if (footer < 0 || !payload.endsWith(checksum)) throw wrongChecksum();
  const version = bytes[footer] | (bytes[footer + 1] << 8);
  if (version > WRITTEN_VERSION) throw laterVersion(version);
  return { input: new RdbInput(bytes, server.limits), version };
}

/** Throws FileError. */
export function decodePayload(server: Server, payload: Bytes): Value {
  const { input, version } = openPayload(server, payload);
  const parsed = parseValue(input, checkType(input, input.byte(), version), "");
  const { meter } = server.environment;
  meter.time += codingTime(server, input.strings, input.offset + input.expandedBytes);
  const value = buildValue(server, parsed, 0);
  if (!value) throw corrupt(0, "the value is empty");
  return value;
}

function writeCharged(server: Server, output: RdbOutput, value: Value): void {
  writeValue(output, value);
  const { meter } = server.environment;
  meter.time += codingTime(server, output.strings, output.size, output.compressorBytes);
}
