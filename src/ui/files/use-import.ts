import { useEffect, useState } from "react";
import type { Imported, Refusal } from "../../lab/import/protocol";
import { useSession } from "../session/context";
import { readSelection } from "./read-selection";
import type { Selection } from "./selection";

export type ImportStage =
  | { readonly name: "reading"; readonly progress?: number }
  | { readonly name: "asking"; readonly imported: Imported; readonly confirm: () => void }
  | { readonly name: "loading" | "done" }
  | { readonly name: "refused"; readonly refusal: Refusal }
  | { readonly name: "failed"; readonly reason: string };

/** Takes a selection from reading, through the user's answer, into the sandbox. Unmounting cancels. */
export function useImport(selection: Selection): ImportStage {
  const session = useSession();
  const [stage, setStage] = useState<ImportStage>({ name: "reading" });
  useEffect(() => {
    const cancel = new AbortController();
    const read = async (): Promise<Imported | undefined> => {
      const report = (progress: number): void => setStage({ name: "reading", progress });
      const outcome = await readSelection(
        selection,
        await session.sandboxClock(),
        report,
        cancel.signal,
      );
      if ("imported" in outcome) return outcome.imported;
      setStage({ name: "refused", refusal: outcome.refusal });
      return undefined;
    };
    const run = async (): Promise<void> => {
      const shown = await read();
      if (!shown) return;
      await new Promise<void>((confirm) => setStage({ name: "asking", imported: shown, confirm }));
      setStage({ name: "reading" });
      // A command's TTL must count from now, however long the question stood.
      const isTimed =
        shown.format === "commands" && shown.databases.some(({ expiring }) => expiring > 0);
      const imported = isTimed ? await read() : shown;
      if (!imported) return;
      setStage({ name: "loading" });
      await session.manageData({ type: "import", rdb: imported.rdb });
      setStage({ name: "done" });
    };
    run().catch((error: unknown) => {
      if (!cancel.signal.aborted) setStage({ name: "failed", reason: String(error) });
    });
    return (): void => cancel.abort();
  }, [session, selection]);
  return stage;
}
