import { asCString } from "../../../common/bytes";
import type { Lua } from "../vm/lua";
import { FUEL_PER_VALUE } from "./buffers";

const INT_MAX = 0x7fffffff;
const WIDEST_INTEGER = 32;
const NATIVE_ALIGNMENT = 8;

/** `chars` of size 0 take their length from the data. A `string` ends at a NUL. */
export type FieldKind = "signed" | "unsigned" | "float" | "padding" | "chars" | "string";

/** The sizes are those of 64-bit Linux. */
const FIELDS: ReadonlyMap<string, readonly [FieldKind, number]> = new Map([
  ["b", ["signed", 1]],
  ["B", ["unsigned", 1]],
  ["h", ["signed", 2]],
  ["H", ["unsigned", 2]],
  ["i", ["signed", 4]],
  ["I", ["unsigned", 4]],
  ["l", ["signed", 8]],
  ["L", ["unsigned", 8]],
  ["T", ["unsigned", 8]],
  ["f", ["float", 4]],
  ["d", ["float", 8]],
  ["x", ["padding", 1]],
  ["c", ["chars", 1]],
  ["s", ["string", 0]],
]);

/** Walks the format in a function's first argument, and describes one field at a time. */
export class StructFormat {
  kind: FieldKind = "padding";
  size = 0;
  littleEndian = true;
  private readonly text: string;
  private at = 0;
  private alignment = 1;
  private steering = "";

  /** struct.size passes over letters and digits that mean nothing; the others refuse them. */
  constructor(
    private readonly lua: Lua,
    private readonly lenient = false,
  ) {
    this.text = asCString(lua.checkBytes(1));
  }

  /** False at the end. An option that only steers comes as padding of no size. */
  next(): boolean {
    // Not sooner: Redis reports data that is too short before an option that is wrong.
    if (this.steering) this.steer(this.steering);
    if (this.at === this.text.length) return false;
    this.lua.spend(FUEL_PER_VALUE);
    const option = this.text[this.at++];
    const field = FIELDS.get(option);
    this.kind = field?.[0] ?? "padding";
    this.size = field?.[1] ?? 0;
    this.steering = field ? "" : option;
    if (option === "c" || option === "i" || option === "I") {
      this.size = this.readNumber(this.size);
      if (option !== "c" && this.size > WIDEST_INTEGER) {
        this.lua.error(`integral size ${this.size} is larger than limit of ${WIDEST_INTEGER}`);
      }
    }
    return true;
  }

  /** The bytes to skip before the field, if it comes at this offset. */
  gapAt(offset: number): number {
    if (this.size === 0 || this.kind === "chars") return 0;
    const boundary = Math.min(this.size, this.alignment);
    return (boundary - (offset & (boundary - 1))) & (boundary - 1);
  }

  private steer(option: string): void {
    if (option === "<" || option === ">") {
      this.littleEndian = option === "<";
    } else if (option === "!") {
      const alignment = (this.alignment = this.readNumber(NATIVE_ALIGNMENT));
      if (alignment === 0 || alignment & (alignment - 1)) {
        this.lua.error(`alignment ${alignment} is not a power of 2`);
      }
    } else if (option !== " " && !(this.lenient && /[a-z\d]/i.test(option))) {
      this.lua.argumentError(1, `invalid format option '${option}'`);
    }
  }

  private readNumber(otherwise: number): number {
    const { text, at: start } = this;
    while (text[this.at] >= "0" && text[this.at] <= "9") this.at++;
    const number = this.at === start ? otherwise : Number(text.slice(start, this.at));
    return number > INT_MAX ? this.lua.error("integral size overflow") : number;
  }
}
