import { findCommands, splitLines, withoutPrompt } from "../../../common/command-text";

export interface Block {
  readonly commands: string[];
  /** Lines that were left out although nothing marks them as a reply or a comment. */
  readonly doubtful: string[];
}

/** A line on its own was typed, so it is a command whatever it looks like. */
export function splitBlock(block: string): Block {
  const lines = splitLines(block);
  if (lines.length === 1) return { commands: [withoutPrompt(block)].filter(Boolean), doubtful: [] };
  const found: Block = { commands: [], doubtful: [] };
  for (const { text, isCommand } of findCommands(lines)) {
    (isCommand ? found.commands : found.doubtful).push(text);
  }
  return found;
}
