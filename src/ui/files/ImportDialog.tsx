import { type ReactNode, useEffect, useId, useRef } from "react";
import { useTranslation } from "react-i18next";
import { displayMessage, revealUnseen } from "../../common/display";
import type { Refusal } from "../../lab/import/protocol";
import { Button } from "../kit/Button";
import { useLab } from "../session/context";
import { Contents } from "./Contents";
import styles from "./ImportDialog.module.css";
import type { Selection } from "./selection";
import { type ImportStage, useImport } from "./use-import";
import { describeProblem, nameOf, NAMESPACES, type Translate } from "./words";

/** The server's sentence is shown too where it says more than ours can. */
const DETAILED: ReadonlySet<Refusal["problem"]["kind"]> = new Set([
  "corrupt",
  "library",
  "manifest",
  "over-limit",
  "command-failed",
]);

interface ImportDialogProps {
  readonly selection: Selection;
  readonly onClose: () => void;
}

/** Chromium gives a text field its focus back, but not its caret, so typing would go nowhere. */
function restoreCaret(): void {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement)) return;
  focused.blur();
  focused.focus();
}

function titleOf(stage: ImportStage, name: string, replaces: boolean, t: Translate): string {
  switch (stage.name) {
    case "reading":
      return t("reading", { name });
    case "asking":
      return t(replaces ? "askReplace" : "askLoad");
    case "refused":
      return t("refused", { name: revealUnseen(stage.refusal.file ?? name) });
    case "failed":
      return t("refused", { name });
    default:
      return t("loading", { name });
  }
}

function Cause({ problem, excerpt, said }: Refusal): ReactNode {
  const { t } = useTranslation(NAMESPACES);
  const evidence = [excerpt, DETAILED.has(problem.kind) ? said : undefined];
  const lines = evidence.flatMap((bytes) => (bytes ? [displayMessage(bytes, false)] : []));
  return (
    <>
      <p role="alert">{describeProblem(problem, t)}</p>
      {lines.length > 0 && <pre>{lines.join("\n")}</pre>}
    </>
  );
}

/** One import, from reading to the question or the refusal. The focus stays on the harmless button. */
export function ImportDialog({ selection, onClose }: ImportDialogProps): ReactNode {
  const { t } = useTranslation(NAMESPACES);
  const stage = useImport(selection);
  const replaces = useLab(({ storage }) => storage?.hasKeys ?? true);
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const name = nameOf(selection, t);
  const committed = stage.name === "loading" || stage.name === "done";
  const stopped = stage.name === "refused" || stage.name === "failed";

  useEffect(() => dialog.current?.showModal(), []);
  useEffect(() => {
    if (stage.name === "done") dialog.current?.close();
  }, [stage.name]);

  return (
    <dialog
      ref={dialog}
      role="dialog"
      aria-labelledby={titleId}
      className={styles.dialog}
      onCancel={(event) => committed && event.preventDefault()}
      onClose={() => {
        restoreCaret();
        onClose();
      }}
    >
      <h2 id={titleId} aria-live="polite">
        {titleOf(stage, name, replaces, t)}
      </h2>
      {(stage.name === "reading" || committed) && (
        <progress
          aria-label={t("progress")}
          value={stage.name === "reading" ? stage.progress : undefined}
        />
      )}
      {stage.name === "asking" && <Contents name={name} imported={stage.imported} />}
      {stage.name === "refused" && <Cause {...stage.refusal} />}
      {stage.name === "failed" && <p role="alert">{t("fault", { reason: stage.reason })}</p>}
      <div className={styles.actions}>
        <small>
          {stopped && t("untouched")}
          {stage.name === "asking" && replaces && t("undoNote")}
        </small>
        <Button disabled={committed} onClick={() => dialog.current?.close()}>
          {t(stopped ? "close" : "cancel")}
        </Button>
        {stage.name === "asking" && (
          <Button tone="primary" onClick={stage.confirm}>
            {t(stage.imported.torn ? "loadWholePart" : replaces ? "replace" : "load")}
          </Button>
        )}
      </div>
    </dialog>
  );
}
