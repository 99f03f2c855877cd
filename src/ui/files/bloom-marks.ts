// Whether a file needs the Bloom module. The bytes decide, not the keys: an AOF still holds the
// commands of a filter that has since been deleted.
import { fromArray } from "../../common/bytes";

/** The id of RedisBloom's type in an RDB, as a 64-bit length. */
const TYPE_ID = "\x81\x30\x16\xe5\xa2\x89\xbe\xf8\x04";
const COMMAND_START = /\*\d+\r\n\$\d+\r\nBF$/i;
const LONGEST_COMMAND_START = 24;

export function needsBloomModule(file: Uint8Array): boolean {
  const isTypeId = (at: number): boolean =>
    file[at + 1] === TYPE_ID.charCodeAt(1) && fromArray(file, at, at + TYPE_ID.length) === TYPE_ID;
  const endsCommandPrefix = (dot: number): boolean =>
    String.fromCharCode(file[dot - 3]) === "\n" &&
    COMMAND_START.test(fromArray(file, Math.max(0, dot - LONGEST_COMMAND_START), dot));
  return someAt(file, TYPE_ID, isTypeId) || someAt(file, ".", endsCommandPrefix);
}

function someAt(file: Uint8Array, first: string, matches: (at: number) => boolean): boolean {
  const byte = first.charCodeAt(0);
  for (let at = file.indexOf(byte); at >= 0; at = file.indexOf(byte, at + 1)) {
    if (matches(at)) return true;
  }
  return false;
}
