// The fields of a bus message. Numbers are big-endian, and text is padded with NUL bytes.
import { asCString, type Bytes, detach } from "../../../common/bytes";
import { ID_LENGTH } from "../../version";
import { isHost, isNodeId, LARGEST_EPOCH } from "../node";

const TWO_TO_32 = 0x1_0000_0000;

export class MalformedMessage extends Error {}

export function uint16(value: number): Bytes {
  return String.fromCharCode(value >>> 8, value & 255);
}

export function uint32(value: number): Bytes {
  return String.fromCharCode(value >>> 24, (value >>> 16) & 255, (value >>> 8) & 255, value & 255);
}

export function uint64(value: number): Bytes {
  return uint32(Math.floor(value / TWO_TO_32)) + uint32(value % TWO_TO_32);
}

export function padded(text: Bytes, length: number): Bytes {
  return text.padEnd(length, "\0");
}

/** Throws MalformedMessage at anything that could not be kept in nodes.conf and read back. */
export class FieldReader {
  constructor(
    private readonly message: Bytes,
    private at = 0,
  ) {}

  get remaining(): number {
    return this.message.length - this.at;
  }

  skip(length: number): void {
    if (length > this.remaining) throw new MalformedMessage("it is shorter than its contents");
    this.at += length;
  }

  bytes(length: number): Bytes {
    this.skip(length);
    return this.message.slice(this.at - length, this.at);
  }

  uint(length: 1 | 2 | 4 | 8): number {
    this.skip(length);
    let value = 0;
    for (let at = this.at - length; at < this.at; at++) {
      value = value * 256 + this.message.charCodeAt(at);
    }
    if (value <= LARGEST_EPOCH) return value;
    throw new MalformedMessage("an epoch or an offset is above 2^53");
  }

  id(): Bytes {
    const id = this.bytes(ID_LENGTH);
    if (isNodeId(id)) return detach(id);
    throw new MalformedMessage("a node's id is not 40 letters and digits");
  }

  /** Empty if the field is. */
  optionalId(): Bytes {
    if (this.message[this.at] !== "\0") return this.id();
    this.skip(ID_LENGTH);
    return "";
  }

  host(length: number): Bytes {
    const host = asCString(this.bytes(length));
    if (isHost(host)) return detach(host);
    throw new MalformedMessage("an address has characters that none may have");
  }
}
