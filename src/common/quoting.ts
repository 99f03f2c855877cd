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
const ESCAPE = /\\(?:x[0-9a-fA-F]{2}|[^])/g;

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
      const closing = closingQuote(line, at);
      if (closing < 0) return { ok: false, problem: "unclosed-quote" };
      word += unescape(line.slice(at + 1, closing), line[at]);
      at = closing + 1;
      if (at < line.length && !SPACE.test(line[at])) {
        return { ok: false, problem: "text-after-quote" };
      }
    }
    argv.push(word);
  }
}

/** Where the quotation that opens at `opening` closes, or -1. */
export function closingQuote(line: string, opening: number): number {
  const mark = line[opening];
  for (let at = opening + 1; at < line.length; at++) {
    if (line[at] === mark) return at;
    if (line[at] === "\\" && (mark === '"' || line[at + 1] === "'")) at++;
  }
  return -1;
}

function unescape(content: Bytes, mark: string): Bytes {
  if (mark === "'") return content.replaceAll("\\'", "'");
  return content.replace(ESCAPE, (escape) =>
    escape.length > 2
      ? String.fromCharCode(parseInt(escape.slice(2), 16))
      : (UNESCAPED[escape[1]] ?? escape[1]),
  );
}

/** One byte as redis-cli spells it when it cannot be shown as it is. */
export function escapeByte(byte: Bytes): string {
  return ESCAPED[byte] ?? "\\x" + byte.charCodeAt(0).toString(16).padStart(2, "0");
}

/** Printable ASCII in double quotes that `splitArguments` reads back. Redis: sdscatrepr, sds.c. */
export function quote(bytes: Bytes): string {
  return `"${bytes.replace(/[^ -~]|["\\]/g, escapeByte)}"`;
}
