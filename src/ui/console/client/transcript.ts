import type { ReplyLine } from "../../../common/resp/layout";
import type { CommandDoc } from "../../../lab/protocol";
import type { en } from "../../locales/en";
import type { Lookalike } from "../../../common/lookalikes";

type WithoutPlural<Key> = Key extends `${infer Stem}_${"one" | "other"}` ? Stem : Key;

/** Something that the lab says, as opposed to Redis. */
export interface Note {
  readonly key: WithoutPlural<keyof (typeof en)["console"]["notes"]>;
  readonly values?: Readonly<Record<string, string | number>>;
  readonly characters?: readonly Lookalike[];
  /** A command to try, on a line of its own. */
  readonly example?: string;
}

/** Kept as data, not as text, so that it can be drawn again in another language or as bytes. */
export type Output =
  | { readonly kind: "input"; readonly prompt: string; readonly text: string }
  | { readonly kind: "reply"; readonly lines: readonly ReplyLine[] }
  | { readonly kind: "note"; readonly note: Note }
  | { readonly kind: "help"; readonly commands: readonly CommandDoc[]; readonly showGroup: boolean }
  | { readonly kind: "usage"; readonly groups: readonly string[] };

export type Entry = Output & { readonly id: number; readonly rows: number };

export const KEPT_ROWS = 3000;
const TYPICAL_COLUMNS = 100;

/** What one console has shown. The oldest entries give way, so a stream can run for ever. */
export class Transcript {
  /** Counts the times that it was cleared. */
  page = 0;
  readonly entries: Entry[] = [];
  #rows = 0;
  #nextId = 0;

  add(output: Output): void {
    const rows = estimateRows(output);
    this.entries.push({ ...output, id: this.#nextId++, rows });
    this.#rows += rows;
    while (this.#rows - this.entries[0].rows >= KEPT_ROWS) {
      this.#rows -= this.entries[0].rows;
      this.entries.shift();
    }
  }

  clear(): void {
    this.entries.length = this.#rows = 0;
    this.page++;
  }
}

function estimateRows(output: Output): number {
  const rowsFor = (length: number): number => 1 + Math.floor(length / TYPICAL_COLUMNS);
  if (output.kind === "input") return rowsFor(output.text.length);
  if (output.kind === "help") return output.commands.length * 4;
  if (output.kind !== "reply") return 1;
  return output.lines.reduce((rows, line) => rows + rowsFor(line.at(-1)?.bytes.length ?? 0), 0);
}
