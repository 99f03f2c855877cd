import { findCommands, splitLines } from "../../common/command-text";

const LINE_MAKERS = "p, div, li, pre";

/** A visual editor ends lines with markup. `innerText` knows that only of what is being drawn. */
export function transcriptOf(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.matches("script, style")) return "";
  if (node.matches("br")) return node.nextSibling?.nodeValue?.startsWith("\n") ? "" : "\n";
  const text = Array.from(node.childNodes, transcriptOf).join("");
  return node.matches(LINE_MAKERS) ? `\n${text}\n` : text;
}

export function commandsIn(element: Element): string[] {
  const passages = [...findCommands(splitLines(transcriptOf(element)))];
  const prompted = passages.some(({ prompt }) => prompt);
  return passages.filter(({ prompt }) => prompt || !prompted).map(({ text }) => text);
}
