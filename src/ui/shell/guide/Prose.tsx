import type { ReactNode } from "react";

const BEFORE_UNIT = /(?<=\d) (?=(?:[mµn]?s|min|[KMG]?B)\b)/g;

/** A catalogue's sentence, with its `code` and **terms** set apart, and units kept with their numbers. */
export function Prose({ children }: { readonly children: string }): ReactNode {
  return children.split(/(`[^`]+`|\*\*[^*]+\*\*)/).map((part, index) => {
    if (index % 2 === 0) return part.replace(BEFORE_UNIT, "\u00a0");
    if (part.startsWith("`")) return <code key={index}>{part.slice(1, -1)}</code>;
    return <strong key={index}>{part.slice(2, -2)}</strong>;
  });
}
