// What the page and an import say to each other. Everything here can cross to a worker.
import type { Bytes } from "../../common/bytes";
import type { Lookalike } from "../../common/lookalikes";
import type { FileProblem } from "../../engine/persistence/file-error";

/** As much of a browser's Blob as an import needs. Its size is known without reading it. */
export interface Content {
  readonly size: number;
  slice(start: number, end: number): Content;
  arrayBuffer(): Promise<ArrayBuffer>;
}

export interface GivenFile {
  /** With its folders, if a folder was given. */
  readonly path: string;
  readonly content: Content;
}

export interface ImportRequest {
  readonly files: readonly GivenFile[];
  /** The sandbox's clock, by which keys have expired and from which a command's TTL counts. */
  readonly nowMs: number;
}

export type Format = "rdb" | "aof" | "aof-preamble" | "aof-parts" | "commands";

/** A line of a command file that was not run. A command shows only its name, never a password. */
export interface SkippedLine {
  readonly line: number;
  readonly text: Bytes;
  readonly why: "not-data" | "would-block" | "failed-before" | "not-command";
}

/** What reading found out, besides the data. */
export interface Findings {
  readonly format: Format;
  readonly rdbVersion?: number;
  /** The log ends in the middle of a command or a transaction, which was left out. */
  readonly torn?: { readonly file: string; readonly offset: number; readonly bytes: number };
  /** `first` holds only a few of them. */
  readonly skipped?: { readonly count: number; readonly first: readonly SkippedLine[] };
}

export interface Imported extends Findings {
  /** The data as this lab writes it, whatever form it came in. */
  readonly rdb: Uint8Array;
  /** Those that hold keys. */
  readonly databases: readonly {
    readonly db: number;
    readonly keys: number;
    readonly expiring: number;
  }[];
  /** The names of its libraries of functions. */
  readonly libraries: readonly string[];
  /** Keys left out because their time had passed. */
  readonly expired: number;
  /** Files that came along and are no part of the data. */
  readonly unread: readonly string[];
}

export type LineFault =
  | {
      readonly kind:
        "encoding" | "unclosed-quote" | "text-after-quote" | "semicolon" | "no-prompt" | "no-exec";
    }
  | { readonly kind: "lookalike"; readonly lookalike: Lookalike }
  | { readonly kind: "comment"; readonly mark: string }
  | { readonly kind: "not-command"; readonly command: Bytes }
  | { readonly kind: "command-failed" };

export type ImportProblem =
  | FileProblem
  | (LineFault & { readonly line: number })
  | { readonly kind: "too-large"; readonly bytes: number; readonly limit: number }
  | { readonly kind: "several"; readonly names: readonly string[] }
  | {
      readonly kind:
        "no-data" | "no-commands" | "lone-part" | "bad-zip" | "document" | "unreadable";
    };

export interface Refusal {
  readonly problem: ImportProblem;
  readonly file?: string;
  /** The line at fault. */
  readonly excerpt?: Bytes;
  /** The server's own words, which are English. */
  readonly said?: Bytes;
}

export type ImportOutcome = { readonly imported: Imported } | { readonly refusal: Refusal };

/** Reading waits for each report, from 0 to 1, and stops if one throws. */
export type ReportProgress = (progress: number) => Promise<void> | void;

export interface ImportApi {
  readImport(request: ImportRequest, report: ReportProgress): Promise<ImportOutcome>;
}
