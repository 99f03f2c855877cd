import { type Bytes, fromArray } from "../../../common/bytes";
import { FileError } from "../file-error";

const [CR, LF, HASH, DOLLAR, ASTERISK, ZERO] = Array.from("\r\n#$*0", (mark) => mark.charCodeAt(0));
/** No argument, and no count of them, can be larger in a file that Redis wrote. */
const MAX_LENGTH = 512 * 1024 * 1024;

/** Reads an AOF's commands, which are RESP arrays, and its annotations, which start with "#". */
export class AofReader {
  constructor(
    private readonly bytes: Uint8Array,
    public offset = 0,
  ) {}

  get done(): boolean {
    return this.offset >= this.bytes.length;
  }

  /** A command, or no arguments for an annotation. Undefined if the file ends in the middle of it. */
  next(): Bytes[] | undefined {
    const { bytes } = this;
    if (bytes[this.offset] === HASH) {
      const end = bytes.indexOf(LF, this.offset);
      this.offset = end < 0 ? bytes.length : end + 1;
      return end < 0 ? undefined : [];
    }
    const count = this.readLength(ASTERISK);
    if (count === undefined) return undefined;
    if (count === 0) throw this.corrupt();
    const argv: Bytes[] = [];
    while (argv.length < count) {
      const length = this.readLength(DOLLAR);
      if (length === undefined) return undefined;
      const start = this.offset;
      this.offset += length;
      if (!this.skip(CR) || !this.skip(LF)) return undefined;
      argv.push(fromArray(bytes, start, start + length));
    }
    return argv;
  }

  private readLength(marker: number): number | undefined {
    if (!this.skip(marker)) return undefined;
    const start = this.offset;
    let length = 0;
    for (; !this.done && this.bytes[this.offset] !== CR; this.offset++) {
      const digit = this.bytes[this.offset] - ZERO;
      length = 10 * length + digit;
      if (digit < 0 || digit > 9 || length > MAX_LENGTH) throw this.corrupt();
    }
    if (this.offset === start && !this.done) throw this.corrupt();
    return this.skip(CR) && this.skip(LF) ? length : undefined;
  }

  private skip(expected: number): boolean {
    if (this.done) return false;
    if (this.bytes[this.offset] !== expected) throw this.corrupt();
    this.offset++;
    return true;
  }

  private corrupt(): FileError {
    const { offset, bytes } = this;
    const hint = bytes[offset] === LF ? ", perhaps because its line endings were converted" : "";
    return new FileError(
      { kind: "corrupt", offset },
      `The append-only file is not valid at byte ${offset}${hint}`,
    );
  }
}
