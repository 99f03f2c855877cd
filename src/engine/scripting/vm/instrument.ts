// Stock Lua lacks two things that a sandbox needs, so a few instructions are added as it loads.
//
// Fuel: each turn of every loop burns one unit. Lua's own count hook sees only bytecode, whereas
// fuel also measures and interrupts pattern matching, sorting and the collector.
// Read-only tables: Redis patches the C source to the same effect.
import { concatArrays } from "../../../common/bytes";
import { FLAGS_OFFSET, FUEL_ADDRESS, OUT_OF_FUEL, TABLE_WRITERS, WRITE_REFUSED } from "./layout";

const HEADER_BYTES = 8;
const IMPORT_SECTION = 2;
const CODE_SECTION = 10;

const Op = {
  Block: 0x02,
  Loop: 0x03,
  If: 0x04,
  End: 0x0b,
  Branch: 0x0c,
  BranchIf: 0x0d,
  BranchTable: 0x0e,
  Call: 0x10,
  CallIndirect: 0x11,
  Drop: 0x1a,
  LocalGet: 0x20,
  GlobalSet: 0x24,
  Load: 0x28,
  LoadSignedByte: 0x2c,
  Store: 0x36,
  LastStore: 0x3e,
  MemorySize: 0x3f,
  Const: 0x41,
  Const64: 0x42,
  Float32: 0x43,
  Float64: 0x44,
  IsZero: 0x45,
  LessThan: 0x48,
  Subtract: 0x6b,
};

const ifTrue = (...code: number[]): number[] => [Op.If, 0x40, ...code, Op.Drop, Op.End];
const READ_FUEL = [Op.Const, 0, Op.Load, 2, FUEL_ADDRESS];

const BURN_FUEL = Uint8Array.from([
  ...[Op.Const, 0, ...READ_FUEL, Op.Const, 1, Op.Subtract, Op.Store, 2, FUEL_ADDRESS],
  ...[...READ_FUEL, Op.IsZero, ...ifTrue(Op.Call, OUT_OF_FUEL.index)],
]);

/** The arguments are the thread and the table. The read-only flag is the sign of its byte. */
const REFUSE_READ_ONLY = Uint8Array.from([
  ...[Op.LocalGet, 1, Op.LoadSignedByte, 0, FLAGS_OFFSET, Op.Const, 0, Op.LessThan],
  ...ifTrue(Op.LocalGet, 0, Op.Call, WRITE_REFUSED.index),
]);

class Reader {
  constructor(
    readonly bytes: Uint8Array,
    public at = 0,
  ) {}

  get done(): boolean {
    return this.at >= this.bytes.length;
  }

  /** Seven bits to a byte, lowest first. */
  number(): number {
    const byte = this.bytes[this.at++];
    return byte < 0x80 ? byte : byte - 0x80 + 0x80 * this.number();
  }

  sized(): Uint8Array {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }
}

export function instrument(binary: Uint8Array): Uint8Array {
  const reader = new Reader(binary, HEADER_BYTES);
  const parts = [binary.subarray(0, HEADER_BYTES)];
  let imports = 0;
  while (!reader.done) {
    const id = reader.number();
    const section = reader.sized();
    if (id === IMPORT_SECTION) imports = new Reader(section).number();
    const contents = id === CODE_SECTION ? instrumentCode(section, imports) : section;
    parts.push(encodeNumber(id), encodeNumber(contents.length), contents);
  }
  return concatArrays(parts);
}

function instrumentCode(section: Uint8Array, firstIndex: number): Uint8Array {
  const reader = new Reader(section);
  const parts = [encodeNumber(reader.number())];
  for (let index = firstIndex; !reader.done; index++) {
    const body = instrumentBody(reader.sized(), TABLE_WRITERS.includes(index));
    parts.push(encodeNumber(body.length), body);
  }
  return concatArrays(parts);
}

/** Branches name blocks, not addresses, so code can be inserted with nothing to adjust. */
function instrumentBody(body: Uint8Array, writesTable: boolean): Uint8Array {
  const reader = new Reader(body);
  const parts: Uint8Array[] = [];
  let copied = 0;
  const insert = (code: Uint8Array): void => {
    parts.push(body.subarray(copied, reader.at), code);
    copied = reader.at;
  };
  for (let localFields = 2 * reader.number(); localFields > 0; localFields--) reader.number();
  if (writesTable) insert(REFUSE_READ_ONLY);
  while (!reader.done) if (readInstruction(reader) === Op.Loop) insert(BURN_FUEL);
  return concatArrays([...parts, body.subarray(copied)]);
}

function readInstruction(reader: Reader): number {
  const op = reader.bytes[reader.at++];
  if (op === Op.Float32) reader.at += 4;
  if (op === Op.Float64) reader.at += 8;
  const operands = op === Op.BranchTable ? reader.number() + 1 : countOperands(op);
  for (let i = 0; i < operands; i++) reader.number();
  return op;
}

function countOperands(op: number): number {
  const within = (first: number, last: number): boolean => op >= first && op <= last;
  if (op === Op.CallIndirect || within(Op.Load, Op.LastStore)) return 2;
  const takesOne =
    within(Op.Block, Op.If) ||
    within(Op.Branch, Op.BranchIf) ||
    op === Op.Call ||
    within(Op.LocalGet, Op.GlobalSet) ||
    within(Op.MemorySize, Op.Const64);
  return takesOne ? 1 : 0;
}

function encodeNumber(value: number): Uint8Array {
  const bytes = [];
  for (; value >= 0x80; value >>>= 7) bytes.push((value & 0x7f) | 0x80);
  return Uint8Array.from([...bytes, value]);
}
