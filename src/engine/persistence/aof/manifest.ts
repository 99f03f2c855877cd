import { lowerCase, toBytes, toText } from "../../../common/bytes";
import { quote, splitArguments } from "../../../common/quoting";
import { FileError } from "../file-error";

export interface AofPart {
  readonly name: string;
  readonly sequence: number;
}

/**
 * Which files make up the log: a base, and the increments to replay on top of it. Replacing this one
 * small file is what switches from the old set to the new. Redis: aofManifest, aof.c.
 */
export interface Manifest {
  readonly base?: AofPart;
  /** Replaced, and waiting to be deleted. */
  readonly history: readonly AofPart[];
  readonly increments: readonly AofPart[];
}

export const EMPTY_MANIFEST: Manifest = { history: [], increments: [] };

/** In the order in which they are loaded. */
export function liveParts({ base, increments }: Manifest): readonly AofPart[] {
  return base ? [base, ...increments] : increments;
}

export function formatManifest({ base, history, increments }: Manifest): string {
  const lines = (type: string, parts: readonly AofPart[]): string[] =>
    parts.map(({ name, sequence }) => {
      const word = /^[!#-&(-[\]-~]+$/.test(name) ? name : quote(toBytes(name));
      return `file ${word} seq ${sequence} type ${type}\n`;
    });
  return [
    ...lines("b", base ? [base] : []),
    ...lines("h", history),
    ...lines("i", increments),
  ].join("");
}

/** Blank lines, CRLF and a byte order mark are let pass. Throws FileError. */
export function parseManifest(text: string): Manifest {
  const parts = { b: [] as AofPart[], h: [] as AofPart[], i: [] as AofPart[] };
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  for (const [index, line] of lines.entries()) {
    if (line === "" || line.startsWith("#")) continue;
    const fail = (reason: string): FileError => manifestError(index + 1, reason);
    const fields = readFields(line);
    const name = toText(fields.get("file") ?? "");
    const sequence = Number(fields.get("seq"));
    const type = fields.get("type");
    if (name === "" || !Number.isSafeInteger(sequence) || sequence < 1) {
      throw fail('expected "file NAME seq NUMBER type b|h|i"');
    }
    if (/[/\\\0]/.test(name) || /^\.\.?$/.test(name)) throw fail("a file name cannot be a path");
    if (type !== "b" && type !== "h" && type !== "i") throw fail("the type must be b, h or i");
    if (type === "b" && parts.b.length > 0) throw fail("there is a second base file");
    if (type === "i" && sequence <= (parts.i.at(-1)?.sequence ?? 0)) {
      throw fail("the increments are out of order");
    }
    parts[type].push({ name, sequence });
  }
  if (parts.b.length + parts.i.length === 0) throw manifestError(1, "it names no file");
  return { base: parts.b.at(0), history: parts.h, increments: parts.i };
}

function readFields(line: string): Map<string, string> {
  const split = splitArguments(toBytes(line));
  const words = split.ok && split.argv.length % 2 === 0 ? split.argv : [];
  const fields = new Map<string, string>();
  for (let at = 0; at < words.length; at += 2) fields.set(lowerCase(words[at]), words[at + 1]);
  return fields;
}

function manifestError(line: number, reason: string): FileError {
  return new FileError(
    { kind: "manifest", line },
    `The AOF manifest is not valid at line ${line}: ${reason}`,
  );
}
