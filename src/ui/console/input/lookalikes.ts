import { findLookalikes, findTrailingComment } from "../../../common/lookalikes";
import type { Note } from "../client/transcript";

const LONGEST_EXAMPLE = 200;

/** Notes on a line that may not mean what it seems to. */
export function notesOnTyping(line: string, name: string): Note[] {
  const notes: Note[] = [];
  const lookalikes = findLookalikes(line);
  if (lookalikes) {
    const { plain, characters } = lookalikes;
    const example = plain.length > LONGEST_EXAMPLE ? `${plain.slice(0, LONGEST_EXAMPLE)}…` : plain;
    notes.push({ key: "lookalike", example, characters });
  }
  const mark = findTrailingComment(line, name);
  if (mark) notes.push({ key: "comment", values: { mark } });
  return notes;
}
