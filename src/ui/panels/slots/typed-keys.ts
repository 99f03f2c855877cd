import { type Bytes, toBytes } from "../../../common/bytes";
import { splitArguments } from "../../../common/quoting";

const MOST_KEYS = 8;

/** Keys are separated and quoted as in the console. An unfinished quote is part of the key. */
export function typedKeys(text: string): Bytes[] {
  const split = splitArguments(toBytes(text));
  return split.ok ? split.argv.slice(0, MOST_KEYS) : [toBytes(text.trim())];
}
