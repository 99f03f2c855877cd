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
  const paused = useTransport((transport) => !transport.playing);
  const standing = branch === "now" && paused ? "paused" : branch;
  const keep = (): void => {
    session.act({ type: "keep" });
    session.act({ type: "returnToNow" });
  };
  return (
    <div className={styles.branch} data-standing={standing}>
      <span aria-live="polite">{standing !== "now" && t(`branch.${standing}`)}</span>
      {branch === "scratch" && (
        <Button small title={t("branch.keepAbout")} onClick={keep}>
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
