import { type RefObject, useEffect } from "react";

/**
 * Ctrl-W deletes a word in readline, but on Windows and Linux it closes the tab, and no page can take
 * the key. A page that is closed with Ctrl held over a half-typed line therefore asks first.
 */
export function useCloseGuard(fieldRef: RefObject<HTMLTextAreaElement | null>): void {
  useEffect(() => {
    const field = fieldRef.current;
    if (!field) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    const ask = (event: Event): void => event.preventDefault();
    const follow = (event: Event): void => {
      const atRisk = event instanceof KeyboardEvent && event.ctrlKey && field.value !== "";
      if (atRisk) addEventListener("beforeunload", ask, { signal });
      else removeEventListener("beforeunload", ask);
    };
    for (const type of ["keydown", "keyup", "blur"])
      field.addEventListener(type, follow, { signal });
    return (): void => listening.abort();
  }, [fieldRef]);
}
