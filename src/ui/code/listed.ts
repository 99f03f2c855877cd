export interface ListedLine {
  readonly line: number;
  /** The line on which its statement begins, which is the one that a running actor announces. */
  readonly statement: number;
  readonly text: string;
  /** The switches that must be on for it to have any effect. */
  readonly options: readonly string[];
}

/** A function of a `*.listing.ts` file, as the build reads it from the source. */
export interface ListedFunction {
  readonly name: string;
  readonly file: string;
  readonly parameters: readonly string[];
  readonly lines: readonly ListedLine[];
}

/** What a panel points at in the code. */
export interface CodeMark {
  readonly file: string;
  readonly line: number;
  /** Someone being followed is at this line or has passed it, or a crowd is waiting on it. */
  readonly kind: "current" | "passed" | "crowd";
  /** A few characters, such as a name or a count. */
  readonly label?: string;
}
