import { type Bytes, fromArray } from "../../common/bytes";
import type { Content, GivenFile } from "./protocol";
import { Refused } from "./refused";

const MAX_BYTES = 256 * 1024 * 1024;
const HEAD_BYTES = 256;

/** A file that has not been read yet, whether on the user's disk or inside a zip. */
export interface Source {
  readonly path: string;
  readonly size: number;
  /** Enough of its start to tell what it is. */
  head(): Promise<Bytes>;
  read(): Promise<Uint8Array>;
}

export function sourceOf({ path, content }: GivenFile): Source {
  // A file can be moved or changed between being picked and being read.
  const read = (part: Content): Promise<Uint8Array> =>
    part.arrayBuffer().then(
      (buffer) => new Uint8Array(buffer),
      () => Promise.reject(new Refused({ problem: { kind: "unreadable" }, file: path })),
    );
  return {
    path,
    size: content.size,
    head: async () => headOf(await read(content.slice(0, HEAD_BYTES))),
    read: () => read(content),
  };
}

export function headOf(bytes: Uint8Array): Bytes {
  return fromArray(bytes.subarray(0, HEAD_BYTES));
}

export function requireWithinLimit(sources: readonly { readonly size: number }[]): void {
  const bytes = sources.reduce((sum, { size }) => sum + size, 0);
  if (bytes > MAX_BYTES)
    throw new Refused({ problem: { kind: "too-large", bytes, limit: MAX_BYTES } });
}
