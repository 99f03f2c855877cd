import { type Bytes, detach } from "../bytes";
import { parseInt64 } from "../numbers";
import { splitArguments } from "../quoting";
import { StreamBuffer } from "./stream-buffer";

const MAX_LINE_BYTES = 64 * 1024;
const MAX_ARGUMENTS = 0x7fffffff;
/** A client that has not given the password has no need to send more than this. */
const STRANGER_ARGUMENTS = 10;
const STRANGER_BULK_BYTES = 16 * 1024;
const ASTERISK = 0x2a;
const DOLLAR = 0x24;
const NO_BULK = -1;

export class ProtocolError extends Error {}

/** Cuts a client's bytes into commands, RESP or inline. Redis: processInputBuffer, networking.c. */
export class RequestParser extends StreamBuffer {
  /** In the arguments that have come of a command that is not yet whole. */
  partialBytes = 0;
  private argv: Bytes[] = [];
  private missingArguments = 0;
  private bulkLength = NO_BULK;

  /** How many more bytes the argument being received needs. */
  get awaitedBytes(): number {
    return this.bulkLength === NO_BULK ? 0 : this.bulkLength + 2 - this.buffered;
  }

  /** The next whole command, or undefined until more bytes arrive. Throws ProtocolError. */
  next(maxBulkLength: number, stranger = false): Bytes[] | undefined {
    while (this.missingArguments === 0) {
      if (this.buffered === 0) return undefined;
      if (this.buffer.charCodeAt(this.position) === ASTERISK) {
        if (!this.readArgumentCount(stranger)) return undefined;
      } else {
        const argv = this.readInline();
        if (argv?.length !== 0) return argv;
      }
    }
    for (; this.missingArguments > 0; this.missingArguments--) {
      if (this.bulkLength === NO_BULK && !this.readBulkLength(maxBulkLength)) return undefined;
      if (stranger && this.bulkLength > STRANGER_BULK_BYTES) {
        throw new ProtocolError("unauthenticated bulk length");
      }
      const argument = this.takeBulk(this.bulkLength);
      if (argument === undefined) return undefined;
      this.argv.push(detach(argument));
      this.partialBytes += argument.length;
      this.bulkLength = NO_BULK;
    }
    this.partialBytes = 0;
    return this.argv;
  }

  private readInline(): Bytes[] | undefined {
    const end = this.find("\n", "too big inline request");
    if (end < 0) return undefined;
    const lineEnd = end > this.position && this.buffer[end - 1] === "\r" ? end - 1 : end;
    const split = splitArguments(this.buffer.slice(this.position, lineEnd));
    if (!split.ok) throw new ProtocolError("unbalanced quotes in request");
    this.position = end + 1;
    return split.argv.map(detach);
  }

  private readArgumentCount(stranger: boolean): boolean {
    const end = this.find("\r", "too big mbulk count string");
    if (end < 0 || end + 1 === this.buffer.length) return false;
    const count = parseInt64(this.buffer, this.position + 1, end);
    if (count === undefined || count > MAX_ARGUMENTS) {
      throw new ProtocolError("invalid multibulk length");
    }
    if (stranger && count > STRANGER_ARGUMENTS) {
      throw new ProtocolError("unauthenticated multibulk length");
    }
    this.position = end + 2;
    this.missingArguments = Math.max(0, Number(count));
    this.argv = [];
    return true;
  }

  private readBulkLength(max: number): boolean {
    const end = this.find("\r", "too big bulk count string");
    if (end < 0 || end + 1 === this.buffer.length) return false;
    if (this.buffer.charCodeAt(this.position) !== DOLLAR) {
      throw new ProtocolError(`expected '$', got '${this.buffer[this.position]}'`);
    }
    const length = parseInt64(this.buffer, this.position + 1, end);
    if (typeof length !== "number" || length < 0 || length > max) {
      throw new ProtocolError("invalid bulk length");
    }
    this.position = end + 2;
    this.bulkLength = length;
    return true;
  }

  // Redis searches with strchr, so a NUL byte hides the line ending behind it.
  private find(terminator: "\r" | "\n", whenTooLong: string): number {
    const wanted = terminator.charCodeAt(0);
    for (let at = this.position; at < this.buffer.length; at++) {
      const byte = this.buffer.charCodeAt(at);
      if (byte === wanted) return at;
      if (byte === 0) break;
    }
    if (this.buffered > MAX_LINE_BYTES) throw new ProtocolError(whenTooLong);
    return -1;
  }
}
