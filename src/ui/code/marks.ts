import { useEffect } from "react";
import { useSession } from "../session/context";
import type { CodeMark } from "./listed";

/** Points at lines of the code on show, while the calling panel is mounted. */
export function useCodeMarks(marks: readonly CodeMark[]): void {
  const { store } = useSession();
  // Frames come sixty times a second, and most of them point at the same lines.
  const text = JSON.stringify(marks);
  useEffect(() => store.setState({ codeMarks: JSON.parse(text) as CodeMark[] }), [store, text]);
  useEffect(() => () => store.setState({ codeMarks: undefined }), [store]);
}
