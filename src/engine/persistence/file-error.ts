/** Why a file cannot be loaded, as data, so that a page can say it in its own language. */
export type FileProblem =
  | { readonly kind: "truncated"; readonly offset: number }
  | { readonly kind: "corrupt"; readonly offset: number }
  | { readonly kind: "unknown-command"; readonly command: string; readonly offset: number }
  | { readonly kind: "manifest"; readonly line: number }
  | { readonly kind: "missing-file"; readonly name: string }
  | { readonly kind: "over-limit" };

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
