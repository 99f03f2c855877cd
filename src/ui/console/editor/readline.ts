/** A text and its selection. The cursor is at `end`, and `start` is the other side. */
export interface Draft {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

type Motion = (text: string, at: number) => number;

const graphemes = new Intl.Segmenter();

const left: Motion = (text, at) => graphemes.segment(text).containing(at - 1)?.index ?? 0;
const right: Motion = (text, at) =>
  at + (graphemes.segment(text).containing(at)?.segment.length ?? 0);
const home: Motion = () => 0;
const end: Motion = (text) => text.length;
const wordRight: Motion = (text, at) => text.length - text.slice(at).replace(/^\s*\S*/, "").length;
const wordLeft: Motion = (text, at) => {
  let start = text.slice(0, at).trimEnd().length;
  while (start > 0 && /\S/.test(text[start - 1])) start--;
  return start;
};

// The text field itself knows the arrows, Home, End, Backspace and Delete.
const MOVES: Readonly<Record<string, Motion>> = {
  "Ctrl-a": home,
  "Ctrl-e": end,
  "Ctrl-b": left,
  "Ctrl-f": right,
  "Alt-b": wordLeft,
  "Alt-f": wordRight,
};
const DELETIONS: Readonly<Record<string, Motion>> = { "Ctrl-h": left, "Ctrl-d": right };
/** Deletions that Ctrl-Y can bring back. */
const KILLS: Readonly<Record<string, Motion>> = {
  "Ctrl-u": home,
  "Ctrl-k": end,
  "Ctrl-w": wordLeft,
  "Alt-Backspace": wordLeft,
  "Alt-d": wordRight,
};

export function draftOf(text: string, cursor = text.length): Draft {
  return { text, start: cursor, end: cursor };
}

export function replaceSelection({ text, start, end }: Draft, inserted: string): Draft {
  const before = text.slice(0, Math.min(start, end)) + inserted;
  return draftOf(before + text.slice(Math.max(start, end)), before.length);
}

/** What one of readline's editing keys does; undefined for any other key. */
export function applyKey(
  key: string,
  draft: Draft,
  killed: string,
): { draft: Draft; killed: string } | undefined {
  const { text, end: cursor } = draft;
  if (key in MOVES) return { draft: draftOf(text, MOVES[key](text, cursor)), killed };
  if (key === "Ctrl-y") return { draft: replaceSelection(draft, killed), killed };
  if (key === "Shift-Enter") return { draft: replaceSelection(draft, "\n"), killed };
  if (key === "Ctrl-t") return { draft: transpose(text, cursor), killed };
  if (!(key in DELETIONS || key in KILLS)) return undefined;
  const motion = key in KILLS ? KILLS[key] : DELETIONS[key];
  const start = draft.start === cursor ? motion(text, cursor) : draft.start;
  const removed = text.substring(start, cursor);
  return {
    draft: replaceSelection({ text, start, end: cursor }, ""),
    killed: key in KILLS && removed ? removed : killed,
  };
}

function transpose(text: string, cursor: number): Draft {
  const last = right(text, cursor);
  const middle = left(text, last);
  const first = left(text, middle);
  return replaceSelection(
    { text, start: first, end: last },
    text.slice(middle, last) + text.slice(first, middle),
  );
}
