import { type RefObject, useEffect, useState } from "react";
import { carriesFiles, type Selection, selectionOf } from "./selection";

/** Takes files dropped anywhere on the page while `anchor` is on show. Says whether some hover over it. */
export function useDrop(
  anchor: RefObject<Element | null>,
  onDrop: ((selection: Selection) => void) | undefined,
): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    if (!onDrop) return;
    // Entering a child comes before leaving its parent, so only the count tells when the page is left.
    let depth = 0;
    const onDrag = (event: DragEvent): void => {
      if (!carriesFiles(event) || anchor.current?.closest("[inert]")) return;
      event.preventDefault();
      if (event.type === "dragenter") depth++;
      if (event.type === "dragleave") depth = Math.max(0, depth - 1);
      if (event.type === "drop") {
        depth = 0;
        onDrop(selectionOf(event));
      }
      setHovering(depth > 0);
    };
    const stop = new AbortController();
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const) {
      addEventListener(type, onDrag, { capture: true, signal: stop.signal });
    }
    return (): void => stop.abort();
  }, [anchor, onDrop]);
  return hovering;
}
