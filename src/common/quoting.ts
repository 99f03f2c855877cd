import type { Bytes } from "./bytes";

const UNESCAPED: Readonly<Record<string, Bytes>> = {
  n: "\n",
  r: "\r",
  t: "\t",
  b: "\b",
  a: "\x07",
};
const ESCAPED: Readonly<Record<Bytes, string>> = {
  "\\": "\\\\",
  '"': '\\"',
  "\n": "\\n",
  "\r": "\\r",
  "\t": "\\t",
  "\b": "\\b",
  "\x07": "\\a",
};
const SPACE = /[ \t-\r]/;
const ENDS_BARE_WORD = /[ \n\r\t"']/;
const HEX_ESCAPE = /^\\x[0-9a-fA-F]{2}/;

export type SplitResult =
  | { readonly ok: true; readonly argv: Bytes[] }
  | { readonly ok: false; readonly problem: "unclosed-quote" | "text-after-quote" };

/** Splits a line as inline commands, redis.conf and redis-cli do. Redis: sdssplitargs, sds.c. */
export function splitArguments(line: Bytes): SplitResult {
  const argv: Bytes[] = [];
  let at = 0;
  for (;;) {
    while (at < line.length && SPACE.test(line[at])) at++;
    if (at === line.length) return { ok: true, argv };
    const start = at;
    while (at < line.length && !ENDS_BARE_WORD.test(line[at])) at++;
    let word = line.slice(start, at);
    if (line[at] === '"' || line[at] === "'") {
      const quoted = readQuoted(line, at);
      if (!quoted) return { ok: false, problem: "unclosed-quote" };
      word += quoted.content;
      at = quoted.end;
      if (at < line.length && !SPACE.test(line[at])) {
        return { ok: false, problem: "text-after-quote" };
      }
    }
    argv.push(word);
  }
}

function readQuoted(line: Bytes, opening: number): { content: Bytes; end: number } | undefined {
  const mark = line[opening];
  let content = "";
  for (let at = opening + 1; at < line.length; at++) {
    const byte = line[at];
    if (byte === mark) return { content, end: at + 1 };
    const escapes = byte === "\\" && at + 1 < line.length && (mark === '"' || line[at + 1] === "'");
    if (!escapes) {
      content += byte;
    } else if (HEX_ESCAPE.test(line.slice(at, at + 4))) {
      content += String.fromCharCode(parseInt(line.slice(at + 2, at + 4), 16));
      at += 3;
    } else {
      at++;
      content += UNESCAPED[line[at]] ?? line[at];
    }
  }
  return undefined;
}

/** One byte as redis-cli spells it when it cannot be shown as it is. */
export function escapeByte(byte: Bytes): string {
  return ESCAPED[byte] ?? "\\x" + byte.charCodeAt(0).toString(16).padStart(2, "0");
}

/** Printable ASCII in double quotes that `splitArguments` reads back. Redis: sdscatrepr, sds.c. */
export function quote(bytes: Bytes): string {
  return `"${bytes.replace(/[^ -~]|["\\]/g, escapeByte)}"`;
}
