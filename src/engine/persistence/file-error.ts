/** Why a file cannot be loaded, as data, so that a page can say it in its own language. */
export type FileProblem =
  | { readonly kind: "truncated"; readonly offset: number }
  | { readonly kind: "corrupt"; readonly offset: number }
  | { readonly kind: "unknown-command"; readonly command: string; readonly offset: number }
  | { readonly kind: "script"; readonly offset: number }
  | { readonly kind: "manifest"; readonly line: number }
  | { readonly kind: "missing-file"; readonly name: string }
  | { readonly kind: "over-limit" }
  | { readonly kind: "checksum" }
  | { readonly kind: "absurd-length"; readonly offset: number }
  /** `key` is quoted and cut short, and is absent where the data belongs to no key. */
  | { readonly kind: "module"; readonly module: string; readonly key: string | undefined }
  | {
      readonly kind: "later-feature";
      readonly feature: "hash-field-expiry";
      readonly key: string;
      readonly redisVersion: string;
    }
  | { readonly kind: "library"; readonly offset: number }
  | { readonly kind: "later-version"; readonly version: number }
  | { readonly kind: "database"; readonly db: number; readonly databases: number }
  | { readonly kind: "not-rdb"; readonly looksLike: "empty" | "gzip" | "zip" | "text" | "unknown" }
  | { readonly kind: "text-mode" };

/** The message says the same in English. */
export class FileError extends Error {
  /** The file at fault, where several are loaded together. */
  file: string | undefined = undefined;

  constructor(
    readonly problem: FileProblem,
    message: string,
  ) {
    super(message);
  }
}
