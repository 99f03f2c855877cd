// Libraries in an RDB file, and in the payload of FUNCTION DUMP, which is the same records on their own.
import type { Bytes } from "../../../common/bytes";
import { CommandError } from "../../commands/errors";
import { codingTime } from "../../persistence/cost";
import { FileError } from "../../persistence/file-error";
import { Opcode } from "../../persistence/rdb/format";
import type { RdbInput } from "../../persistence/rdb/input";
import { RdbOutput } from "../../persistence/rdb/output";
import { FOOTER_BYTES, openPayload, sealPayload } from "../../persistence/rdb/payload";
import type { Server } from "../../server/server";

export function writeLibraries(output: RdbOutput, { functions }: Server): void {
  for (const { code } of functions.libraries.values()) {
    output.byte(Opcode.Function);
    output.string(code);
  }
}

/** Reads what follows the opcode, and gives the library's code. Redis: rdbFunctionLoad, rdb.c. */
export function parseLibrary(input: RdbInput, opcode: number): Bytes {
  input.label("function");
  if (opcode === Opcode.Function) return input.string("library-code");
  // The release candidates of 7.0 kept apart what the `#!` line now says, and had a description.
  const [name, engine] = [input.string("string"), input.string("string")];
  if (input.count() > 0) input.string("string");
  return `#!${engine} name=${name}\n${input.string("library-code")}`;
}

export function encodeLibraries(server: Server): Bytes {
  const output = new RdbOutput(server.config.rdbcompression);
  writeLibraries(output, server);
  const { strings, size, compressorBytes } = output;
  server.environment.meter.time += codingTime(server, strings, size, compressorBytes);
  return sealPayload(server, output);
}

/** The code of each library in a payload. Throws CommandError. */
export function* decodeLibraries(server: Server, payload: Bytes): Generator<Bytes> {
  const { input } = orRefuse("DUMP payload version or checksum are wrong", () =>
    openPayload(server, payload),
  );
  server.environment.meter.time += codingTime(server, 0, payload.length);
  while (input.left > FOOTER_BYTES) {
    const opcode = input.byte();
    if (opcode !== Opcode.Function && opcode !== Opcode.EarlyFunction) {
      throw new CommandError("ERR given type is not a function");
    }
    yield orRefuse("Failed loading library payload", () => parseLibrary(input, opcode));
  }
}

function orRefuse<Result>(message: string, read: () => Result): Result {
  try {
    return read();
  } catch (thrown) {
    if (!(thrown instanceof FileError)) throw thrown;
    throw new CommandError(
      thrown.problem.kind === "over-limit" ? thrown.message : `ERR ${message}`,
    );
  }
}
