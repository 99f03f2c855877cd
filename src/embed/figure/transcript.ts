import { findCommands, type Passage, splitLines } from "../../common/command-text";

const LINE_MAKERS = "p, div, li, pre";

/**
 * A visual editor ends lines with markup, and writes some spaces as `&nbsp;`. `innerText` would do,
 * but only for what is being drawn.
 */
export function transcriptOf(node: Node): string {
  if (node instanceof Text) return node.data.replaceAll("\u00a0", " ");
  if (!(node instanceof Element) || node.matches("script, style")) return "";
  if (node.matches("br")) return node.nextSibling?.nodeValue?.startsWith("\n") ? "" : "\n";
  const text = Array.from(node.childNodes, transcriptOf).join("");
  return node.matches(LINE_MAKERS) ? `\n${text}\n` : text;
}

export function commandsIn(element: Element): Passage[] {
  const passages = [...findCommands(splitLines(transcriptOf(element)))];
  const prompted = passages.some(({ prompt }) => prompt);
  return passages.filter(({ prompt }) => prompt || !prompted);
}
