import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../kit/Button";
import { useSession, useTransport } from "../../session/context";
import styles from "./Controls.module.css";

/** Whether the sandbox shows its present, its past or a scratch branch, with the ways back. */
export function BranchStatus(): ReactNode {
  const { t } = useTranslation();
  const session = useSession();
  const branch = useTransport((transport) => transport.branch) ?? "now";
  return (
    <div className={styles.branch} data-branch={branch}>
      <span aria-live="polite">{t(`branch.${branch}`)}</span>
      {branch === "scratch" && (
        <Button small title={t("branch.keepAbout")} onClick={() => session.act({ type: "keep" })}>
          {t("branch.keep")}
        </Button>
      )}
      {branch !== "now" && (
        <Button small tone="primary" onClick={() => session.act({ type: "returnToNow" })}>
          {t("branch.returnToNow")}
        </Button>
      )}
    </div>
  );
}
