// Files that real Redis wrote. They are not ours to ship, so tests skip where they are absent.
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

const folder =
  process.env.REDIS_LAB_SAMPLES ?? resolve(import.meta.dirname, "../../../shared/samples");

export interface Sample {
  readonly file: string;
  readonly format: string;
  readonly keys: number;
  /** Real Redis's DEBUG DIGEST after loading it. */
  readonly digest: string;
  /** "loads", or how it must be refused. */
  readonly expected: string;
}

export const hasSamples = existsSync(samplePath("index.tsv"));

export function samplePath(file: string) {
  return join(folder, file);
}

/** The rows of index.tsv. */
export function listSamples(): Sample[] {
  const rows = hasSamples ? readFileSync(samplePath("index.tsv"), "utf8").trim().split("\n") : [];
  return rows.slice(1).map((row) => {
    const [file, format, keys, digest, expected] = row.split("\t");
    return { file, format, keys: Number(keys), digest, expected };
  });
}
