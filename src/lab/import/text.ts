import { splitLines } from "../../common/command-text";
import { notRdb } from "../../engine/persistence/rdb/refusals";
import { Refused } from "./refused";
import { headOf } from "./source";

const BINARY = /^(?:\x1f\x8b|PK\x03\x04)|[\0-\x06][^]*[\x80-\xff]|[\x80-\xff][^]*[\0-\x06]/;

/** UTF-8, or UTF-16 behind its byte order mark. Any other encoding would be a guess at the values. */
export function decodeText(bytes: Uint8Array): string {
  const head = headOf(bytes);
  const encoding = { "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be" }[head.slice(0, 2)];
  if (head === "" || (!encoding && BINARY.test(head))) throw notRdb(bytes);
  if (!encoding && head.slice(0, 2).includes("\0")) throw badEncoding("");
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const text = new TextDecoder(encoding).decode(bytes);
    throw badEncoding(text.slice(0, text.indexOf("\ufffd")));
  }
}

function badEncoding(textBefore: string): Refused {
  return new Refused({ problem: { kind: "encoding", line: splitLines(textBefore).length } });
}
