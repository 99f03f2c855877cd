import { useSyncExternalStore } from "react";

const DARK_SCHEME = "(prefers-color-scheme: dark)";

function watchScheme(onChange: () => void): () => void {
  const scheme = matchMedia(DARK_SCHEME);
  scheme.addEventListener("change", onChange);
  return () => scheme.removeEventListener("change", onChange);
}

/** A canvas keeps the colours that it was painted in, so it has to hear of a change of scheme. */
export function useDark(): boolean {
  return useSyncExternalStore(watchScheme, () => matchMedia(DARK_SCHEME).matches);
}
