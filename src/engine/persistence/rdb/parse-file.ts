// The grammar of a whole file, which the loader and the byte view both follow.
import { type Bytes, fromArray } from "../../../common/bytes";
import { CRC64_BYTES } from "../../../common/crc64";
import type { Int64 } from "../../../common/numbers";
import { parseLibrary } from "../../scripting/functions/saved";
import {
  FIRST_VERSION_WITH_CHECKSUM,
  LATEST_VERSION,
  MAGIC,
  Opcode,
  VERSION_DIGITS,
} from "./format";
import type { RdbInput } from "./input";
import { checkType, type ParsedValue, parseValue } from "./parse-value";
import { corrupt, laterVersion, needsModule, notRdb } from "./refusals";

const FIRST_VERSION_WITH_MODULE_AUX = 9;
const FIRST_VERSION_WITH_FUNCTIONS = 10;

export interface KeyRecord {
  readonly kind: "key";
  readonly key: Bytes;
  readonly value: ParsedValue;
  readonly deadline: Int64 | undefined;
  readonly idle: number | undefined;
  readonly frequency: number | undefined;
}

export type RdbRecord =
  | KeyRecord
  | { readonly kind: "library"; readonly code: Bytes }
  | { readonly kind: "select-db"; readonly db: number }
  | { readonly kind: "resize"; readonly keys: number; readonly deadlines: number }
  /** The checksum is all zeros, or empty, if there is none. */
  | { readonly kind: "end"; readonly checksum: Bytes };

/** Returns the version. */
export function parseHeader(input: RdbInput): number {
  const { bytes } = input;
  const header = fromArray(bytes.subarray(0, MAGIC.length + VERSION_DIGITS));
  // Filled out like this, a header that is cut short passes, and is then reported as that.
  const filled = header + `${MAGIC}0001`.slice(header.length);
  if (header === "" || !/^REDIS(?!0000)\d{4}$/.test(filled)) throw notRdb(bytes);
  input.labelled("magic", input.fixed(MAGIC.length));
  const version = input.labelled("version", Number(input.fixed(VERSION_DIGITS)));
  if (version > LATEST_VERSION) throw laterVersion(version);
  return version;
}

/** Passes over what only describes the file, but for replication's `fields`. Redis: rdbLoadRioWithLoadingCtx, rdb.c. */
export function parseRecord(
  input: RdbInput,
  version: number,
  fields?: Map<Bytes, Bytes>,
): RdbRecord {
  let deadline: Int64 | undefined;
  let idle: number | undefined;
  let frequency: number | undefined;
  for (;;) {
    const opcode = input.byte();
    switch (opcode) {
      case Opcode.DeadlineMs:
        deadline = input.time("deadline");
        break;
      case Opcode.DeadlineSeconds:
        deadline = input.labelled("deadline", 1000 * input.signed(4));
        break;
      case Opcode.Idle:
        idle = input.labelled("idle", Number(input.unsigned()));
        break;
      case Opcode.Frequency:
        frequency = input.labelled("frequency", input.byte());
        break;
      case Opcode.Aux: {
        input.label("aux");
        const [name, value] = [input.string("aux-name"), input.string("aux-value")];
        if (name.startsWith("repl-")) fields?.set(name, value);
        break;
      }
      case Opcode.SlotInfo:
        input.label("slot-info", [input.unsigned(), input.unsigned(), input.unsigned()].join(" "));
        break;
      case Opcode.SelectDb:
        return { kind: "select-db", db: input.labelled("select-db", Number(input.unsigned())) };
      case Opcode.Resize: {
        const keys = input.labelled("resize", Number(input.unsigned()));
        const deadlines = input.labelled("resize-deadlines", Number(input.unsigned()));
        return { kind: "resize", keys, deadlines };
      }
      case Opcode.ModuleAux:
        requireVersion(input, version, FIRST_VERSION_WITH_MODULE_AUX);
        throw needsModule(input.labelled("module", input.unsigned()));
      case Opcode.Function:
      case Opcode.EarlyFunction:
        requireVersion(input, version, FIRST_VERSION_WITH_FUNCTIONS);
        return { kind: "library", code: parseLibrary(input, opcode) };
      case Opcode.End: {
        input.label("end");
        const size = version < FIRST_VERSION_WITH_CHECKSUM ? 0 : CRC64_BYTES;
        return { kind: "end", checksum: input.labelled("checksum", input.fixed(size)) };
      }
      default: {
        const type = checkType(input, opcode, version);
        const key = input.string("key");
        return { kind: "key", key, value: parseValue(input, type, key), deadline, idle, frequency };
      }
    }
  }
}

function requireVersion(input: RdbInput, version: number, first: number): void {
  if (version < first) throw corrupt(input.offset - 1, "a record is of no known kind");
}
