const FIRST_WIDTH = 38;

/** Prints a Markdown table's head, and returns a function that prints a row as it is measured. */
export function startTable(headings: readonly string[]): (cells: readonly string[]) => void {
  const widths = headings.map((heading, i) => (i === 0 ? FIRST_WIDTH : heading.length));
  const printRow = (cells: readonly string[]): void => {
    const padded = cells.map((cell, i) =>
      i === 0 ? cell.padEnd(widths[i]) : cell.padStart(widths[i]),
    );
    console.log(`| ${padded.join(" | ")} |`);
  };
  printRow(headings);
  printRow(widths.map((width, i) => "-".repeat(width - 1) + (i === 0 ? "-" : ":")));
  return printRow;
}

export function formatRatio(ratio: number): string {
  return `${ratio.toFixed(ratio < 10 ? 2 : 0)}x`;
}

export function formatRate(perSecond: number): string {
  return `${(perSecond / 1000).toFixed(0)}k`;
}

export function geometricMean(ratios: readonly number[]): number {
  return Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
}
