import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../kit/Button";
import { useLab, useSession } from "../session/context";
import styles from "./WorkerNotice.module.css";

/** Says when the worker is slow, has been replaced, or cannot be kept alive. */
export function WorkerNotice(): ReactNode {
  const { t } = useTranslation(["shell", "storage"]);
  const session = useSession();
  const worker = useLab((state) => state.worker);
  const slow = useLab((state) => state.slow);
  const fault = useLab((state) => state.fault);
  const restarts = useLab((state) => state.restarts);
  const hasRun = useLab((state) => state.frame !== undefined);
  const loadFailed = useLab((state) => state.sandboxPending);
  const [acknowledged, acknowledge] = useState(0);

  const notice = (message: string, actions?: ReactNode): ReactNode => (
    <div role="alert" className={styles.notice}>
      <p>
        {message}
        {fault && !slow && <code>{fault}</code>}
      </p>
      {actions}
    </div>
  );
  const restart = (label: string, afresh: boolean): ReactNode => (
    <Button small onClick={() => session.restartWorker({ afresh })}>
      {label}
    </Button>
  );

  if (worker === "failed") {
    return notice(
      t(hasRun ? "worker.failed" : "worker.neverStarted"),
      <>
        {restart(t("worker.tryAgain"), false)}
        {hasRun && !loadFailed && restart(t("worker.startAfresh"), true)}
        {loadFailed && restart(t("storage:startWithout"), true)}
      </>,
    );
  }
  if (slow) return notice(t("worker.slow"), restart(t("worker.restartNow"), false));
  if (restarts === acknowledged) return null;
  if (worker === "restarting") return notice(t("worker.restarting"));
  return notice(
    t("worker.restarted"),
    <Button small onClick={() => acknowledge(restarts)}>
      {t("dismiss")}
    </Button>,
  );
}
