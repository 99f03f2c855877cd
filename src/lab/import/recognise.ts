// Works out what the user gave. Content decides; names only join an AOF's parts and spot clutter.
import type { Bytes } from "../../common/bytes";
import { liveParts, parseManifest } from "../../engine/persistence/aof/manifest";
import { Refused } from "./refused";
import { requireWithinLimit, type Source } from "./source";
import { decodeText } from "./text";
import { unpack } from "./zip";

/** What desktops, archivers and an interrupted Redis leave in a folder, and a zip's own folders. */
const CLUTTER =
  /(?:^|\/)(?:\.[^/.][^/]*|__MACOSX)(?:\/|$)|(?:^|\/)(?:Thumbs\.db|desktop\.ini|temp-[^/]*)$|\/$/i;
const PART_NAME = /\.\d+\.(?:base|incr)\b[^/]*\.(?:rdb|aof)$/;
const OFFICE_FILE = /^(?:\[Content_Types\]\.xml|mimetype)$/;

/** A byte order mark and UTF-16 are seen through, so that a file saved as text is named as such. */
const SIGNATURES = [
  ["redis", /^(?:REDIS\d|(?:#TS:\d+\r?\n)*\*\d+\s*(?:\$|$))/],
  ["manifest", /^(?:\s|#[^\n]*\n)*file\s+\S.*\sseq\s/],
  ["zip", /^PK(?:\x03\x04|\x05\x06)/],
  ["document", /^(?:\{\\rtf|%PDF-|\xd0\xcf\x11\xe0)/],
] as const;
const BYTE_ORDER_MARK_OR_NUL = /^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)|\0/g;

type Kind = (typeof SIGNATURES)[number][0] | "other";

export interface Recognised {
  /** `redis` is one RDB or AOF. */
  readonly kind: "redis" | "parts" | "text";
  /** In the order of loading. */
  readonly sources: readonly Source[];
  readonly unread: readonly string[];
}

/** As in Redis, an AOF folder wins over a snapshot beside it. Throws Refused. */
export async function recognise(given: readonly Source[], inZip = false): Promise<Recognised> {
  const files =
    given.length === 1 && !inZip ? given : given.filter(({ path }) => !CLUTTER.test(path));
  if (files.length === 1) requireWithinLimit(files);
  const kinds = (await Promise.all(files.map((file) => file.head()))).map(kindOf);
  const ofKind = (kind: Kind): Source[] => files.filter((_, at) => kinds[at] === kind);
  const besides = (used: readonly Source[]): string[] =>
    files.filter((file) => !used.includes(file)).map(({ path }) => path);

  const manifests = files.filter(
    ({ path }, at) => kinds[at] === "manifest" || path.endsWith(".aof.manifest"),
  );
  if (manifests.length > 0) {
    const sources = await partsOf(theOnly(manifests), given);
    return { kind: "parts", sources, unread: besides([...manifests, ...sources]) };
  }
  const part = files.find(({ path }) => PART_NAME.test(path));
  if (part) throw new Refused({ problem: { kind: "lone-part" }, file: part.path });

  const data = ofKind("redis");
  const file = theOnly(data.length > 0 ? data : files);
  const kind = kinds[files.indexOf(file)];
  if (kind === "zip" && !inZip) return recogniseZip(file);
  if (kind === "document") throw new Refused({ problem: { kind }, file: file.path });
  return { kind: kind === "redis" ? kind : "text", sources: [file], unread: besides([file]) };
}

function kindOf(head: Bytes): Kind {
  const plain = head.replace(BYTE_ORDER_MARK_OR_NUL, "");
  return SIGNATURES.find(([, signature]) => signature.test(plain))?.[0] ?? "other";
}

function theOnly(files: readonly Source[]): Source {
  if (files.length === 1) return files[0];
  const names = files.map(({ path }) => path);
  throw new Refused({
    problem: names.length > 0 ? { kind: "several", names } : { kind: "no-data" },
  });
}

async function recogniseZip(zip: Source): Promise<Recognised> {
  const files = await unpack(zip);
  if (!files.some(({ path }) => OFFICE_FILE.test(path))) return recognise(files, true);
  throw new Refused({ problem: { kind: "document" }, file: zip.path });
}

async function partsOf(manifest: Source, files: readonly Source[]): Promise<Source[]> {
  requireWithinLimit([manifest]);
  const folder = manifest.path.slice(0, manifest.path.lastIndexOf("/") + 1);
  try {
    const text = decodeText(await manifest.read());
    return liveParts(parseManifest(text)).map(({ name }) => {
      const part = files.find(({ path }) => path === folder + name);
      if (part) return part;
      throw new Refused({ problem: { kind: "missing-file", name } });
    });
  } catch (thrown) {
    throw Refused.about(manifest.path, thrown);
  }
}
